#include "widgets/dialogs/sheet_pictures.h"

#include <QPainter>

#include "core/engine/edit/shapes.h"
#include "core/render/autotile/board_art.h"
#include "core/render/map_renderer.h"

namespace tilewave {

QImage previewOf(std::shared_ptr<const Autotiles> tiles, qreal ratio) {
    static constexpr std::array rows = {"...........", ".####...#..", ".#####.....", ".##.#####..",
                                        ".#####..##.", "..####..##.", "...#.......", "..........."};
    const TileMap board =
        boardOf(regionWhere({11, 8}, [](Point at) { return rows[at.y][at.x] == '#'; }));
    const MapRenderer renderer(drawingOf(board, boardArtOf(std::move(tiles))),
                               std::round(16 * ratio));
    QImage picture = renderer.render(renderer.pixelsOf({0, 0, board.width(), board.height()}));
    picture.setDevicePixelRatio(ratio);
    return picture;
}

QPixmap markedSheet(const QImage& sheet, const std::optional<SheetRequest>& request, QSize room,
                    qreal ratio) {
    const QSize size = sheet.size().scaled(room * ratio, Qt::KeepAspectRatio).expandedTo({1, 1});
    const qreal scale = qreal(size.width()) / sheet.width();
    QPixmap picture(size);
    picture.fill(QColor(128, 128, 128, 60));
    QPainter painter(&picture);
    painter.drawImage(0, 0,
                      sheet.scaled(size, Qt::IgnoreAspectRatio,
                                   scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation));
    if (request) {
        const qreal tile = request->tileSize * scale;
        const auto outline = [&](Point corner, Extent tiles, const QColor& colour) {
            painter.setPen(QPen(colour, 2 * ratio));
            const QRectF box(corner.x * tile, corner.y * tile, tiles.width * tile,
                             tiles.height * tile);
            painter.drawRect((box & picture.rect()).adjusted(ratio, ratio, -ratio, -ratio));
        };
        const bool fillsRows = request->layout->form == Layout::Form::Sequence;
        outline(request->origin,
                fillsRows ? Extent{sheet.width(), sheet.height()} : request->layout->size,
                QColor(0xe0356b));
        if (request->water) outline(*request->water, {}, QColor(0x2f7fc4));
    }
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

}  // namespace tilewave
