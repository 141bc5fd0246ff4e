#include "core/render/art/hex_island_art.h"

#include <QPainter>

namespace tilewave {

void HexIslandArt::paint(QPainter& painter, TileId tile, Look look) const {
    paintGround(painter, colour(tile), island_.ornamentOf(tile) > IslandArt::plain(true));
    paintHexOrnaments(painter, island_, tile, look);
}

void paintHexOrnaments(QPainter& painter, const IslandArt& island, TileId tile, Look look) {
    constexpr std::size_t tree = 4;
    constexpr std::size_t peak = 5;
    const qreal flip = look % 2 == 0 ? 1 : -1;
    // Each is its middle and its width, from the back to the front.
    std::vector<std::pair<QPointF, qreal>> copies = {{{-0.25 * flip, -0.3}, 1.1},
                                                     {{0.25 * flip, 0.35}, 1.1}};
    if (island.ornamentOf(tile) == tree)
        copies = {
            {{0.05 * flip, -0.42}, 1.05}, {{-0.42 * flip, 0.08}, 1}, {{0.36 * flip, 0.28}, 1.1}};
    if (island.ornamentOf(tile) == peak)
        copies = {{{0.12 * flip, -0.15}, 1.6}, {{-0.38 * flip, 0.33}, 0.95}};
    for (const auto& [middle, width] : copies) {
        painter.save();
        painter.translate(middle - QPointF(width, width) / 2);
        painter.scale(width, width);
        island.decorate(painter, tile, look += 16);
        painter.restore();
    }
}

}  // namespace tilewave
