#include "core/engine/rules/edge_labels.h"

#include <algorithm>

namespace tilewave {
namespace {

bool fit(const std::string& label, const std::string& facing) {
    return std::equal(label.begin(), label.end(), facing.rbegin(), facing.rend());
}

}  // namespace

EdgeLabels turned(EdgeLabels labels, int turns) {
    std::ranges::rotate(labels, labels.begin() + turns % std::ssize(labels));
    return labels;
}

Model compileEdgeLabels(const std::vector<LabelledTile>& tiles, CellShape shape) {
    const Directions sides = clockwiseSidesOf(shape);
    std::vector<Tile> variants;
    std::vector<double> weights;
    std::vector<EdgeLabels> labels;
    for (const LabelledTile& tile : tiles) {
        for (int turns = 0; turns < std::ssize(sides); ++turns) {
            if (turns > 0 && turned(tile.labels, turns) == tile.labels) break;
            variants.push_back({tile.name, turns});
            weights.push_back(tile.weight);
            labels.push_back(turned(tile.labels, turns));
        }
    }
    RuleSetBuilder builder(weights, shape);
    const std::size_t half = sides.size() / 2;
    for (std::size_t a = 0; a < labels.size(); ++a)
        for (std::size_t b = 0; b < labels.size(); ++b)
            for (std::size_t side = 0; side < half; ++side)
                if (fit(labels[a][side], labels[b][side + half]))
                    builder.allow(stateAt(a), sides[side], stateAt(b));
    return {.tiles = std::move(variants), .rules = builder.build()};
}

}  // namespace tilewave
