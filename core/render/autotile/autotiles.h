// The tiles that a land mask is drawn with: the built-in coast, or those cut from a sheet.
#pragma once

#include <memory>

#include <QStringList>

#include "core/engine/autotile/layout.h"
#include "core/engine/work/job.h"
#include "core/formats/map_json/named_map.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

struct SheetRequest {
    QString path;
    const Layout* layout = nullptr;
    int tileSize = 0;
    Point origin{};                // the column and row at which the layout's block starts
    std::optional<Point> water{};  // the column and row of a tile for the cells off the land

    bool operator==(const SheetRequest&) const = default;
};

struct Autotiles {
    std::optional<SheetRequest> sheet;  // nothing for the built-in coast
    MaskKind kind = MaskKind::Blob;
    std::vector<Tile> tiles{};
    std::shared_ptr<const TileArt> art{};
    std::array<TileId, 256> tileOfMask{};
    TileId water = TileId::None;
    std::vector<unsigned> missingMasks{};  // each of which is drawn with the nearest tile
    QString missingArt{};                  // why these are stand-ins, if they are

    TileId tileOf(Ring ring) const { return tileOfMask[maskOf(kind, ring)]; }
};

Autotiles coastTiles();

/// Throws InputError, naming `place`, if a mask of that size would give no map.
void requireAutotileable(Extent mask, MaskKind kind, const QString& place);

/// The land's tiles, with their bit numbers. Throws InputError, naming `place`, and Cancelled.
NamedMap autotile(const Region& land, const Autotiles& tiles, const QString& place, Job& job);

/// Bright opaque pixels are land. Throws InputError.
Region readLandMask(const QString& path);

}  // namespace tilewave
