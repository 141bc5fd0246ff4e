#include "core/engine/rules/turning.h"

#include <map>

#include "core/engine/rules/orientation.h"

namespace tilewave {

RuleSet withTurns(const Model& model) {
    std::map<Tile, StateId> states;
    for (std::size_t i = 0; i < model.tiles.size(); ++i) states[model.tiles[i]] = stateAt(i);
    std::vector<StateId> turns;
    for (const Tile& tile : model.tiles) {
        // A symmetrical tile has only its first one or two turns, which then repeat.
        const int first = tile.variant - turnsOf(tile.variant);
        int period = 0;
        while (period < 4 && states.contains({tile.name, first + period})) ++period;
        const StateId own = stateAt(turns.size());
        const bool goesRound = turnsOf(tile.variant) < period && period != 3 && states[tile] == own;
        turns.push_back(
            goesRound ? states[{tile.name, first + turnsOf(compose(tile.variant, 1)) % period}]
                      : own);
    }
    RuleSetBuilder builder(model.rules);
    builder.setTurns(std::move(turns));
    return builder.build();
}

}  // namespace tilewave
