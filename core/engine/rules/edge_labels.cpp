#include "core/engine/rules/edge_labels.h"

#include <algorithm>

namespace tilewave {
namespace {

enum LabelIndex : std::uint8_t { North, East, South, West };

bool fit(const std::string& label, const std::string& facing) {
    return std::equal(label.begin(), label.end(), facing.rbegin(), facing.rend());
}

}  // namespace

EdgeLabels turned(EdgeLabels labels, int turns) {
    std::ranges::rotate(labels, labels.begin() + turns % 4);
    return labels;
}

Model compileEdgeLabels(const std::vector<LabelledTile>& tiles) {
    std::vector<Tile> variants;
    std::vector<double> weights;
    std::vector<EdgeLabels> labels;
    for (const LabelledTile& tile : tiles) {
        for (int turns = 0; turns < 4; ++turns) {
            if (turns > 0 && turned(tile.labels, turns) == tile.labels) break;
            variants.push_back({tile.name, turns});
            weights.push_back(tile.weight);
            labels.push_back(turned(tile.labels, turns));
        }
    }
    RuleSetBuilder builder(weights);
    for (std::size_t a = 0; a < labels.size(); ++a) {
        for (std::size_t b = 0; b < labels.size(); ++b) {
            if (fit(labels[a][East], labels[b][West]))
                builder.allow(stateAt(a), Direction::East, stateAt(b));
            if (fit(labels[a][South], labels[b][North]))
                builder.allow(stateAt(a), Direction::South, stateAt(b));
        }
    }
    return {.tiles = std::move(variants), .rules = builder.build()};
}

}  // namespace tilewave
