#include "core/engine/guides/terrain_tree.h"

#include <cmath>
#include <numeric>
#include <set>

#include "core/engine/guides/heights.h"

namespace tilewave {

std::vector<std::vector<int>> transitionsOf(const Model& model) {
    const std::size_t count = model.colourNames.size();
    const std::span<const int> places = placesOf(kindOfColours(model));
    std::set<WangId> ids;
    for (std::size_t i = 0; i < model.wangIds.size(); ++i)
        if (model.rules.weights()[i] != 0) ids.insert(model.wangIds[i]);
    std::vector transitions(count, std::vector<int>(count));
    for (const WangId& id : ids) {
        std::set<Colour> colours;
        for (const int place : places) colours.insert(id[place]);
        if (colours.size() != 2) continue;
        ++transitions[*colours.begin()][*colours.rbegin()];
        ++transitions[*colours.rbegin()][*colours.begin()];
    }
    return transitions;
}

TerrainTree::TerrainTree(const Model& model, const Settings& settings)
    : parents(model.colourNames.size()) {
    const std::vector<double> fills = fillWeightsOf(model);
    const std::vector<std::vector<int>> transitions = transitionsOf(model);
    // The root is the one that reaches the most of the mix, and then has the most transitions.
    std::pair<std::tuple<double, int, bool, double>, Colour> best({-1, 0, false, 0}, 0);
    for (std::size_t root = 0; root < fills.size(); ++root) {
        if (fills[root] == 0) continue;
        growFrom(Colour(root), transitions, fills);
        double asked = 0;
        for (const auto& [name, percent] : settings.mix)
            if (const auto colour = colourNamed(model, name); colour && has(*colour))
                asked += percent;
        const std::tuple rank(
            asked, std::accumulate(transitions[root].begin(), transitions[root].end(), 0),
            !soundsSolid(model.colourNames[root]), fills[root]);
        if (rank > best.first) best = {rank, Colour(root)};
    }
    growFrom(best.second, transitions, fills);
    chooseLow(model, settings);
    share(model, settings, fills);
}

void TerrainTree::growFrom(Colour root, const std::vector<std::vector<int>>& transitions,
                           const std::vector<double>& fills) {
    order = {root};
    parents[root] = root;
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (std::size_t colour = 0; colour < fills.size(); ++colour) {
            if (fills[colour] == 0 || transitions[order[next]][colour] == 0 || has(Colour(colour)))
                continue;
            parents[colour] = order[next];
            order.push_back(Colour(colour));
        }
    }
}

std::optional<int> TerrainTree::depthOf(Colour inner, Colour outer) const {
    if (!has(inner)) return std::nullopt;
    int depth = 0;
    for (; inner != outer && inner != parents[inner]; inner = parents[inner]) ++depth;
    return inner == outer ? std::optional(depth) : std::nullopt;
}

void TerrainTree::chooseLow(const Model& model, const Settings& settings) {
    shape = settings.shape;
    low = order[std::min<std::size_t>(1, order.size() - 1)];
    for (const auto soundsLow : {soundsSolid, soundsLikeWater})
        for (const Colour colour : order)
            if (soundsLow(model.colourNames[colour])) low = colour;
    const Pin border = settings.border.front();
    if (!border || std::count(settings.border.begin(), settings.border.begin() + 4, border) < 4)
        return;
    const Colour outermost = model.wangIds[index(border.tile)][1];
    if (!has(outermost) || (outermost == order.front() && shape == LandShape::Auto)) return;
    low = outermost;
    if (shape == LandShape::Auto) shape = LandShape::Continent;
}

/// What the mix leaves goes first to the low ground of a shape. Of the rest the root has over half,
/// and the others less the less likely their tiles are. Naming one of those others in the mix
/// leaves the rest in their proportions.
void TerrainTree::share(const Model& model, const Settings& settings,
                        const std::vector<double>& fills) {
    wanted.assign(fills.size(), 0);
    std::vector<Colour> free;
    double left = 1;
    for (const Colour colour : order) {
        const auto given = settings.mix.find(model.colourNames[colour]);
        if (given == settings.mix.end())
            free.push_back(colour);
        else
            left -= wanted[colour] = given->second / 100;
    }
    left = std::max(0.0, left);
    if (shape != LandShape::Auto && free.size() > 1 && std::erase(free, low) > 0)
        left -= wanted[low] = left * lowShareOf(shape);
    const bool isRootFree = free.size() > 1 && std::erase(free, order.front()) > 0;
    const auto likelihoodOf = [&](Colour colour) { return std::sqrt(std::sqrt(fills[colour])); };
    double total = 0;
    for (const Colour colour : free) total += likelihoodOf(colour);
    double named = 0;
    for (const Colour colour : std::span(order).subspan(1))
        if (settings.mix.contains(model.colourNames[colour]) &&
            (colour != low || shape == LandShape::Auto))
            named += likelihoodOf(colour);
    constexpr double rootShare = 0.55;
    if (isRootFree)
        left -= wanted[order.front()] =
            left * rootShare / (1 - (1 - rootShare) * named / (named + total));
    for (const Colour colour : free) wanted[colour] = left * likelihoodOf(colour) / total;
    wanted = normalised(wanted);
}

unsigned TerrainTree::stepsBetween(Colour one, Colour other) const {
    if (!has(one) || !has(other)) return one == other ? 0 : 2;
    unsigned steps = 0;
    for (; !depthOf(other, one); one = parents[one]) ++steps;
    return steps + unsigned(depthOf(other, one).value_or(0));
}

}  // namespace tilewave
