// Where the corners of irregular quads lie, once each quad has been relaxed towards a square. The
// unit is a plain cell. Only pictures and exports go by these places: no tile depends on them.
#pragma once

#include <memory>

#include "core/engine/grid/grid.h"
#include "core/engine/grid/topology.h"

namespace tilewave {

/// Of a map of irregular quads, whose relaxing takes about a second at that size.
inline constexpr int maxIrregularSide = 512;

class QuadMesh {
public:
    struct Place {
        float x = 0;
        float y = 0;
    };

    /// The last few meshes are remembered, so asking again is cheap.
    static std::shared_ptr<const QuadMesh> of(const Topology& topology, Extent size);

    QuadMesh(const Topology& topology, Extent size);

    Extent size() const { return size_; }

    /// The map's corners are never further outside its columns and rows than this.
    static constexpr int overhang = 2;

    /// Numbers that the cells which share a corner have in common, clockwise from where its North
    /// side starts.
    const std::array<Cell, 4>& cornersOf(Point cell) const { return corners_.at(inWindow(cell)); }
    Place placeOf(Cell corner) const { return places_[corner]; }

    /// Whether cornersOf() knows the cell, as it does those of the map and some round it.
    bool has(Point cell) const { return corners_.extent().contains(inWindow(cell)); }

private:
    static constexpr int margin = 8;

    Point inWindow(Point cell) const { return Point{cell.x, cell.y} + first_; }
    void relax();

    Topology topology_;
    Extent size_;
    Point first_;  // where the map starts in the window that is relaxed
    Grid<std::array<Cell, 4>> corners_;
    Grid<Place> places_;
};

}  // namespace tilewave
