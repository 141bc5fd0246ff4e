#include "core/engine/edit/terrain_stroke.h"

namespace tilewave {

TerrainStroke terrainStrokeOf(const Region& marks, MaskKind kind, std::uint8_t colour, Extent map) {
    TerrainStroke stroke{ChunkedGrid<std::uint8_t>(map), colour};
    const auto isMarked = [&](Point point) { return marks.at(point); };
    marks.forEachSet([&](Point mark, bool) {
        if (kind != MaskKind::Corners)
            return stroke.places.set(
                mark, kind == MaskKind::Blob ? 0xFF : ringAt(mark, isMarked) & sideBits);
        forEachPoint({2, 2}, [&](Point back) {
            stroke.places.set(mark - back, cornersAt(mark - back, isMarked));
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
