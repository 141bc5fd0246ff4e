#include "core/engine/grid/irregular_quads.h"

#include <algorithm>
#include <optional>

#include "core/engine/random/random.h"

namespace tilewave {
namespace {

constexpr std::array<Point, 4> quadCorners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

Point halved(Point point) {
    return {point.x >> 1, point.y >> 1};
}

Point doubled(Point point) {
    return {2 * point.x, 2 * point.y};
}

/// Two large squares side by side, and the diagonal that parts them.
struct CutPair {
    Point first;
    std::size_t axis;  // along which the second follows
    bool falls;        // from the north-west to the south-east
};

/// Each block of 2 x 2 large squares cuts at most one of its four pairs.
std::optional<CutPair> cutPairIn(std::uint64_t seed, Point block) {
    const auto drawAt = [seed](Point at) { return hashOf(seed, at.x, at.y); };
    const std::uint64_t drawn = drawAt(block);
    const std::size_t axis = drawn % 2;
    Point place;
    place[1 - axis] = int(drawn / 2 % 2);
    // Were the block before this one to remove a side at the same corner, only two would be left.
    Point before = block;
    --before[1 - axis];
    if (place == Point() && drawAt(before) % 4 == 2 + axis) return std::nullopt;

    // A block's corner takes diagonals of one slope only, so that no more than six quads meet
    // there.
    for (const bool falls : {drawn / 4 % 2 == 0, drawn / 4 % 2 != 0}) {
        Point corner = place;
        corner[axis] = falls ? place[1 - axis] : 1 - place[1 - axis];
        if ((drawAt(block + corner) / 8 % 2 == 0) == falls)
            return CutPair{doubled(block) + place, axis, falls};
    }
    return std::nullopt;
}

std::array<Point, 4> cornersOfLarge(std::uint64_t seed, Point large) {
    std::array<Point, 4> corners = quadCorners;
    for (Point& corner : corners) corner = corner + large;
    const std::optional<CutPair> pair = cutPairIn(seed, halved(large));
    if (!pair || large[1 - pair->axis] != pair->first[1 - pair->axis]) return corners;
    // Each of the two moves one end of the side that they shared to an end of the diagonal.
    const bool isFirst = large == pair->first;
    const bool isUpper = (pair->axis == 0) == isFirst;
    if (pair->falls)
        corners[isUpper ? 1 : 3] =
            corners[isUpper ? 1 : 3] + (isFirst ? Point{1, 1} : Point{-1, -1});
    else
        corners[isFirst ? 2 : 0] =
            corners[isFirst ? 2 : 0] + (isUpper ? Point{1, -1} : Point{-1, 1});
    return corners;
}

/// The quarter of its large square that the cell is, as a position in quadCorners.
std::size_t quarterOf(Point cell) {
    return std::ranges::find(quadCorners, Point{cell.x & 1, cell.y & 1}) - quadCorners.begin();
}

}  // namespace

std::array<Point, 4> cornersOfQuad(std::uint64_t seed, Point cell) {
    const std::array<Point, 4> large = cornersOfLarge(seed, halved(cell));
    const std::size_t own = quarterOf(cell);
    std::array<Point, 4> corners{};
    for (std::size_t i = 0; i < 4; ++i) corners[i] = large[i] + large[own];
    corners[(own + 2) % 4] = doubled(halved(cell)) + Point{1, 1};
    return corners;
}

Link linkOfQuad(std::uint64_t seed, Point cell, Direction side) {
    const Point plain = cell + stepTowards(side);
    if (halved(plain) == halved(cell)) return {plain, opposite(side)};
    const Directions sides = clockwiseSidesOf(CellShape::Square);
    const std::size_t start = std::ranges::find(sides, side) - sides.begin();
    const std::array<Point, 4> own = cornersOfLarge(seed, halved(cell));
    // The neighbouring large square has the same side, the other way round. It is most often the
    // plain one.
    constexpr std::array steps = {0, -1, 1, -2, 2};
    for (std::size_t tried = 0;; ++tried) {
        const Point large = halved(plain) + Point{steps.at(tried % 5), steps.at(tried / 5)};
        const std::array<Point, 4> other = cornersOfLarge(seed, large);
        for (std::size_t i = 0; i < 4; ++i)
            if (other[i] == own[(start + 1) % 4] && other[(i + 1) % 4] == own[start])
                return {doubled(large) + quadCorners[quarterOf(cell) == start ? (i + 1) % 4 : i] +
                            Point{0, 0, cell.z},
                        sides[i]};
    }
}

}  // namespace tilewave
