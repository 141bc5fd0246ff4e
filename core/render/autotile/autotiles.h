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
    std::vector<unsigned> missingMasks{};  // masks that the sheet lacks; the nearest tile is drawn
    QString missingArt{};                  // why these are stand-ins, if they are

    bool hasWater = true;  // otherwise what lies beneath the land shows round it

    /// Plain, or of hexagons. Those have only the built-in coast, whose masks are sixBitsAt().
    Topology grid{};

    bool isHexagonal() const { return grid.kind == GridKind::Hex; }

    TileId tileOf(Ring ring) const {
        return kind == MaskKind::Corners && ring == 0 && !hasWater ? TileId::None
                                                                   : tileOfMask[maskOf(kind, ring)];
    }

    /// The tile of a cell off the land. The coast always has one, since its foam lies there.
    TileId offLand() const { return hasWater || !sheet ? water : TileId::None; }
};

Autotiles coastTiles(const Topology& grid = {});

/// Throws InputError, naming `place`, if the tiles cannot be drawn on that grid.
Autotiles onGrid(Autotiles tiles, const Topology& grid, const QString& place);

/// The sum of 1, 2, 4 and so on for those sides of a hexagon that have land beyond them, clockwise
/// from North.
unsigned sixBitsAt(const Region& land, const Topology& grid, Point cell);

Autotiles withWater(Autotiles tiles, bool hasWater);

/// Throws InputError, naming `place`, if a mask of that size would give no map.
void requireAutotileable(Extent mask, MaskKind kind, const QString& place);

/// The land's tiles, with their bit numbers. Throws InputError, naming `place`, and Cancelled.
NamedMap autotile(const Region& land, const Autotiles& tiles, const QString& place, Job& job);

/// Reads a picture as a mask, in which bright opaque pixels are land. Throws InputError.
Region readLandMask(const QString& path);

}  // namespace tilewave
