// Which of the rules' tiles each cell of a level has, and the other way round. Tiled's tiles are
// matched by their tilesets, and any others by their pixels.
#pragma once

#include "core/document/level.h"
#include "core/engine/grid/box.h"
#include "core/sources/source.h"

namespace tilewave {

class Binding {
public:
    /// The level and the source must outlive this. The level gains any tileset that the source
    /// needs. Throws InputError if the source's tiles cannot go in its targets, and Cancelled.
    Binding(Level& level, const Source& source, const Job& job);

    /// None for an empty cell, and for tiles that the rules lack.
    TileId tileAt(Point cell);

    /// The level's cells, as far as they are in the box.
    TileCells tilesIn(const Box& box);

    /// Gives the level the cells in which the two differ.
    void write(const TileCells& before, const TileCells& after);

private:
    void adoptPalette(const Palette& palette);
    void matchPixels(const Job& job);
    TileId lookalikeOf(Gid gid) const;

    Level& level_;
    const Source& source_;
    std::vector<Stack> stacks_;
    std::map<Stack, TileId> tiles_;
};

}  // namespace tilewave
