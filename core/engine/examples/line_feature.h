// A line feature is a road, a river or a fence: something long and thin that an example never lets
// stop in the open.
#pragma once

#include <functional>

#include "core/engine/examples/example.h"

namespace tilewave {

struct LineFeature {
    std::size_t layer = 0;
    int width = 1;  // in cells

    /// By picture: a bit for each Direction in which the line goes on. It is 0 for the pictures
    /// that are no part of the line.
    std::vector<std::uint8_t> openSides{};

    /// By picture: whether the line could replace it, since it joins onto nothing in the layer.
    std::vector<bool> isBare{};

    /// By picture: whether the example's lines lead to it, as a road does to a gate or a bridge.
    std::vector<bool> isDestination{};

    std::vector<Point> ends{};  // those at a destination, in Example::cells

    /// Whether it has no end at all, and only comes in and goes out at the example's edges.
    bool isThrough = false;

    /// Whether it stops only where it faces a destination, and not merely near one.
    bool endsAtDoors = false;
};

/// The states of a model, learned from the line's example, that have a picture of it with all those
/// sides open.
StateSet statesShowing(const LineFeature& line, const Model& model, unsigned openSides = 0);

/// How far a destination may be from the end of its line, in cells.
inline constexpr int destinationReach = 2;

/// Follows one kind of line through any map of the example's tiles.
class LineTracer {
public:
    /// Gives None outside the map.
    using TileAt = std::function<TileId(Point)>;

    /// The example and the line must outlive this.
    LineTracer(const Example& example, const LineFeature& line, TileAt tileAt)
        : example_(example), line_(line), tileAt_(std::move(tileAt)) {}

    unsigned openSidesOf(TileId tile) const {
        return tile == TileId::None ? 0 : line_.openSides[example_.data.stackOf(tile)[line_.layer]];
    }
    unsigned openSidesAt(Point cell) const { return openSidesOf(tileAt_(cell)); }
    bool isOpen(Point cell, Direction side) const {
        return (openSidesAt(cell) >> index(side) & 1U) != 0;
    }
    bool goesOn(Point cell, Direction side) const {
        return isOpen(cell, side) && isOpen(cell + stepTowards(side), opposite(side));
    }

    /// The cells that are 0, 1, 2 ... steps along the line from `tip`. They stop where the line
    /// forks, widens or runs out, or after `most` steps.
    struct Spur {
        std::vector<std::vector<Point>> steps;
        bool forks = false;
    };
    Spur spurFrom(Point tip, std::size_t most) const {
        return walkFrom(tip, most, 2 * line_.width + 1);
    }

    /// Whether the line stops at the cell, away from the map's edge.
    bool isEnd(Point cell) const;

    bool isBare(Point cell) const {
        return line_.isBare[example_.data.stackOf(tileAt_(cell))[line_.layer]];
    }
    bool showsDestination(Point cell) const;
    bool isNearDestination(Point cell) const;
    bool isLooseEnd(Point cell) const;

private:
    Spur walkFrom(Point start, std::size_t most, int widest) const;

    const Example& example_;
    const LineFeature& line_;
    TileAt tileAt_;
};

}  // namespace tilewave
