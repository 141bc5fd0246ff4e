// A model's example as the solver's states, with the tables that laying patches looks up. A cell of
// the atlas is called an origin, since it is where a cell of the map was copied from. Origin 0 is
// in the frame round the example, and stands for none.
#pragma once

#include "core/engine/examples/line_feature.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// How much of each of 16 kinds of tile there is within two cells of a place. It adds up to about
/// blendTotal, and differenceOf() compares two.
using Blend = Swatch;
inline constexpr int blendTotal = 250;

/// The blend round a cell. `kindAt` gives a cell's kind, or -1 if it has none.
template <typename KindAt>
Blend blendAround(Point cell, const KindAt& kindAt) {
    std::array<int, 16> counts{};
    int total = 0;
    forEachPoint({5, 5}, [&](Point step) {
        if (const int kind = kindAt(cell + step - Point{2, 2}); kind >= 0) {
            ++counts[kind];
            ++total;
        }
    });
    Blend blend{};
    const int share = (blendTotal << 8) / std::max(1, total);
    for (std::size_t i = 0; i < blend.size(); ++i) blend[i] = std::uint8_t(counts[i] * share >> 8);
    return blend;
}

struct Atlas {
    /// The model must have an example, and outlive this. Throws Cancelled.
    Atlas(const Model& from, const Job& job);

    const Model& model;
    const Example& example;

    Grid<StateId> states;  // None in the frame, and where no whole pattern fits
    Grid<Blend> blends;

    /// A bit for each Direction in which a thing goes on, so that no patch may end there. Towards
    /// the frame, it means that the thing is cut and must stand at the map's edge.
    Grid<std::uint8_t> bonds;

    std::vector<Cell> origins;  // all that have a state
    Extent largestMap;
    std::vector<LineFeature> lines;

    // By state.
    std::vector<std::vector<Cell>> originsOf;
    std::vector<Swatch> swatches;
    std::vector<std::uint8_t> kinds;

    StateSet inThings;  // see statesInThings()
    StateSet inLines;   // those that show a line feature

    StateSet common;  // the commonest of the others
    std::uint8_t commonestKind = 0;
    /// The pairs that need no stand-in.
    RuleSet seen;

    Cell strideTo(Direction side) const { return strideOf(side, states.width()); }
    StateId stateAt(Point origin) const {
        return states.extent().contains(origin) ? states.at(origin) : StateId::None;
    }

    /// How unlike two states look: 0 for one and the same, and 100 for two picked blindly.
    int unlikeness(StateId a, StateId b) const {
        constexpr int least = 4;
        constexpr int most = 160;
        if (a == b) return 0;
        return std::min(
            most, least + (differenceOf(swatches[index(a)], swatches[index(b)]) * scale_ >> 10));
    }

private:
    void findCommon();
    void measureContrast();
    void blend(const Job& job);
    void bondThings();

    int scale_ = 0;
};

/// The cells that a thing covers, counted from its corner. Those of a small thing include any that
/// it encloses, as the eaves of a house do its roof.
Grid<std::uint8_t> shapeOf(const Thing& thing);

}  // namespace tilewave
