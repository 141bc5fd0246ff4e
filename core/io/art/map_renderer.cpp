#include "core/io/art/map_renderer.h"

#include <algorithm>

namespace tilewave {
namespace {

constexpr qsizetype spriteBudget = qsizetype(256) << 20U;  // bytes

QRgb* rowOf(QImage& picture, int y) {
    return reinterpret_cast<QRgb*>(picture.scanLine(y));
}

}  // namespace

MapRenderer::MapRenderer(std::shared_ptr<const TileArt> art, double cellPixels)
    : art_(std::move(art)), cellPixels_(cellPixels), sprites_(spriteBudget) {}

QRect MapRenderer::pixelsOf(const QRect& cells) const {
    return {QPoint(edgeOf(cells.left()), edgeOf(cells.top())),
            QPoint(edgeOf(cells.right() + 1) - 1, edgeOf(cells.bottom() + 1) - 1)};
}

QRect MapRenderer::cellsUnder(const QRect& pixels) const {
    return {QPoint(cellAt(pixels.left()), cellAt(pixels.top())),
            QPoint(cellAt(pixels.right()), cellAt(pixels.bottom()))};
}

QImage MapRenderer::render(const TileMap& map, const QRect& pixels) {
    QImage picture(pixels.size(), QImage::Format_ARGB32);
    if (picture.isNull()) throw std::bad_alloc();
    picture.fill(0);
    if (art_->tileSize() > 1 && cellPixels_ > 1 && cellPixels_ == std::floor(cellPixels_))
        fillTiles(map, pixels, picture);
    else
        fillFlat(map, pixels, picture);
    return picture;
}

/// The exact inverse of edgeOf(), which a division alone misses by a rounding now and then.
int MapRenderer::cellAt(int pixel) const {
    const int cell = static_cast<int>(pixel / cellPixels_);
    if (edgeOf(cell) > pixel) return cell - 1;
    return edgeOf(cell + 1) <= pixel ? cell + 1 : cell;
}

void MapRenderer::fillFlat(const TileMap& map, const QRect& pixels, QImage& picture) const {
    std::vector<int> columns;
    for (int x = pixels.left(); x <= pixels.right() && cellAt(x) < map.width(); ++x)
        columns.push_back(cellAt(x));
    int above = -1;
    for (int y = 0; y < pixels.height(); ++y) {
        const int row = cellAt(pixels.top() + y);
        if (row >= map.height()) return;
        QRgb* target = rowOf(picture, y);
        if (std::exchange(above, row) == row) {
            std::copy_n(rowOf(picture, y - 1), columns.size(), target);
            continue;
        }
        std::ranges::transform(columns, target, [&, tiles = map.row(row)](int column) {
            return tiles[column] == TileId::None ? 0 : art_->colour(tiles[column]);
        });
    }
}

void MapRenderer::fillTiles(const TileMap& map, const QRect& pixels, QImage& picture) {
    const QRect cells = cellsUnder(pixels) & QRect(0, 0, map.width(), map.height());
    QRgb* const first = rowOf(picture, 0);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (map.at({x, y}) == TileId::None) continue;
            const QRect cell = pixelsOf({x, y, 1, 1});
            const QRect part = cell & pixels;
            const QPoint from = part.topLeft() - cell.topLeft();
            const QPoint to = part.topLeft() - pixels.topLeft();
            const auto* sprite = reinterpret_cast<const QRgb*>(spriteAt(map, {x, y}).constBits());
            for (qsizetype line = 0; line < part.height(); ++line)
                std::copy_n(sprite + (from.y() + line) * cell.width() + from.x(), part.width(),
                            first + (to.y() + line) * pixels.width() + to.x());
        }
    }
}

const QImage& MapRenderer::spriteAt(const TileMap& map, Point cell) {
    const TileId tile = map.at(cell);
    const Look look = art_->lookAt(map, cell);
    const quint64 key = look << 16U | index(tile);
    if (const QImage* known = sprites_.object(key)) return *known;
    const QImage sprite = art_->draw(tile, look, static_cast<int>(cellPixels_));
    sprites_.insert(key, new QImage(sprite), std::min(sprite.sizeInBytes(), spriteBudget));
    return *sprites_.object(key);
}

}  // namespace tilewave
