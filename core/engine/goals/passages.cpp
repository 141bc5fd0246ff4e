#include "core/engine/goals/passages.h"

#include <algorithm>

#include "core/engine/rules/wang_terrains.h"

namespace tilewave {
namespace {

/// A tile of corners is the goal's if it has only those terrains. One that has colours on its sides
/// is open where it has one of them.
Passage passageByColour(const WangId& id, MaskKind kind, const std::vector<bool>& isNamed) {
    if (kind == MaskKind::Corners)
        return std::ranges::all_of(placesOf(kind), [&](int place) { return isNamed[id[place]]; })
                   ? allSides
                   : 0;
    constexpr std::array sidePlaces = {2, 6, 4, 0};  // by Direction
    Passage open = 0;
    for (const Direction side : squareSides)
        if (isNamed[id[sidePlaces[index(side)]]]) open |= bitOf(side);
    return open;
}

/// Works out from the rules by which sides a road leaves the goal's tiles.
class RoadSides {
public:
    RoadSides(const Model& model, const std::vector<Passage>& members)
        : rules_(model.rules),
          members_(members),
          others_(rules_.wordCount()),
          ground_(rules_.wordCount()) {
        for (std::size_t i = 0; i < members.size(); ++i) {
            if (members[i] != 0) continue;
            insert(others_, stateAt(i));
            if (rules_.allows(stateAt(i), Direction::East, stateAt(i)) &&
                rules_.allows(stateAt(i), Direction::South, stateAt(i)) &&
                std::ranges::count(model.tiles, model.tiles[i].name, &Tile::name) == 1)
                candidates_.push_back(stateAt(i));
        }
        // A crossroads can cover an area too, but the goal's straight road runs into it.
        for (const StateId state : candidates_)
            if (!isCrossing(state)) insert(ground_, state);
    }

    std::vector<Passage> passages() const {
        std::vector<Passage> open(members_.size());
        for (std::size_t i = 0; i < open.size(); ++i)
            for (const Direction side : rules_.directions())
                if (members_[i] != 0 && isRoad(stateAt(i), side)) open[i] |= bitOf(side);
        return open;
    }

private:
    StateView allowed(StateId state, Direction side) const {
        return rules_.side(side).allowed(state);
    }

    bool isCrossing(StateId state) const {
        const auto heavier = [&](StateId other) {
            return rules_.weights()[index(other)] > rules_.weights()[index(state)];
        };
        return std::ranges::any_of(candidates_, [&](StateId other) {
            return heavier(other) && !rules_.allows(state, Direction::East, other) &&
                   runsStraight(state, Direction::East, true, other);
        });
    }

    /// Whether a tile, of the goal's or not, fits on that side and carries on whatever is there
    /// between banks of ground.
    bool runsStraight(StateId state, Direction side, bool isMember, StateId ground) const {
        return std::ranges::any_of(listOf(allowed(state, side)), [&](StateId next) {
            const auto bank = Direction(axisOf(side) == 0 ? 2 : 0);
            return (members_[index(next)] != 0) == isMember && rules_.allows(next, side, next) &&
                   rules_.allows(next, bank, ground) && rules_.allows(next, opposite(bank), ground);
        });
    }

    /// No ground fits there, and it is not where a river leaves a bridge.
    bool isRoad(StateId state, Direction side) const {
        if (countStates(allowed(state, side)) == 0) return false;
        if (!intersects(allowed(state, side), others_)) return true;
        if (countStates(ground_) == 0 || intersects(allowed(state, side), ground_)) return false;
        const std::vector<StateId> grounds = listOf(ground_);
        const auto runsOn = [&](bool isMember) {
            return std::ranges::any_of(grounds, [&](StateId ground) {
                return runsStraight(state, side, isMember, ground);
            });
        };
        return runsOn(true) || !runsOn(false);
    }

    const RuleSet& rules_;
    const std::vector<Passage>& members_;
    StateSet others_;
    std::vector<StateId> candidates_;  // other tiles that can cover an area
    StateSet ground_;
};

}  // namespace

std::vector<Passage> passagesOf(const Model& model, const Goal& goal) {
    const auto isNamed = [&](const std::string& name) {
        return std::ranges::count(goal.tiles, name) > 0;
    };
    std::vector<Passage> members;
    for (const Tile& tile : model.tiles) members.push_back(isNamed(tile.name) ? allSides : 0);
    if (goal.byRoads && model.window == 1) members = RoadSides(model, members).passages();

    std::vector<bool> isColourNamed;
    for (const std::string& name : model.colourNames)
        isColourNamed.push_back(name != emptyTileName && isNamed(name));
    if (std::ranges::count(isColourNamed, true) == 0) return members;
    const MaskKind kind = kindOfColours(model);
    for (std::size_t i = 0; i < members.size(); ++i)
        members[i] |= passageByColour(model.wangIds[i], kind, isColourNamed);
    return members;
}

}  // namespace tilewave
