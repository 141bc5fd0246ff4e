#include "core/engine/edit/shapes.h"

namespace tilewave {
namespace {

/// `centre` is on the grid's own axes. Among hexagons, each larger size adds half a ring.
void dab(Region& region, const Topology& grid, Point centre, int size) {
    forEachPoint({size, size}, [&](Point inside) {
        const int dx = 2 * inside.x - (size - 1);  // in half cells
        const int dy = 2 * inside.y - (size - 1);
        if (grid.kind == GridKind::Hex ? dx + dy < size && dx + dy >= -size
                                       : dx * dx + dy * dy <= size * size - size)
            region.set(grid.cellAt(centre + inside - Point{(size - 1) / 2, (size - 1) / 2}), true);
    });
}

void drag(Region& region, const Topology& grid, Point from, Point to, int size) {
    to.z = from.z;
    // The line has the same cells whichever end it is drawn from.
    if (std::pair(to.x, to.y) < std::pair(from.x, from.y)) std::swap(from, to);
    const std::int64_t across = to.x - from.x;
    const std::int64_t down = std::abs(to.y - from.y);
    for (Point at = from;;) {
        dab(region, grid, at, size);
        if (at == to) return;
        const auto step = [&] {
            return (2 * (at.x - from.x) + 1) * down < (2 * std::abs(at.y - from.y) + 1) * across
                       ? Point{1, 0}
                       : Point{0, to.y > from.y ? 1 : -1};
        };
        const Point first = step();
        at = at + first;
        // Hexagons touch across one diagonal.
        if (grid.kind == GridKind::Hex && at != to &&
            first + step() == stepTowards(Direction::NorthEast))
            at = at + step();
    }
}

void fillRow(Region& region, int y, int z, int first, int last) {
    for (int x = std::max(first, 0); x <= std::min(last, region.extent().width - 1); ++x)
        region.set({x, y, z}, true);
}

}  // namespace

Region strokeOf(Extent map, Point from, Point to, int size, const Topology& grid) {
    Region region(map);
    drag(region, grid, grid.axesOf(from), grid.axesOf(to), size);
    return region;
}

Region rectangleOf(Extent map, Point corner, Point opposite) {
    Region region(map);
    const auto [top, bottom] = std::minmax(corner.y, opposite.y);
    for (int z = std::min(corner.z, opposite.z);
         z <= std::min(map.depth - 1, std::max(corner.z, opposite.z)); ++z)
        for (int y = std::max(top, 0); y <= std::min(bottom, map.height - 1); ++y)
            fillRow(region, y, z, std::min(corner.x, opposite.x), std::max(corner.x, opposite.x));
    return region;
}

Region lassoOf(Extent map, const std::vector<Point>& path) {
    Region region(map);
    std::vector<std::vector<int>> crossings(map.height);
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Point a = path[i];
        const Point b = path[(i + 1) % path.size()];
        drag(region, {}, a, b, 1);
        const int end = std::min(std::max(a.y, b.y), map.height);
        for (int y = std::max(std::min(a.y, b.y), 0); y < end; ++y)
            crossings[y].push_back(a.x + int(std::int64_t(y - a.y) * (b.x - a.x) / (b.y - a.y)));
    }
    for (int y = 0; y < map.height; ++y) {
        std::ranges::sort(crossings[y]);
        for (std::size_t i = 0; i + 1 < crossings[y].size(); i += 2)
            fillRow(region, y, path.front().z, crossings[y][i], crossings[y][i + 1]);
    }
    return region;
}

Region floodOf(Extent map, Point start, const std::function<bool(Point)>& belongs,
               const Topology& grid) {
    Region region(map);
    const auto isNew = [&](Point point) {
        return map.contains(point) && !region.at(point) && belongs(point);
    };
    std::vector<Point> seeds = {start};
    while (!seeds.empty()) {
        Point at = seeds.back();
        seeds.pop_back();
        if (!isNew(at)) continue;
        if (!grid.isPlain()) {
            region.set(at, true);
            for (const Direction side : sidesOf(grid.shape()))
                seeds.push_back(grid.linkOf(at, side).cell);
            continue;
        }
        while (isNew(at - Point{1, 0})) --at.x;
        std::array<bool, 2> inRun{};
        for (; isNew(at); ++at.x) {
            region.set(at, true);
            for (const int side : {0, 1}) {
                const Point next = at + Point{0, 2 * side - 1};
                const bool open = isNew(next);
                if (open && !inRun[side]) seeds.push_back(next);
                inRun[side] = open;
            }
        }
    }
    return region;
}

Region regionWhere(Extent map, const std::function<bool(Point)>& belongs) {
    Region region(map);
    forEachPoint(map, [&](Point point) {
        if (belongs(point)) region.set(point, true);
    });
    return region;
}

Region marked(Region base, const Region& region, bool value) {
    region.forEachSet([&](Point point, bool) { base.set(point, value); });
    return base;
}

Region widened(Region region, int margin) {
    for (std::size_t axis = 0; axis < 2; ++axis)
        Region(region).forEachSet([&](Point point, bool) {
            const int middle = point[axis];
            for (point[axis] = middle - margin; point[axis] <= middle + margin; ++point[axis])
                region.set(point, true);
        });
    return region;
}

std::optional<Box> boundsOf(const Region& region) {
    std::optional<Box> box;
    region.forEachSet([&](Point point, bool) {
        if (!box) box = Box{point, {}};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int end = std::max(box->origin[axis] + box->extent[axis], point[axis] + 1);
            box->origin[axis] = std::min(box->origin[axis], point[axis]);
            box->extent[axis] = end - box->origin[axis];
        }
    });
    return box;
}

}  // namespace tilewave
