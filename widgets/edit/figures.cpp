#include "widgets/edit/figures.h"

#include "core/edit/shapes.h"
#include "core/map/demand.h"

namespace tilewave {
namespace {

Region floodFrom(const Project& project, Point start) {
    const auto flood = [&](const auto& layer) {
        return floodOf(project.boardSize(), start,
                       [&](Point point) { return layer.at(point) == layer.at(start); });
    };
    return project.mode == Mode::Land ? flood(project.land) : flood(project.map);
}

Region tilesLike(const Project& project, TileId tile) {
    const Demand like{.pin = {tile, true}};
    return regionWhere(project.boardSize(), [&](Point point) {
        const TileId other = project.map.at(point);
        if (tile == TileId::None || other == TileId::None) return other == tile;
        return like.isMetBy(*project.model, other);
    });
}

}  // namespace

Region Figure::cellsOn(const Project& project) const {
    const Extent size = project.boardSize();
    switch (kind) {
    case Kind::Line: return strokeOf(size, path.front(), path.back(), brushSize);
    case Kind::Rectangle: return rectangleOf(size, path.front(), path.back());
    case Kind::Lasso: return lassoOf(size, path);
    case Kind::Flood:
    case Kind::SameTile: break;
    }
    if (!size.contains(path.back())) return Region(size);
    return kind == Kind::Flood ? floodFrom(project, path.back())
                               : tilesLike(project, project.map.at(path.back()));
}

}  // namespace tilewave
