// Which terrains of a Wang set can lie in which. A set seldom has every transition, so its terrains
// are arranged as a tree: each lies in patches within its parent, and touches no other.
#pragma once

#include "core/engine/guides/shares.h"
#include "core/engine/rules/wang_terrains.h"

namespace tilewave {

/// By two colours: how many different tiles have just those two.
std::vector<std::vector<int>> transitionsOf(const Model& model);

struct TerrainTree {
    /// The model must have areas.
    TerrainTree(const Model& model, const Settings& settings);

    /// The root first, and each before those that lie in it. A terrain that no transitions lead to
    /// from the root is left out.
    std::vector<Colour> order;
    std::vector<Colour> parents;  // by colour; the root is its own

    Colour low = 0;  // the terrain that the shape and the outline are about, which is usually water
    LandShape shape = LandShape::Auto;
    Shares wanted;  // by colour

    bool has(Colour colour) const { return std::ranges::count(order, colour) > 0; }

    /// How many transitions lead down from `outer` to `inner`, or nothing if it does not lie in
    /// that.
    std::optional<int> depthOf(Colour inner, Colour outer) const;

    /// The transitions that lead from one to the other. One that is not in the tree counts as 2
    /// away.
    unsigned stepsBetween(Colour one, Colour other) const;

private:
    void growFrom(Colour root, const std::vector<std::vector<int>>& transitions,
                  const std::vector<double>& fills);
    void chooseLow(const Model& model, const Settings& settings);
    void share(const Model& model, const Settings& settings, const std::vector<double>& fills);
};

}  // namespace tilewave
