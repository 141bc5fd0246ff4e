#include "core/document/borrowed_art.h"

#include "core/formats/map_json/named_map.h"
#include "core/render/art/cell_drawing.h"

namespace tilewave {

BorrowedArt::BorrowedArt(std::vector<QRgb> colours, int tileSize)
    : colours_(std::move(colours)), tileSize_(tileSize), lent_(colours_.size(), TileId::None) {}

BorrowedArt::BorrowedArt(const std::vector<Tile>& tiles, const TileArt& former,
                         const Source& lender)
    : tileSize_(lender.art->tileSize()),
      lender_(lender.art),
      lent_(matchByName(tiles, lender.model.tiles)) {
    for (std::size_t i = 0; i < tiles.size(); ++i)
        colours_.push_back(lent_[i] == TileId::None ? former.colour(tileAt(i))
                                                    : lender_->colour(lent_[i]));
}

QImage BorrowedArt::draw(TileId tile, Look look, int pixels) const {
    if (lent_[index(tile)] != TileId::None) return lender_->draw(lent_[index(tile)], look, pixels);
    return drawCell(blankCell(pixels, colour(tile)), [&](QPainter& painter) {
        painter.setPen(roundPen(
            qGray(colour(tile)) < 128 ? QColor(255, 255, 255, 70) : QColor(0, 0, 0, 50), 0.05));
        painter.drawRect(QRectF(0, 0, 1, 1));
        for (const qreal offset : {-0.5, 0.0, 0.5})
            painter.drawLine(QLineF(offset, 1, offset + 1, 0));
    });
}

}  // namespace tilewave
