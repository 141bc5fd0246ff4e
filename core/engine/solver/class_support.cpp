#include "core/engine/solver/class_support.h"

#include <algorithm>
#include <utility>

namespace tilewave {

ClassSupport::ClassSupport(RuleSet rules)
    : rules_(std::move(rules)),
      states_(rules_.wordCount()),
      lostSet_(rules_.wordCount()),
      visited_(rules_.stateCount()) {
    keep_.fill(states_);
}

void ClassSupport::load(StateView states) {
    lost_.clear();
    if (std::ranges::equal(states, states_)) return;
    std::ranges::copy(states, states_.begin());
    left_.clear();
    complete_.fill(false);
}

void ClassSupport::load(StateView states, StateView before) {
    load(states);
    for (std::size_t i = 0; i < states.size(); ++i) lostSet_[i] = before[i] & ~states[i];
    // A lost state costs about twice as much as one that is left: its class must be searched.
    if (countStates(lostSet_) * 2 < countStates(states)) list(lostSet_, lost_);
}

const Word* ClassSupport::keep(Direction direction) {
    const Side& side = rules_.side(direction);
    StateSet& keep = keep_[index(direction)];
    if (complete_[index(direction)]) return keep.data();
    ++visit_;
    if (!lost_.empty() && side.disjoint()) {
        strikeLost(side, keep);
    } else {
        gatherAllowed(side, keep);
        complete_[index(direction)] = true;
    }
    return keep.data();
}

void ClassSupport::list(StateView states, std::vector<StateId>& into) {
    forEachState(states, [&](StateId state) { into.push_back(state); });
}

void ClassSupport::gatherAllowed(const Side& side, StateSet& keep) {
    if (left_.empty()) list(states_, left_);
    std::ranges::fill(keep, 0);
    for (const StateId state : left_) {
        const Side::ClassId id = side.classOf(state);
        if (!firstVisit(id)) continue;
        for (const Side::Piece& piece : side.allowedPieces(id)) keep[piece.word] |= piece.bits;
    }
}

void ClassSupport::strikeLost(const Side& side, StateSet& keep) {
    std::ranges::fill(keep, ~Word(0));
    const auto remains = [&](const Side::Piece& piece) {
        return (states_[piece.word] & piece.bits) != 0;
    };
    for (const StateId state : lost_) {
        const Side::ClassId id = side.classOf(state);
        if (!firstVisit(id) || std::ranges::any_of(side.memberPieces(id), remains)) continue;
        for (const Side::Piece& piece : side.allowedPieces(id)) keep[piece.word] &= ~piece.bits;
    }
}

bool ClassSupport::firstVisit(Side::ClassId id) {
    return std::exchange(visited_[id], visit_) != visit_;
}

}  // namespace tilewave
