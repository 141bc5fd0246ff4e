#include "core/render/autotile/autotiles.h"

#include "core/engine/autotile/sum.h"
#include "core/engine/edit/shapes.h"
#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/render/art/coast_art.h"
#include "core/text/text.h"

namespace tilewave {

Autotiles coastTiles() {
    Autotiles coast{
        .sheet = {}, .tiles = {{"water"}}, .art = std::make_shared<CoastArt>(), .water = waterTile};
    for (const unsigned mask : masksOf(MaskKind::Blob)) {
        coast.tileOfMask[mask] = tileAt(coast.tiles.size());
        coast.tiles.push_back({"land-" + std::to_string(mask)});
    }
    return coast;
}

Autotiles withWater(Autotiles tiles, bool hasWater) {
    tiles.hasWater = hasWater;
    if (!tiles.sheet) tiles.art = std::make_shared<CoastArt>(true, hasWater);
    return tiles;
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
