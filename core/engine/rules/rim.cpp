#include "core/engine/rules/rim.h"

#include "core/engine/autotile/mask.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/pattern_index.h"

namespace tilewave {
namespace {

/// Whether each side that `towards` leads to is kept, on an example that is laid as `variant`.
bool isKept(const PatternOptions& options, Point towards, int variant) {
    Point reached{0, 0, towards.z};
    for (const Direction side : squareSides) {
        const Direction laid = oriented(side, variant);
        const int step = isForward(laid) ? 1 : -1;
        if (options.keptEdges[index(side)] && towards[axisOf(laid)] == step)
            reached[axisOf(laid)] = step;
    }
    return reached == towards;
}

/// Adds the strips that lie along that edge of the example, or in that corner.
void addStrips(const Grid<TileId>& example, Wrap wrap, Point towards, Grid<TileId>& strip,
               PatternIndex& seen) {
    const Lattice lattice{example.extent(), wrap};
    Point first;
    Extent places;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const int last = example.extent()[axis] - strip.extent()[axis];
        if (last < 0 && !wrap[axis]) return;
        if (towards[axis] > 0) first[axis] = last;
        if (towards[axis] == 0) places[axis] = wrap[axis] ? example.extent()[axis] : last + 1;
    }
    forEachPoint(places, [&](Point place) {
        forEachPoint(strip.extent(), [&](Point inside) {
            strip.at(inside) = example.at(lattice.wrapped(first + place + inside));
        });
        seen.add(strip.values());
    });
}

RimPart learnPart(const Model& model, const std::vector<Grid<TileId>>& examples,
                  const PatternOptions& options, Point towards) {
    const int depth = std::max(1, model.window - 1);
    Extent size = model.windowSize();
    Point start;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (towards[axis] != 0) size[axis] = depth;
        if (towards[axis] > 0) start[axis] = model.window - depth;
    }
    Grid<TileId> strip(size);
    PatternIndex seen;
    for (const int variant : options.variants()) {
        if (!isKept(options, towards, variant)) continue;
        Wrap wrap = options.wrap();
        if (turnsOf(variant) % 2 == 1) std::swap(wrap.x, wrap.y);
        for (const Grid<TileId>& example : examples)
            addStrips(oriented(example, variant), wrap, towards, strip, seen);
    }
    RimPart part{towards, StateSet(model.rules.wordCount())};
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i) {
        forEachPoint(strip.extent(), [&](Point inside) {
            strip.at(inside) = model.tileOf(stateAt(i), start + inside);
        });
        if (seen.find(strip.values())) insert(part.states, stateAt(i));
    }
    return part;
}

}  // namespace

std::vector<RimPart> learnRim(const Model& model, const std::vector<Grid<TileId>>& examples,
                              const PatternOptions& options) {
    std::vector<RimPart> rim;
    for (const Point towards : compass) {
        // No pair of neighbours reaches past a corner.
        const bool isCorner = towards.x != 0 && towards.y != 0;
        if (isKept(options, towards, 0) && (model.window > 1 || !isCorner))
            rim.push_back(learnPart(model, examples, options, towards));
    }
    if (model.is3d())
        for (const int z : {-1, 1}) rim.push_back(learnPart(model, examples, options, {0, 0, z}));
    return rim;
}

RimPart rimFacing(const RuleSet& rules, Direction side, StateId beyond) {
    const StateView fitting = rules.side(opposite(side)).allowed(beyond);
    return {stepTowards(side), {fitting.begin(), fitting.end()}, beyond};
}

bool liesAt(const RimPart& part, Point corner, int window, const Lattice& map) {
    if (map.isWindow && (part.towards.x != 0 || part.towards.y != 0)) return false;
    if (!map.topology.isPlain())
        for (const Direction side : sidesOf(map.topology.shape()))
            if (part.towards == stepTowards(side)) return !map.neighbour(corner, side);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const int edge = part.towards[axis] > 0 ? map.extent[axis] - window : 0;
        if (part.towards[axis] != 0 && (map.wrap[axis] || corner[axis] != edge)) return false;
    }
    return true;
}

}  // namespace tilewave
