#include "widgets/session/figures.h"

#include "core/document/arrange.h"
#include "core/document/layer_edits.h"
#include "core/engine/edit/shapes.h"

namespace tilewave {
namespace {

/// Stamps the brush along the path. The broader the brush, the further apart the stamps.
Region strokeAlong(Extent size, const std::vector<Point>& path, int brushSize,
                   const Topology& grid) {
    Point from = path.front();
    Region cells = strokeOf(size, from, from, brushSize, grid);
    for (const Point& to : path) {
        const Point step = to - from;
        const int length = std::max(std::abs(step.x), std::abs(step.y));
        const int dabs = std::max(length * 6 / (brushSize + 3), int(&to == &path.back()));
        for (int i = 1; i <= dabs; ++i) {
            const Point dab = from + Point{step.x * i / dabs, step.y * i / dabs};
            cells = marked(std::move(cells), strokeOf(size, dab, dab, brushSize, grid), true);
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
Region spread(const Region& marks, int step, const Topology& grid) {
    Region reached({marks.extent().width + step, marks.extent().height + step});
    marks.forEachSet([&](Point mark, bool) {
        forEachPoint({2, 2}, [&](Point by) {
            reached.set(grid.moved(mark, {by.x * step, by.y * step}), true);
        });
    });
    return reached;
}

/// A layer of hexagons whose rules are a Wang set is painted as staggered diamonds.
Topology gridOf(const Project& project, LayerId id) {
    const Layer* layer = project.find(id);
    return layer != nullptr && layer->generator ? layer->generator->settings.topology
                                                : project.topology();
}

}  // namespace

Region Figure::marksOn(const Project& project, LayerId layer) const {
    const Extent mapSize = project.size;
    const Topology grid = gridOf(project, layer);
    const Extent size{mapSize.width + int(isOnPoints), mapSize.height + int(isOnPoints),
                      mapSize.depth};
    switch (kind) {
    case Kind::Line:
        return blocksOf(strokeOf(size, path.front(), path.back(), brushSize, grid), block, corner);
    case Kind::Stroke: return strokeAlong(size, path, brushSize, grid);
    case Kind::Rectangle: return rectangleOf(size, path.front(), path.back());
    case Kind::Lasso: return lassoOf(size, path);
    case Kind::Cells:
        return marked(rectangleOf(size, path.front(), path.front()),
                      rectangleOf(size, path.back(), path.back()), true);
    case Kind::Flood:
    case Kind::SameTile: break;
    }
    if (!mapSize.contains(path.back()) || project.find(layer) == nullptr) return Region(size);
    Project seen = project;
    if (isOnOneLayer && seen.at(layer).gids) dropRules(seen, layer);
    const auto isLike = cellsLike(seen, layer, path.back(), kind == Kind::SameTile);
    const auto floods = [&, isConfined = selection.at(path.back())](Point cell) {
        return (!isConfined || selection.at(cell)) && isLike(cell);
    };
    const Region cells = kind == Kind::Flood ? floodOf(mapSize, path.back(), floods, grid)
                                             : regionWhere(mapSize, isLike);
    return isOnPoints ? spread(cells, 1, grid) : cells;
}

Region Figure::cellsOn(const Project& project, LayerId layer) const {
    return isOnPoints ? spread(marksOn(project, layer), -1, gridOf(project, layer))
                      : marksOn(project, layer);
}

}  // namespace tilewave
