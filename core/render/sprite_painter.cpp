#include "core/render/sprite_painter.h"

#include "core/files/pixels.h"

namespace tilewave {
namespace {

constexpr qsizetype spriteBudget = qsizetype(256) << 20U;  // bytes

}  // namespace

SpritePainter::SpritePainter(std::shared_ptr<const TileArt> art, const CellGeometry& geometry)
    : art_(std::move(art)), geometry_(geometry), sprites_(spriteBudget) {}

QImage SpritePainter::render(const TileMap& map, const QRect& pixels) {
    const double cellPixels = geometry_.cellPixels();
    QImage picture = transparent(pixels.width(), pixels.height());
    if (art_->tileSize() > 1 && cellPixels > 1 && cellPixels == std::floor(cellPixels))
        fillTiles(map, pixels, picture);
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

const QImage& SpritePainter::spriteAt(const TileMap& map, Point cell) {
    const TileId tile = map.at(cell);
    const Look look = art_->lookAt(map, cell);
    const quint64 key = look << 16U | index(tile);
    if (const QImage* known = sprites_.object(key)) return *known;
    // On a grid whose cells are not square, the tile is stretched to the tallest of them.
    const QSize size = geometry_.pixelsOf({0, 0, 1, 1}).size().expandedTo({1, 1});
    const QImage sprite = art_->draw(tile, look, size.width()).scaled(size);
    sprites_.insert(key, new QImage(sprite), std::min(sprite.sizeInBytes(), spriteBudget));
    return *sprites_.object(key);
}

}  // namespace tilewave
