#include "widgets/controls/tile_picture.h"

#include <QPainter>

#include "core/render/cell_pictures.h"

namespace tilewave {
namespace {

/// Adds a faint border, so that the picture shows on any background.
QPixmap edged(const QImage& picture, qreal ratio) {
    QPixmap pixmap = QPixmap::fromImage(picture);
    QPainter painter(&pixmap);
    painter.setPen(QColor(128, 128, 128, 90));
    painter.drawRect(pixmap.rect().adjusted(0, 0, -1, -1));
    painter.end();
    pixmap.setDevicePixelRatio(ratio);
    return pixmap;
}

}  // namespace

QPixmap tilePicture(const Source& source, TileId tile, int size, qreal ratio) {
    return edged(source.art->portrait(tile, qRound(size * ratio)), ratio);
}

QPixmap statePicture(const Source& source, StateId state, int size, qreal ratio) {
    return edged(pictureOfState(source.model, *source.art, state, qRound(size * ratio)), ratio);
}

}  // namespace tilewave
