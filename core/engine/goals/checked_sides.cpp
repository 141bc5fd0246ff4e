#include "core/engine/goals/checked_sides.h"

#include <algorithm>

namespace tilewave {

CheckedSides::CheckedSides(const Model& model, const Goal& goal)
    : model_(model),
      goal_(goal),
      goesByRoads_(goal.byRoads && model.window == 1),
      known_(model.tiles.size()) {
    for (const Tile& tile : model.tiles) {
        states_.push_back(stateAt(isNamed_.size()));
        isNamed_.push_back(std::ranges::find(goal.tiles, tile.name) != goal.tiles.end());
    }
    if (std::ranges::find_first_of(model.colourNames, goal.tiles) != model.colourNames.end())
        colourKind_ = kindOfColours(model);
    if (goesByRoads_) findGrounds();
}

Passage CheckedSides::of(TileId tile) {
    if (tile == TileId::None) return 0;
    std::optional<Passage>& known = known_[index(tile)];
    if (known) return *known;
    const StateId state = stateAt(index(tile));
    Passage open = 0;
    for (const Direction side : allDirections)
        if ((isNamed(state) && (!goesByRoads_ || isRoadSide(state, side))) ||
            hasColourOn(tile, side))
            open |= bitOf(side);
    known = open;
    return open;
}

/// Whether a tile that repeats in that direction, between those banks, fits on that side.
bool CheckedSides::leadsIntoStraight(StateId state, Direction side, bool isOwn,
                                     StateId banks) const {
    const Direction left = axisOf(side) == 0 ? Direction::North : Direction::West;
    return std::ranges::any_of(states_, [&](StateId next) {
        return isNamed(next) == isOwn && fits(state, side, next) && fits(next, side, next) &&
               fits(next, left, banks) && fits(next, opposite(left), banks);
    });
}

/// Plain ground has one variant and covers an area, and is no crossroads in a commoner ground.
void CheckedSides::findGrounds() {
    std::vector<StateId> covers;
    for (const StateId state : states_)
        if (!isNamed(state) && fits(state, Direction::West, state) &&
            fits(state, Direction::North, state) &&
            std::ranges::count(model_.tiles, model_.tiles[index(state)].name, &Tile::name) == 1)
            covers.push_back(state);
    const std::span<const Weight> weights = model_.rules.weights();
    std::ranges::copy_if(covers, std::back_inserter(grounds_), [&](StateId state) {
        return std::ranges::none_of(covers, [&](StateId round) {
            return weights[index(round)] > weights[index(state)] &&
                   !fits(round, Direction::West, state) &&
                   leadsIntoStraight(state, Direction::East, true, round);
        });
    });
}

bool CheckedSides::isRoadSide(StateId state, Direction side) const {
    if (!model_.rules.has(side)) return false;
    bool meetsOwn = false;
    bool meetsOther = false;
    for (const StateId next : states_)
        if (fits(state, side, next)) (isNamed(next) ? meetsOwn : meetsOther) = true;
    if (!meetsOther) return meetsOwn;
    bool leadsIntoRoad = false;
    bool leadsIntoRiver = false;
    for (const StateId ground : grounds_) {
        if (fits(state, side, ground)) return false;
        leadsIntoRoad = leadsIntoRoad || leadsIntoStraight(state, side, true, ground);
        leadsIntoRiver = leadsIntoRiver || leadsIntoStraight(state, side, false, ground);
    }
    return !grounds_.empty() && (leadsIntoRoad || !leadsIntoRiver);
}

bool CheckedSides::hasColourOn(TileId tile, Direction side) const {
    if (!colourKind_) return false;
    // A Wang id runs clockwise from the north side, so its corners are at the odd places.
    const auto isWanted = [&](int place) {
        const std::string& name = model_.colourNames[model_.wangIds[index(tile)][place]];
        return name != emptyTileName && std::ranges::count(goal_.tiles, name) > 0;
    };
    if (colourKind_ == MaskKind::Corners)
        return isWanted(1) && isWanted(3) && isWanted(5) && isWanted(7);
    const Point step = stepTowards(side);
    return axisOf(side) < 2 && isWanted(step.x != 0 ? 4 - 2 * step.x : 2 + 2 * step.y);
}

}  // namespace tilewave
