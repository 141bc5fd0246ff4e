#include "widgets/session/figures.h"

#include "core/engine/edit/shapes.h"
#include "core/engine/map/cell_constraint.h"

namespace tilewave {
namespace {

Region floodFrom(const Project& project, Point start) {
    const auto flood = [&](const auto& valueAt) {
        return floodOf(project.boardSize(), start, [&, first = valueAt(start)](Point point) {
            return valueAt(point) == first;
        });
    };
    if (project.mode == Mode::Level)
        return flood([&](Point point) { return project.level->stackAt(point); });
    if (project.mode == Mode::Land)
        return flood([&](Point point) { return project.land.at(point); });
    return flood([&](Point point) { return project.map.at(point); });
}

Region tilesLike(const Project& project, Point cell) {
    if (project.mode == Mode::Level) {
        const Level& level = *project.level;
        return regionWhere(level.size(), [&](Point point) {
            return std::ranges::all_of(level.targets, [&](std::size_t layer) {
                return ((level.gidAt(layer, point) ^ level.gidAt(layer, cell)) & numberBits) == 0;
            });
        });
    }
    const TileId tile = project.map.at(cell);
    const CellConstraint like{.pin = {tile, true}};
    return regionWhere(project.boardSize(), [&](Point point) {
        const TileId other = project.map.at(point);
        if (tile == TileId::None || other == TileId::None) return other == tile;
        return like.isMetBy(*project.model, other);
    });
}

/// A broad brush needs few of the path's cells.
Region strokeAlong(Extent size, const std::vector<Point>& path, int brushSize) {
    Point from = path.front();
    Region cells = strokeOf(size, from, from, brushSize);
    for (const Point& to : path) {
        const Point step = to - from;
        const int length = std::max(std::abs(step.x), std::abs(step.y));
        const int dabs = std::max(length * 4 / (brushSize + 3), int(&to == &path.back()));
        for (int i = 1; i <= dabs; ++i) {
            const Point dab = from + Point{step.x * i / dabs, step.y * i / dabs};
            cells = marked(std::move(cells), strokeOf(size, dab, dab, brushSize), true);
        }
        if (dabs > 0) from = to;
    }
    return cells;
}

/// The corners of cells if `step` is 1, and the cells round grid points if it is -1.
Region spread(const Region& marks, int step) {
    Region reached({marks.extent().width + step, marks.extent().height + step});
    marks.forEachSet([&](Point mark, bool) {
        forEachPoint({2, 2},
                     [&](Point by) { reached.set(mark + Point{by.x * step, by.y * step}, true); });
    });
    return reached;
}

}  // namespace

Region Figure::marksOn(const Project& project) const {
    const Extent board = project.boardSize();
    const Extent size{board.width + int(isOnPoints), board.height + int(isOnPoints), board.depth};
    switch (kind) {
    case Kind::Line: return strokeOf(size, path.front(), path.back(), brushSize);
    case Kind::Stroke: return strokeAlong(size, path, brushSize);
    case Kind::Rectangle: return rectangleOf(size, path.front(), path.back());
    case Kind::Lasso: return lassoOf(size, path);
    case Kind::Flood:
    case Kind::SameTile: break;
    }
    if (!board.contains(path.back())) return Region(size);
    const Region cells = (kind == Kind::Flood ? floodFrom : tilesLike)(project, path.back());
    return isOnPoints ? spread(cells, 1) : cells;
}

Region Figure::cellsOn(const Project& project) const {
    return isOnPoints ? spread(marksOn(project), -1) : marksOn(project);
}

}  // namespace tilewave
