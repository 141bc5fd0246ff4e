#include "core/render/sprite_painter.h"

#include <QPainter>

#include "core/files/pixels.h"
#include "core/render/shaped_cells.h"

namespace tilewave {
namespace {

constexpr qsizetype spriteBudget = qsizetype(256) << 20U;  // bytes

}  // namespace

SpritePainter::SpritePainter(std::shared_ptr<const TileArt> art, const CellGeometry& geometry)
    : art_(std::move(art)),
      geometry_(geometry),
      hasPlainGround_(geometry.layout().grid().kind == GridKind::Irregular &&
                      !art_->drawGround(tileAt(0), 0, 1).isNull()),
      sprites_(spriteBudget) {}

QImage SpritePainter::render(const TileMap& map, const QRect& pixels) {
    const double cellPixels = geometry_.cellPixels();
    QImage picture = transparent(pixels.width(), pixels.height());
    if (art_->tileSize() > 1 && cellPixels > 1 && cellPixels == std::floor(cellPixels))
        geometry_.isSquare() ? fillTiles(map, pixels, picture) : paintShaped(map, pixels, picture);
    else
        geometry_.fillFlat(map.extent(), pixels, picture, [&](Point cell) {
            return map.at(cell) == TileId::None ? 0 : art_->colour(map.at(cell));
        });
    return picture;
}

void SpritePainter::fillTiles(const TileMap& map, const QRect& pixels, QImage& picture) {
    const QRect cells = geometry_.cellsUnder(pixels) & QRect(0, 0, map.width(), map.height());
    QRgb* const first = reinterpret_cast<QRgb*>(picture.bits());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (map.at({x, y}) == TileId::None) continue;
            const QRect cell = geometry_.pixelsOf({x, y, 1, 1});
            const QRect part = cell & pixels;
            if (part.isEmpty()) continue;
            const QPoint from = part.topLeft() - cell.topLeft();
            const QPoint to = part.topLeft() - pixels.topLeft();
            const auto* sprite = reinterpret_cast<const QRgb*>(spriteAt(map, {x, y}).constBits());
            for (qsizetype line = 0; line < part.height(); ++line)
                std::copy_n(sprite + (from.y() + line) * cell.width() + from.x(), part.width(),
                            first + (to.y() + line) * pixels.width() + to.x());
        }
    }
}

void SpritePainter::paintShaped(const TileMap& map, const QRect& pixels, QImage& picture) {
    const CellLayout& layout = geometry_.layout();
    const int margin = hasPlainGround_ ? 1 + int(geometry_.cellPixels() / 2) : 1;  // for ornaments
    std::vector<Point> cells =
        layout.cellsUnder(geometry_.areaOf(pixels.adjusted(-margin, -margin, margin, margin)));
    std::erase_if(cells, [&](Point cell) {
        return !map.extent().contains(cell) || map.at(cell) == TileId::None;
    });
    QPainter painter(&picture);
    painter.translate(-pixels.topLeft());
    const bool isIrregular = layout.grid().kind == GridKind::Irregular;
    for (const Point cell : cells)
        isIrregular ? paintQuad(painter, map, cell)
                    : painter.drawImage(geometry_.cornerOf(cell), spriteAt(map, cell));
    for (std::size_t i = 0; hasPlainGround_ && i < cells.size(); ++i) {
        const QImage& ornament = spriteAt(map, cells[i]);
        painter.drawImage(geometry_.innerOf(cells[i]).center() - ornament.rect().center(),
                          ornament);
    }
}

void SpritePainter::paintQuad(QPainter& painter, const TileMap& map, Point cell) {
    if (!hasPlainGround_)
        return paintOnQuad(painter, geometry_.outlineOf(cell), spriteAt(map, cell));
    const QColor ground = QColor::fromRgba(art_->colour(map.at(cell)));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ground.darker(112), std::max(1.0, geometry_.cellPixels() / 28)));
    painter.setBrush(ground);
    painter.drawPolygon(geometry_.outlineOf(cell));
}

const QImage& SpritePainter::spriteAt(const TileMap& map, Point cell) {
    const TileId tile = map.at(cell);
    const Look look = art_->lookAt(map, cell);
    const quint64 key = look << 16U | index(tile);
    if (const QImage* known = sprites_.object(key)) return *known;
    // Cells may differ by a pixel in height, so the tile is drawn for the tallest of them.
    const QSize size = geometry_.pixelsOf({0, 0, 1, 1}, {1, 1}).size().expandedTo({1, 1});
    const QImage sprite = hasPlainGround_
                              ? ornamentOf(*art_, tile, look, std::max(1, size.width() * 4 / 5))
                              : pictureInBox(*art_, tile, look, size, geometry_.layout().grid());
    sprites_.insert(key, new QImage(sprite), std::min(sprite.sizeInBytes(), spriteBudget));
    return *sprites_.object(key);
}

}  // namespace tilewave
