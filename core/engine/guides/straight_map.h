// A staggered map along its own axes, where its diamonds are plain squares. What plans on squares
// can then plan for it. The map is a rectangle that stands on a corner inside the square one.
#pragma once

#include "core/engine/map/cell_constraint.h"

namespace tilewave {

class StraightMap {
public:
    explicit StraightMap(const Settings& staggered)
        : settings(staggered), grid_(staggered.topology), size_(staggered.size) {
        Point last;
        forEachPoint(size_, [&](Point cell) {
            const Point axes = grid_.axesOf(cell);
            first_ = {std::min(first_.x, axes.x), std::min(first_.y, axes.y)};
            last = {std::max(last.x, axes.x), std::max(last.y, axes.y)};
        });
        const Extent square{last.x - first_.x + 1, last.y - first_.y + 1};
        settings.size = square;
        settings.topology = {};
        settings.wrap = {};
        if (const std::optional<Point> at = staggered.world)
            settings.world =
                first_ + (grid_.staggersColumns ? Point{at->y + at->x / 2, at->y - at->x / 2}
                                                : Point{at->x + at->y / 2, at->y / 2 - at->x});
        settings.border = {};
        settings.outline =
            staggered.outline.hasCells() ? ChunkedGrid<Shore>(square) : ChunkedGrid<Shore>();
        settings.pins = settings.sketch = ChunkedGrid<Pin>(square);
        for (TerrainStroke& stroke : settings.strokes)
            stroke.places = ChunkedGrid<std::uint8_t>(square);
        forEachPoint(size_, [&](Point cell) { copyCell(staggered, cell); });
    }

    Settings settings;

    template <typename Value>
    Grid<Value> onMap(const Grid<Value>& straight) const {
        Grid<Value> values(size_);
        forEachPoint(size_, [&](Point cell) { values.at(cell) = straight.at(placeOf(cell)); });
        return values;
    }

private:
    Point placeOf(Point cell) const { return grid_.axesOf(cell) - first_; }

    void copyCell(const Settings& staggered, Point cell) {
        const Point place = placeOf(cell);
        if (const auto constraint = constraintAt(staggered, cell))
            settings.pins.set(place, constraint->pin);
        settings.sketch.set(place, staggered.sketch.at(cell));
        settings.outline.set(place, staggered.shoreAt(cell));
        for (std::size_t i = 0; i < settings.strokes.size(); ++i)
            settings.strokes[i].places.set(place, staggered.strokes[i].places.at(cell));
    }

    Topology grid_;
    Extent size_;
    Point first_;
};

}  // namespace tilewave
