#include "core/engine/rules/rule_edits.h"

#include "core/engine/rules/rim.h"

namespace tilewave {

void RuleEdits::setWeight(const Model& source, StateId state, double weight) {
    if (weight == source.rules.givenWeight(state))
        weights.erase(state);
    else
        weights[state] = weight;
}

void RuleEdits::setPair(const Model& source, StateId state, Direction direction, StateId other,
                        bool allowed) {
    const Pair pair = isForward(direction) ? Pair{state, direction, other}
                                           : Pair{other, opposite(direction), state};
    if (allowed == source.rules.allows(state, direction, other))
        pairs.erase(pair);
    else if (canAllow(source, state, direction, other))
        pairs[pair] = allowed;
}

bool canAllow(const Model& source, StateId state, Direction direction, StateId other) {
    return source.window == 1 || source.rules.allows(state, direction, other);
}

Model edited(Model source, const RuleEdits& edits) {
    if (edits.empty()) return source;
    RuleSetBuilder builder(source.rules);
    for (const auto& [state, weight] : edits.weights) builder.setWeight(state, weight);
    for (const auto& [pair, allowed] : edits.pairs)
        builder.allow(pair.first, pair.direction, pair.second, allowed);
    source.rules = builder.build();
    for (const BigTile& big : edits.bigTiles) join(source, big);
    for (RimPart& part : source.rim)
        for (const Direction side : source.rules.directions())
            if (part.beyond != StateId::None && part.towards == stepTowards(side))
                part = rimFacing(source.rules, side, part.beyond);
    return source;
}

}  // namespace tilewave
