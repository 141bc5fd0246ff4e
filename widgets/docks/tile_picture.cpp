#include "widgets/docks/tile_picture.h"

#include <QPainter>

#include "core/io/text.h"
#include "core/io/wording.h"

namespace tilewave {
namespace {

/// A square of `window` tiles a side, with a faint edge so that it shows on any background.
template <typename TileAt>
QPixmap picture(const TileArt& art, int window, int size, qreal ratio, const TileAt& tileAt) {
    const int cell = std::max(1, qRound(size * ratio) / window);
    QPixmap pixmap(cell * window, cell * window);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    forEachPoint({window, window}, [&](Point point) {
        painter.drawImage(point.x * cell, point.y * cell, art.draw(tileAt(point), 0, cell));
    });
    painter.setPen(QColor(128, 128, 128, 90));
    painter.drawRect(pixmap.rect().adjusted(0, 0, -1, -1));
    painter.end();
    pixmap.setDevicePixelRatio(ratio);
    return pixmap;
}

}  // namespace

QPixmap tilePicture(const Source& source, TileId tile, int size, qreal ratio) {
    return picture(*source.art, 1, size, ratio, [&](Point) { return tile; });
}

QPixmap statePicture(const Source& source, StateId state, int size, qreal ratio) {
    return picture(*source.art, source.model.window, size, ratio,
                   [&](Point point) { return source.model.tileOf(state, point.x, point.y); });
}

QString stateLabel(const Model& model, StateId state) {
    if (model.window == 1) return labelOf(model.tiles[index(state)]);
    return Text::tr("pattern %1").arg(index(state) + 1);
}

}  // namespace tilewave
