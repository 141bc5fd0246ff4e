#include "core/render/autotile/autotiles.h"

#include <numeric>

#include "core/engine/autotile/sum.h"
#include "core/engine/edit/shapes.h"
#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/render/art/coast_art.h"
#include "core/render/art/hex_coast_art.h"
#include "core/text/text.h"

namespace tilewave {

Autotiles coastTiles(const Topology& grid) {
    Autotiles coast{.sheet = {},
                    .tiles = {{"water"}},
                    .art = std::make_shared<CoastArt>(),
                    .water = waterTile,
                    .grid = grid};
    std::vector<unsigned> masks = masksOf(MaskKind::Blob);
    if (coast.isHexagonal()) {
        masks.resize(1U << hexagonSides.size());
        std::iota(masks.begin(), masks.end(), 0);
        coast = withWater(coast, true);
    }
    for (const unsigned mask : masks) {
        coast.tileOfMask[mask] = tileAt(coast.tiles.size());
        coast.tiles.push_back({"land-" + std::to_string(mask)});
    }
    return coast;
}

Autotiles withWater(Autotiles tiles, bool hasWater) {
    tiles.hasWater = hasWater;
    if (tiles.isHexagonal())
        tiles.art = std::make_shared<HexCoastArt>(tiles.grid, true, hasWater);
    else if (!tiles.sheet)
        tiles.art = std::make_shared<CoastArt>(true, hasWater);
    return tiles;
}

Autotiles onGrid(Autotiles tiles, const Topology& grid, const QString& place) {
    if (!grid.isPlain() && (grid.kind != GridKind::Hex || tiles.sheet))
        throw InputError({place},
                         Text::tr("Land can be drawn on squares, on an isometric grid, or with the "
                                  "built-in coast on hexagons."),
                         Text::tr("Choose one of those."));
    if (!tiles.sheet) return withWater(coastTiles(grid), tiles.hasWater);
    tiles.grid = grid;
    return tiles;
}

unsigned sixBitsAt(const Region& land, const Topology& grid, Point cell) {
    return sidesWhere({land.extent(), {}, grid}, cell, [&](Point next) { return land.at(next); });
}

void requireAutotileable(Extent mask, MaskKind kind, const QString& place) {
    if (kind == MaskKind::Corners && std::min(mask.width, mask.height) < 2)
        throw InputError({place},
                         Text::tr("A corner layout puts its tiles between the mask's points, and "
                                  "this mask is only one point across."),
                         Text::tr("Make it at least 2 x 2."));
}

NamedMap autotile(const Region& land, const Autotiles& tiles, const QString& place, Job& job) {
    requireAutotileable(land.extent(), tiles.kind, place);
    const bool byCorners = tiles.kind == MaskKind::Corners;
    const Extent size{land.extent().width - int(byCorners), land.extent().height - int(byCorners)};
    NamedMap map{.tiles = tiles.tiles, .cells = TileMap(size, tiles.offLand())};
    map.grid = tiles.grid;
    if (tiles.isHexagonal()) {
        map.bits6 = Grid<std::int16_t>(size, -1);
        land.forEachSet([&](Point cell, bool) {
            map.bits6.at(cell) = std::int16_t(sixBitsAt(land, tiles.grid, cell));
            map.cells.at(cell) = tiles.tileOfMask[map.bits6.at(cell)];
        });
        return map;
    }
    map.bits4 = map.bits8 = Grid<std::int16_t>(size, -1);
    const auto isLand = [&](Point point) { return land.at(point); };
    forEachPoint(size, [&](Point point) {
        if (point.x == 0) job.report(point.y, size.height);
        if (!byCorners && !isLand(point)) return;
        const Ring ring = byCorners ? cornersAt(point, isLand) : ringAt(point, isLand);
        map.cells.at(point) = tiles.tileOf(ring);
        if (byCorners && ring == 0) return;
        map.bits4.at(point) = std::int16_t(numberOf(ring, tiles.kind, Numbering::FourBit));
        map.bits8.at(point) = std::int16_t(numberOf(ring, tiles.kind, Numbering::EightBit));
    });
    return map;
}

Region readLandMask(const QString& path) {
    const QImage picture = readPicture(path);
    const Extent size{picture.width(), picture.height()};
    requireValidSize(size, path);
    return regionWhere(size, [&](Point point) {
        const QRgb pixel = picture.pixel(point.x, point.y);
        return qAlpha(pixel) >= 128 && qGray(pixel) >= 128;
    });
}

}  // namespace tilewave
