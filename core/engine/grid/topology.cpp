#include "core/engine/grid/topology.h"

#include <vector>

#include "core/engine/grid/irregular_quads.h"

namespace tilewave {
namespace {

/// An edit asks for the same few links many times, and each takes many hashes to work out.
Link rememberedLink(std::uint64_t seed, Point cell, Direction side) {
    struct Entry {
        std::uint64_t seed = 0;
        Point cell{0, 0, -1};
        Link link{};
    };
    constexpr unsigned span = 64;  // cells each way
    thread_local std::vector<Entry> entries(std::size_t(span) * span * squareSides.size());
    Entry& entry =
        entries[(unsigned(cell.y) % span * span + unsigned(cell.x) % span) * squareSides.size() +
                index(side)];
    const Point flat{cell.x, cell.y};
    if (entry.seed != seed || entry.cell != flat)
        entry = {seed, flat, linkOfQuad(seed, flat, side)};
    return {entry.link.cell + Point{0, 0, cell.z}, entry.link.back};
}

}  // namespace

// Both conversions go by `halves`: the place across the staggered lines in half cells, counted from
// the first cell.

Point Topology::axesOf(Point cell) const {
    if (!isStaggered()) return cell;
    const int line = cell[staggerAxis()];
    const int halves = 2 * cell[1 - staggerAxis()] + int(isPushed(cell)) - int(staggersEven);
    const int ahead = (halves + line) / 2;
    const int behind = (halves - line) / 2;
    if (kind == GridKind::Staggered) return {ahead, staggersColumns ? behind : -behind, cell.z};
    return staggersColumns ? Point{line, behind, cell.z} : Point{behind, line, cell.z};
}

Point Topology::cellAt(Point axes) const {
    if (!isStaggered()) return axes;
    int line = axes[staggerAxis()];
    int halves = 2 * axes[1 - staggerAxis()] + line;
    if (kind == GridKind::Staggered) {
        line = staggersColumns ? axes.x - axes.y : axes.x + axes.y;
        halves = 2 * axes.x - line;
    }
    Point cell{line, line, axes.z};
    cell[1 - staggerAxis()] = (halves + int(staggersEven) - int(isPushed(cell))) / 2;
    return cell;
}

Link Topology::linkOf(Point cell, Direction side) const {
    if (kind != GridKind::Irregular || isVertical(side))
        return {moved(cell, stepTowards(side)), opposite(side)};
    const Link link = rememberedLink(seed, cell + origin, side);
    return {link.cell - origin, link.back};
}

Topology Topology::from(Point first) const {
    Topology part = *this;
    if (isStaggered()) part.staggersEven = isPushed(first);
    if (kind == GridKind::Irregular) part.origin = origin + Point{first.x, first.y};
    return part;
}

}  // namespace tilewave
