// The check's own reading of where a goal's tiles are open. It follows the definition in
// docs/worlds.md pair by pair, and shares no code with passages.h, which the repairs go by.
#pragma once

#include <optional>

#include "core/engine/goals/passages.h"
#include "core/engine/rules/wang_terrains.h"

namespace tilewave {

class CheckedSides {
public:
    /// Both must outlive this.
    CheckedSides(const Model& model, const Goal& goal);

    Passage of(TileId tile);

private:
    bool isNamed(StateId state) const { return isNamed_[index(state)]; }
    bool fits(StateId state, Direction side, StateId other) const {
        return model_.rules.allows(state, side, other);
    }
    bool leadsIntoStraight(StateId state, Direction side, bool isOwn, StateId banks) const;
    void findGrounds();
    bool isRoadSide(StateId state, Direction side) const;
    bool hasColourOn(TileId tile, Direction side) const;

    const Model& model_;
    const Goal& goal_;
    bool goesByRoads_;
    std::optional<MaskKind> colourKind_;  // if the goal names terrains
    std::vector<bool> isNamed_;
    std::vector<StateId> states_;
    std::vector<StateId> grounds_;
    std::vector<std::optional<Passage>> known_;
};

}  // namespace tilewave
