#include "core/engine/edit/terrain_stroke.h"

namespace tilewave {

TerrainStroke terrainStrokeOf(const Region& marks, MaskKind kind, std::uint8_t colour,
                              const Lattice& map) {
    TerrainStroke stroke{ChunkedGrid<std::uint8_t>(map.extent), colour};
    const Topology& grid = map.topology;
    const auto isMarked = [&](Point axes) { return marks.at(grid.cellAt(axes)); };
    marks.forEachSet([&](Point mark, bool) {
        const Point axes = grid.axesOf(mark);
        if (kind != MaskKind::Corners)
            return stroke.places.set(
                mark, kind == MaskKind::Blob ? 0xFF : ringAt(axes, isMarked) & sideBits);
        forEachPoint({2, 2}, [&](Point back) {
            stroke.places.set(grid.cellAt(axes - back), cornersAt(axes - back, isMarked));
        });
    });
    return stroke;
}

Region cellsOf(const TerrainStroke& stroke) {
    Region cells(stroke.places.extent());
    stroke.places.forEachSet([&](Point cell, std::uint8_t) { cells.set(cell, true); });
    return cells;
}

}  // namespace tilewave
