#include "core/engine/solver/recorder.h"

#include <utility>

namespace tilewave {
namespace {

using Kind = Event::Kind;

/// The states of `a` that `b` lacks.
StateSet without(StateView a, StateView b) {
    StateSet rest(a.begin(), a.end());
    for (std::size_t i = 0; i < rest.size(); ++i) rest[i] &= ~b[i];
    return rest;
}

}  // namespace

Trace Recorder::take() {
    Trace trace = std::move(*trace_);
    if (!isFull_) return trace;
    const std::size_t end = trace.choices.empty() ? 0 : trace.choices.back();
    trace.events.resize(end);
    std::erase(trace.choices, end);
    std::erase_if(trace.deadEnds, [&](std::size_t position) { return position > end; });
    std::erase_if(trace.entropies, [&](const Trace::Sample& at) { return at.position > end; });
    trace.outcome.reset();
    return trace;
}

void Recorder::begin(const Problem& problem, const Wave& wave) {
    wave_ = &wave;
    trace_.emplace(Trace{problem});
    shown_.emplace(problem);
    trace_->entropies.push_back({0, shown_->totalEntropy()});
    for (Cell cell = 0; cell < problem.lattice.extent.cellCount() && !isFull_; ++cell) {
        const StateSet* limit = problem.limits.find(cell);
        if (limit == nullptr) continue;
        add({.kind = Kind::Pin, .cell = cell});
        follow(cell, *limit);
        endMoment(Stride::Removal);
    }
    endMoment(Stride::Wave);
}

void Recorder::touch(Cell cell) {
    if (!isFull_) touched_.push_back(cell);
}

void Recorder::note(Event moment) {
    if (isFull_) return;
    if (moment.kind == Kind::PickCell) trace_->choices.push_back(trace_->events.size());
    add(moment);
    if (moment.kind == Kind::PickTile) touch(moment.cell);
    for (const Cell cell : std::exchange(touched_, {})) follow(cell, wave_->at(cell));
    endMoment(Stride::Wave);
}

void Recorder::noteTell(Cell cell) {
    add({.kind = Kind::Tell, .cell = cell});
}

void Recorder::noteNarrowed(Cell cell, Direction side) {
    if (isFull_) return;
    forEachState(without(shown_->at(cell), wave_->at(cell)), [&](StateId state) {
        add({Kind::Remove, Stride::Removal, state, cell, std::uint32_t(side)});
        lastRemoval_ = trace_->events.size() - 1;
    });
}

void Recorder::noteEmptied(Cell cell, Direction side) {
    if (isFull_) return;
    const StateView states = shown_->at(cell);
    StateId last = StateId::None;
    forEachState(StateSet(states.begin(), states.end()), [&](StateId state) {
        if (last != StateId::None)
            add({Kind::Remove, Stride::Removal, last, cell, std::uint32_t(side)});
        last = state;
    });
    add({Kind::DeadEnd, Stride::None, last, cell, std::uint32_t(side)});
    trace_->deadEnds.push_back(trace_->events.size());
    endMoment(Stride::Choice);
    lastRemoval_.reset();
    // The wave refused to empty it, so it gets its states back with whatever comes next.
    touch(cell);
}

void Recorder::endWave() {
    if (lastRemoval_ && !isFull_) trace_->events[*lastRemoval_].ends = Stride::Wave;
    lastRemoval_.reset();
}

void Recorder::noteRest(std::optional<Outcome> outcome) {
    if (isFull_ || (!outcome && trace_->events.empty())) return;
    trace_->outcome = outcome;
    add({outcome ? Kind::End : Kind::Rest});
    endMoment(Stride::Choice);
}

void Recorder::add(const Event& event) {
    isFull_ = isFull_ || (trace_->events.size() + 1) * sizeof(Event) +
                                 trace_->entropies.size() * 2 * sizeof(Trace::Sample) >
                             cap_;
    if (isFull_) return;
    trace_->events.push_back(event);
    shown_->flip(event);
}

void Recorder::follow(Cell cell, StateView states) {
    const StateSet lost = without(shown_->at(cell), states);
    forEachState(without(states, shown_->at(cell)),
                 [&](StateId state) { add({Kind::Restore, Stride::None, state, cell}); });
    forEachState(lost, [&](StateId state) { add({Kind::Drop, Stride::None, state, cell}); });
}

void Recorder::endMoment(Stride stride) {
    if (isFull_ || trace_->events.empty()) return;
    trace_->events.back().ends = stride;
    if (stride != Stride::Choice) return;
    shown_->measure();
    trace_->entropies.push_back({trace_->events.size(), shown_->totalEntropy()});
}

}  // namespace tilewave
