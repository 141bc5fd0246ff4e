#include "core/engine/solver/plain_propagator.h"

namespace tilewave {

PlainPropagator::PlainPropagator(const Problem& problem, const NeighbourTable& neighbours,
                                 Wave& wave, const Job& job, Recorder* recorder)
    : Propagator(wave, job),
      problem_(problem),
      neighbours_(neighbours),
      recorder_(recorder),
      support_(problem.rules) {}

bool PlainPropagator::propagateRules() {
    while (true) {
        if (recorder_ != nullptr) recorder_->endWave();
        if (!wave_.hasPending()) return true;
        for (std::size_t left = wave_.pendingCount(); left > 0; --left) {
            job_.checkpoint();
            const Cell cell = wave_.takePending().cell;
            if (recorder_ != nullptr) recorder_->noteTell(cell);
            if (!narrowNeighbours(cell, true)) return false;
        }
    }
}

bool PlainPropagator::survivesEmptying(Cell cell, Direction side) {
    conflict_ = cell;
    if (recorder_ != nullptr) recorder_->noteEmptied(cell, side);
    if (problem_.method.remedy != Remedy::KeepGoing) return false;
    wave_.abandon(cell);
    if (recorder_ != nullptr) recorder_->note({.kind = Event::Kind::Abandon, .cell = cell});
    return true;
}

bool PlainPropagator::narrowNeighbours(Cell cell, bool skipSettled) {
    if (wave_.isAbandoned(cell)) return true;
    if (problem_.method.reach == Reach::Neighbours && onlyState(wave_.at(cell)) == StateId::None)
        return true;
    support_.load(wave_.at(cell));
    for (const Direction direction : problem_.rules.directions()) {
        const Cell next = neighbours_(cell, direction);
        if (next == NeighbourTable::none || wave_.isAbandoned(next) ||
            (skipSettled && wave_.isSettled(next)))
            continue;
        const Direction back = neighbours_.back(cell, direction);
        if (back != opposite(direction))
            problem_.rules.gatherAllowedAcross(wave_.at(cell), direction, back, across_);
        if (!wave_.narrow(
                next, back == opposite(direction) ? support_.keep(direction) : across_.data())) {
            if (!survivesEmptying(next, back)) return false;
        } else if (recorder_ != nullptr) {
            recorder_->noteNarrowed(next, back);
        }
    }
    return true;
}

}  // namespace tilewave
