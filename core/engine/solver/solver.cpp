#include "core/engine/solver/solver.h"

#include <stdexcept>

#include "core/engine/grid/box.h"
#include "core/engine/solver/plain_propagator.h"
#include "core/engine/solver/proof.h"

namespace tilewave {
namespace {

/// The choices without progress after which a proof is first sought. Each try doubles it.
constexpr std::uint64_t firstStall = 512;

Problem checked(Problem problem) {
    const Extent extent = problem.lattice.extent;
    if (extent.width < 1 || extent.height < 1 || extent.depth < 1 ||
        double(extent.width) * extent.height * extent.depth > double(maxCells))
        throw std::invalid_argument("a lattice has 1 to maxCells cells");
    if (extent.depth > 1 && !problem.rules.is3d())
        throw std::invalid_argument("a lattice with depth needs rules for 3D");
    if (problem.lattice.topology.shape() != problem.rules.shape())
        throw std::invalid_argument("the rules are for cells of another shape");
    if (problem.lattice.topology.kind == GridKind::Irregular && problem.rules.turns().empty())
        throw std::invalid_argument("irregular quads need rules with turns");
    return problem;
}

/// Whether each of the states has one of them for a partner on every side. If so, only a limit can
/// start any propagation.
bool supportEachOther(const RuleSet& rules, StateView states) {
    const auto meets = [&](const Side::Piece& piece) {
        return (states[piece.word] & piece.bits) != 0;
    };
    bool supported = countStates(states) > 0;
    for (const Direction direction : rules.directions()) {
        const Side& side = rules.side(direction);
        forEachState(states, [&](StateId state) {
            supported =
                supported && std::ranges::any_of(side.allowedPieces(side.classOf(state)), meets);
        });
    }
    return supported;
}

bool needsPlainPropagator(Method method) {
    return method.remedy == Remedy::KeepGoing || method.reach != Reach::Full;
}

}  // namespace

Solver::Solver(Problem problem, Job& job, Recorder* recorder)
    : problem_(checked(std::move(problem))),
      job_(job),
      recorder_(recorder),
      usable_(problem_.rules.weightedStates()),
      neighbours_(problem_.lattice, problem_.ignored),
      wave_(problem_.lattice.extent, usable_),
      propagator_(
          recorder != nullptr || needsPlainPropagator(problem_.method)
              ? std::make_unique<PlainPropagator>(problem_, neighbours_, wave_, job, recorder)
              : Propagator::create(problem_.rules, neighbours_, wave_, job)),
      open_(problem_, wave_),
      chooser_(problem_, neighbours_, wave_),
      repairPlan_(problem_.lattice.extent),
      budget_(problem_.budget.value_or(defaultBudget(problem_.lattice))),
      fewestOpen_(maxCells + 1) {
    for (const ConstraintFactory& make : problem_.constraints)
        propagator_->hold(*constraints_.emplace_back(make()));
    if (recorder_ != nullptr) recorder_->begin(problem_, wave_);
    try {
        start();
        conclude();
    } catch (const Cancelled&) {
        outcome_ = Outcome::Cancelled;
    }
}

Solver::~Solver() = default;

void Solver::step(const ForcedChoice& forced) {
    if (outcome_) return;
    try {
        observe(forced);
        conclude();
    } catch (const Cancelled&) {
        outcome_ = Outcome::Cancelled;
    }
}

Outcome Solver::run() {
    while (!outcome_) step();
    return *outcome_;
}

std::vector<Cell> Solver::takeChanges() {
    std::ranges::sort(changes_);
    changes_.erase(std::unique(changes_.begin(), changes_.end()), changes_.end());
    return std::exchange(changes_, {});
}

void Solver::start() {
    const auto cellCount = static_cast<Cell>(problem_.lattice.extent.cellCount());
    const bool atRest = problem_.limits.empty() && constraints_.empty() &&
                        supportEachOther(problem_.rules, usable_);
    if (!atRest && !propagator_->start(problem_.limits)) {
        lastConflict_ = propagator_->conflict();
        outcome_ = Outcome::Impossible;
        return;
    }
    for (Cell cell = 0; cell < cellCount; ++cell) {
        job_.checkpoint();
        refresh(cell);
    }
}

void Solver::observe(const ForcedChoice& forced) {
    using enum Event::Picker;
    const bool hasCell = forced.cell && !wave_.isSettled(*forced.cell);
    const Cell cell = hasCell ? *forced.cell : open_.next();
    const StateId drawn = chooser_.choose(cell);
    const bool hasState = forced.state != StateId::None && contains(wave_.at(cell), forced.state);
    const StateId state = hasState ? forced.state : drawn;
    ++choices_;
    lastChosen_ = cell;
    decisions_.push_back({wave_.trailLength(), cell, state});
    const Event::Picker picker = open_.isPrioritised() ? Repair : Order;
    note(Event::Kind::PickCell, cell, StateId::None, std::uint32_t(hasCell ? Class : picker));
    wave_.keepOnly(cell, state);
    note(Event::Kind::PickTile, cell, state, std::uint32_t(hasState ? Class : Order));

    if (propagate()) return commit();
    recover();
}

void Solver::recover() {
    if (problem_.method.remedy == Remedy::Stop) return void(outcome_ = Outcome::Stuck);
    if (problem_.method.remedy == Remedy::Restart) return restart();
    if (backtrack()) return commit();
    undoTo(0);
    if (exhaustive_)
        outcome_ = Outcome::Impossible;
    else
        repair(problem_.lattice.extent.pointOf(propagator_->conflict()));
}

void Solver::restart() {
    undoTo(0);
    decisions_.clear();
    for (Cell cell = 0; cell < problem_.lattice.extent.cellCount(); ++cell) reset(cell);
    note(Event::Kind::Restart);
    start();
}

void Solver::conclude() {
    if (!outcome_ && wave_.openCount() == 0)
        outcome_ = wave_.hasAbandoned() ? Outcome::Stuck : Outcome::Solved;
    else if (!outcome_ && choices_ >= budget_)
        outcome_ = Outcome::GaveUp;
    if (recorder_ != nullptr) recorder_->noteRest(outcome_);
}

bool Solver::propagate() {
    if (propagator_->propagate()) return true;
    lastConflict_ = propagator_->conflict();
    return false;
}

/// Undoes the newest choices until one can be banned without a contradiction.
bool Solver::backtrack() {
    while (!decisions_.empty()) {
        const Decision failed = decisions_.back();
        decisions_.pop_back();
        undoTo(failed.trailLength);
        note(Event::Kind::Undo, failed.cell, failed.state);
        wave_.remove(failed.cell, failed.state);
        note(Event::Kind::Strike, failed.cell, failed.state);
        if (propagate()) return true;
    }
    return false;
}

void Solver::undoTo(std::size_t trailLength) {
    while (wave_.trailLength() > trailLength) {
        const Cell cell = propagator_->undo();
        if (recorder_ != nullptr) recorder_->touch(cell);
        if (wave_.trailLength() >= committed_) continue;
        committed_ = wave_.trailLength();
        refresh(cell);
    }
}

/// Accepts what propagation has done. A run that repairs keeps no way back past this point.
void Solver::commit() {
    wave_.settleTrailFrom(committed_);
    if (open_.isRanked() || watched_)
        for (std::size_t entry = committed_; entry < wave_.trailLength(); ++entry)
            announce(wave_.trailCell(entry));
    committed_ = wave_.trailLength();
    if (problem_.method.remedy == Remedy::Backtrack) return;
    exhaustive_ = exhaustive_ && decisions_.empty();
    decisions_.clear();
    wave_.forgetTrail();
    committed_ = 0;
}

inline void Solver::refresh(Cell cell) {
    wave_.settle(cell);
    announce(cell);
}

inline void Solver::announce(Cell cell) {
    open_.update(cell);
    if (watched_) changes_.push_back(cell);
}

void Solver::reset(Cell cell) {
    const StateSet* limit = problem_.limits.find(cell);
    wave_.assign(cell, limit != nullptr ? *limit : usable_);
    if (recorder_ != nullptr) recorder_->touch(cell);
}

inline void Solver::note(Event::Kind kind, Cell cell, StateId state, std::uint32_t detail) {
    if (recorder_ != nullptr) [[unlikely]]
        recorder_->note({kind, Stride::None, state, cell, detail});
}

void Solver::repair(Point place) {
    ++repairs_;
    if (wave_.openCount() < fewestOpen_) {
        fewestOpen_ = wave_.openCount();
        stalledSince_ = choices_;
        stallBeforeProof_ = firstStall;
    } else if (choices_ - stalledSince_ >= stallBeforeProof_) {
        tryProof(place);
        if (outcome_) return;
    }
    reopen(place, repairPlan_.radiusAt(place));
}

/// Gives the square its first states back, and lets the cells round it narrow them again. That
/// cannot fail: what the square held before is still there to agree with them.
void Solver::reopen(Point place, int radius) {
    const Lattice& lattice = problem_.lattice;
    std::vector<Point> places = {place};
    for (const auto& constraint : constraints_)
        std::ranges::copy(constraint->twinsOf(place), std::back_inserter(places));
    const auto forEachWithin = [&](int distance, const auto& visit) {
        for (const Point centre : places)
            Box::around(lattice, centre, distance).forEachCell(lattice, visit);
    };
    forEachWithin(radius, [&](Cell cell) { reset(cell); });
    // Open cells further out were narrowed by what the square held, and would force it back.
    std::vector<Cell> reopened;
    forEachWithin(2 * radius, [&](Cell cell) {
        if (wave_.isSettled(cell)) return;
        reset(cell);
        reopened.push_back(cell);
    });

    note(Event::Kind::Reopen, lattice.extent.cellAt(place), StateId::None, radius);
    forEachWithin(2 * radius + 1, [&](Cell cell) { propagator_->revise(cell); });
    propagator_->resume();
    for (const Cell cell : reopened) refresh(cell);
    commit();
    // Filled from its rim inwards, a hole tends to end on a cell that nothing fits. Swept in
    // reading order it seldom does, which on hard tilesets is about twenty times as fast.
    open_.prioritise(reopened);
}

void Solver::tryProof(Point place) {
    const Proof proof =
        seekProof(problem_, place, std::min(stallBeforeProof_ / 4, budget_ - choices_), job_);
    stallBeforeProof_ *= 2;
    choices_ += proof.choices;
    if (proof.outcome == Outcome::GaveUp) return;
    outcome_ = proof.outcome;
    if (proof.outcome != Outcome::Solved) return;
    for (Cell cell = 0; cell < problem_.lattice.extent.cellCount(); ++cell) {
        StateSet only(usable_.size());
        insert(only, proof.solution[cell]);
        wave_.assign(cell, only);
        refresh(cell);
        if (recorder_ != nullptr) recorder_->touch(cell);
    }
    note(Event::Kind::Search);
}

}  // namespace tilewave
