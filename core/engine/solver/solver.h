// Wave Function Collapse, one choice at a time: observe a cell, propagate, and recover from any
// contradiction. Between steps every cell's states agree with its neighbours'. How the steps are
// grouped in time has no effect on the result.
#pragma once

#include "core/engine/solver/chooser.h"
#include "core/engine/solver/open_cells.h"
#include "core/engine/solver/propagator.h"
#include "core/engine/solver/repair_plan.h"
#include "core/engine/solver/trace.h"

namespace tilewave {

class Recorder;

/// A cell or a state that the caller chooses in the solver's place. A cell that is not open is
/// ignored, and so is a state that the cell lacks.
struct ForcedChoice {
    std::optional<Cell> cell{};
    StateId state = StateId::None;

    bool operator==(const ForcedChoice&) const = default;
};

class Solver {
public:
    /// Applies the limits and propagates, which may already settle the outcome. The job, which
    /// can cancel the work, and any recorder must outlive this. Throws std::invalid_argument for a
    /// lattice that is empty, has more than maxCells, or has more axes than the rules.
    Solver(Problem problem, Job& job, Recorder* recorder = nullptr);

    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    /// Makes one choice, unless there is an outcome.
    void step(const ForcedChoice& forced = {});

    /// Steps until there is an outcome.
    Outcome run();

    std::optional<Outcome> outcome() const { return outcome_; }
    const Problem& problem() const { return problem_; }
    const Wave& wave() const { return wave_; }

    std::uint64_t choices() const { return choices_; }
    std::uint64_t repairs() const { return repairs_; }
    std::optional<Cell> lastChosen() const { return lastChosen_; }

    /// Where the latest contradiction was.
    std::optional<Cell> lastConflict() const { return lastConflict_; }

    /// From now on, notes each cell that changes.
    void startWatching() { watched_ = true; }

    /// The cells that have changed since this was last asked, in rising order.
    std::vector<Cell> takeChanges();

private:
    struct Decision {
        std::size_t trailLength;
        Cell cell;
        StateId state;
    };

    void start();
    void observe(const ForcedChoice& forced);
    void recover();
    void restart();
    void conclude();

    bool propagate();
    bool backtrack();
    void undoTo(std::size_t trailLength);
    void commit();
    void refresh(Cell cell);
    void announce(Cell cell);
    void reset(Cell cell);
    void note(Event::Kind kind, Cell cell = 0, StateId state = StateId::None,
              std::uint32_t detail = 0);

    void repair(Point place);
    void reopen(Point place, int radius);
    void tryProof(Point place);

    Problem problem_;
    Job& job_;
    Recorder* recorder_;
    StateSet usable_;  // the states of a cell that has no limit
    NeighbourTable neighbours_;
    Wave wave_;
    std::vector<std::unique_ptr<Constraint>> constraints_;
    std::unique_ptr<Propagator> propagator_;
    OpenCells open_;
    Chooser chooser_;
    RepairPlan repairPlan_;

    std::vector<Decision> decisions_;
    std::size_t committed_ = 0;  // trail entries whose cells have been refreshed
    bool exhaustive_ = true;     // every choice so far can still be undone

    std::uint64_t budget_;
    std::uint64_t choices_ = 0;
    std::uint64_t repairs_ = 0;

    // Repairs have stalled when the fewest open cells at any dead end stops falling.
    std::size_t fewestOpen_;
    std::uint64_t stalledSince_ = 0;
    std::uint64_t stallBeforeProof_ = 0;

    std::optional<Outcome> outcome_;
    std::optional<Cell> lastChosen_;
    std::optional<Cell> lastConflict_;
    bool watched_ = false;
    std::vector<Cell> changes_;
};

}  // namespace tilewave
