#include "widgets/session/figures.h"

#include "core/document/arrange.h"
#include "core/document/layer_edits.h"
#include "core/engine/edit/shapes.h"

namespace tilewave {
namespace {

/// Stamps the brush along the path. The broader the brush, the further apart the stamps.
Region strokeAlong(Extent size, const std::vector<Point>& path, int brushSize) {
    Point from = path.front();
    Region cells = strokeOf(size, from, from, brushSize);
    for (const Point& to : path) {
        const Point step = to - from;
        const int length = std::max(std::abs(step.x), std::abs(step.y));
        const int dabs = std::max(length * 6 / (brushSize + 3), int(&to == &path.back()));
        for (int i = 1; i <= dabs; ++i) {
            const Point dab = from + Point{step.x * i / dabs, step.y * i / dabs};
            cells = marked(std::move(cells), strokeOf(size, dab, dab, brushSize), true);
        }
        if (dabs > 0) from = to;
    }
    return cells;
}

Region blocksOf(const Region& cells, Extent block, Point corner) {
    if (block.cellCount() == 1) return cells;
    Region blocks(cells.extent());
    cells.forEachSet([&](Point cell, bool) {
        if (blocks.at(cell)) return;
        for (std::size_t axis = 0; axis < 2; ++axis)
            cell[axis] -= ((cell[axis] - corner[axis]) % block[axis] + block[axis]) % block[axis];
        forEachPoint(block, [&](Point inside) { blocks.set(cell + inside, true); });
    });
    return blocks;
}

/// With `step` 1, turns cells into their corner points. With -1, turns grid points into the cells
/// round them.
Region spread(const Region& marks, int step) {
    Region reached({marks.extent().width + step, marks.extent().height + step});
    marks.forEachSet([&](Point mark, bool) {
        forEachPoint({2, 2},
                     [&](Point by) { reached.set(mark + Point{by.x * step, by.y * step}, true); });
    });
    return reached;
}

}  // namespace

Region Figure::marksOn(const Project& project, LayerId layer) const {
    const Extent mapSize = project.size;
    const Extent size{mapSize.width + int(isOnPoints), mapSize.height + int(isOnPoints),
                      mapSize.depth};
    switch (kind) {
    case Kind::Line:
        return blocksOf(strokeOf(size, path.front(), path.back(), brushSize), block, corner);
    case Kind::Stroke: return strokeAlong(size, path, brushSize);
    case Kind::Rectangle: return rectangleOf(size, path.front(), path.back());
    case Kind::Lasso: return lassoOf(size, path);
    case Kind::Flood:
    case Kind::SameTile: break;
    }
    if (!mapSize.contains(path.back()) || project.find(layer) == nullptr) return Region(size);
    Project seen = project;
    if (isOnOneLayer && seen.at(layer).gids) dropRules(seen, layer);
    const auto isLike = cellsLike(seen, layer, path.back(), kind == Kind::SameTile);
    const Region cells =
        kind == Kind::Flood ? floodOf(mapSize, path.back(), isLike) : regionWhere(mapSize, isLike);
    return isOnPoints ? spread(cells, 1) : cells;
}

Region Figure::cellsOn(const Project& project, LayerId layer) const {
    return isOnPoints ? spread(marksOn(project, layer), -1) : marksOn(project, layer);
}

}  // namespace tilewave
