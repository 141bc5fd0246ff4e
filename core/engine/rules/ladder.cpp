#include "core/engine/rules/ladder.h"

#include <algorithm>

namespace tilewave {

Model compileLadder(const std::vector<Rung>& rungs, CellShape shape) {
    std::vector<Tile> tiles;
    std::vector<double> weights;
    for (const Rung& rung : rungs) {
        tiles.push_back({rung.name});
        weights.push_back(rung.weight);
    }
    RuleSetBuilder builder(weights, shape);
    for (std::size_t i = 0; i < rungs.size(); ++i) {
        for (const Direction direction : sidesOf(shape)) {
            builder.allow(stateAt(i), direction, stateAt(i));
            if (i > 0) builder.allow(stateAt(i), direction, stateAt(i - 1));
        }
    }
    return {.tiles = std::move(tiles),
            .rules = builder.build(),
            .terrain = true,
            .waterRungs = std::size_t(std::ranges::count(rungs, true, &Rung::isWater))};
}

}  // namespace tilewave
