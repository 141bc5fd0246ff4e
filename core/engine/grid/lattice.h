// The cells of a map and how they touch: a size, the axes that wrap, and a topology.
#pragma once

#include <optional>

#include "core/engine/grid/topology.h"

namespace tilewave {

/// The axes along which the last cell touches the first.
struct Wrap {
    bool x = false;
    bool y = false;
    bool z = false;

    bool& operator[](std::size_t axis) { return axis == 0 ? x : (axis == 1 ? y : z); }
    bool operator[](std::size_t axis) const { return axis == 0 ? x : (axis == 1 ? y : z); }
    bool operator==(const Wrap&) const = default;
};

/// Irregular quads never wrap, and staggered lines only if there is an even number of them.
inline bool canWrap(const Topology& topology, Extent size, std::size_t axis) {
    return topology.kind != GridKind::Irregular &&
           (!topology.isStaggered() || axis != topology.staggerAxis() || size[axis] % 2 == 0);
}

struct Lattice {
    Extent extent;
    Wrap wrap;  // only along axes that canWrap()
    Topology topology{};
    bool isWindow = false;  // on an endless world, so its sides are not edges

    /// A lattice that wraps along those of the axes that can.
    static Lattice wrapping(Extent extent, Wrap wanted, const Topology& topology) {
        for (std::size_t axis = 0; axis < 2; ++axis)
            wanted[axis] = wanted[axis] && canWrap(topology, extent, axis);
        return {extent, wanted, topology};
    }

    bool operator==(const Lattice&) const = default;

    /// The point brought inside along the axes that wrap.
    Point wrapped(Point point) const {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int length = extent[axis];
            if (wrap[axis] && (point[axis] < 0 || point[axis] >= length))
                point[axis] = (point[axis] % length + length) % length;
        }
        return point;
    }

    /// What lies across that side, or nothing at an edge that does not wrap.
    std::optional<Link> linkOf(Point point, Direction side) const {
        Link link = topology.isPlain() ? Link{point + stepTowards(side), opposite(side)}
                                       : topology.linkOf(point, side);
        link.cell = wrapped(link.cell);
        return extent.contains(link.cell) ? std::optional(link) : std::nullopt;
    }

    std::optional<Point> neighbour(Point point, Direction side) const {
        const std::optional<Link> link = linkOf(point, side);
        return link ? std::optional(link->cell) : std::nullopt;
    }

    /// The directions in which some cell has a neighbour.
    Directions sides() const { return sidesOf(topology.shape(), extent.depth > 1 || wrap.z); }
};

}  // namespace tilewave
