// A user's changes to a source's rules, kept apart from them so that they can be taken back.
// Only what differs from the source is held.
#pragma once

#include <map>

#include "core/engine/rules/big_tiles.h"

namespace tilewave {

struct RuleEdits {
    /// `second` stands in a forward direction from `first`.
    struct Pair {
        StateId first;
        Direction direction;
        StateId second;

        auto operator<=>(const Pair&) const = default;
    };

    std::map<StateId, double> weights;
    std::map<Pair, bool> pairs;
    std::vector<BigTile> bigTiles;  // each of which canJoin()

    bool operator==(const RuleEdits&) const = default;
    bool empty() const { return weights.empty() && pairs.empty() && bigTiles.empty(); }

    void setWeight(const Model& source, StateId state, double weight);

    /// Does nothing unless canAllow().
    void setPair(const Model& source, StateId state, Direction direction, StateId other,
                 bool allowed);
};

/// Patterns that disagree where they overlap cannot be neighbours, whatever the user would like.
bool canAllow(const Model& source, StateId state, Direction direction, StateId other);

Model edited(Model source, const RuleEdits& edits);

}  // namespace tilewave
