#include "core/engine/rules/neighbour_list.h"

namespace tilewave {

Model compileNeighbourList(const std::vector<SymmetricTile>& tiles,
                           const std::vector<NeighbourPair>& pairs) {
    std::vector<Tile> variants;
    std::vector<double> weights;
    std::vector<std::size_t> firstState;
    for (const SymmetricTile& tile : tiles) {
        firstState.push_back(variants.size());
        for (int variant = 0; variant < variantCount(tile.symmetry); ++variant) {
            variants.push_back({tile.name, variant});
            weights.push_back(tile.weight);
        }
    }

    RuleSetBuilder builder(weights);
    for (int way = 0; way < orientationCount; ++way) {
        const auto stateOf = [&](TileVariant placed) {
            return stateAt(firstState[placed.tile] + lowestVariant(tiles[placed.tile].symmetry,
                                                                   compose(placed.variant, way)));
        };
        const Direction right = oriented(Direction::East, way);
        for (const NeighbourPair& pair : pairs)
            builder.allow(stateOf(pair.left), right, stateOf(pair.right));
    }
    return {.tiles = std::move(variants), .rules = builder.build()};
}

}  // namespace tilewave
