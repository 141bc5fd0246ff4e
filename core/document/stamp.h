// A block of cells from one layer or several: what the brush paints with, and the clipboard holds.
// It knows what its cells mean, so it can be put down in another map.
#pragma once

#include "core/document/project.h"
#include "core/render/map_renderer.h"

namespace tilewave {

/// What a tile layer of any kind has in a cell: a gid, one more than the number of a generator's
/// tile, or 1 for land. 0 is nothing.
using CellValue = std::uint32_t;

CellValue valueAt(const Layer& layer, Point cell);

struct Stamp {
    /// The cells of one layer. Where it has nothing, what is in the map stays.
    struct Part {
        ChunkedGrid<CellValue> cells;
        LayerId layer = LayerId::None;  // that it was taken from
        QString title{};
        std::shared_ptr<const Source> source{};   // if its values are a generator's tiles
        std::shared_ptr<const Autotiles> land{};  // if they are land

        bool hasGids() const { return !source && !land; }

        /// Whether the layer's cells are of the same kind.
        bool suits(const Layer& other) const;
    };

    Extent size;
    Scene scene;  // its grid, counted from its own first cell, and the tilesets of its gids
    std::vector<Part> parts;  // from the bottom up
    Point origin{};           // where it was in its map
    MapObjects objects{};     // of a copy of objects, which has no parts

    /// The gids of a stamp of one part, row by row, without the empty cells.
    std::vector<Gid> gids() const;
};

/// The tile layers among `ids`, and those in the groups among them, from the bottom up.
std::vector<LayerId> tileLayersIn(const Project& project, const std::vector<LayerId>& ids);

/// The box round the cells. Layers that have nothing in them are left out, unless all are.
Stamp stampOf(const Project& project, const std::vector<LayerId>& layers, const Region& cells);

/// The stamp turned or mirrored as a whole, as a variant of orientation.h.
Stamp oriented(Stamp stamp, int variant);

/// The tile of the same name that looks like this one turned or mirrored, or else this one.
TileId orientedTile(const Source& source, TileId tile, int variant);

/// A layer for each part of a flat stamp. The drawing holds its own copy of the cells.
Drawing drawingOf(const Stamp& stamp);

/// The stamp, at most that many pixels a side.
QImage pictureOf(const Stamp& stamp, int pixels);

}  // namespace tilewave
