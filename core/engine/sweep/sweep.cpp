#include "core/engine/sweep/sweep.h"

#include <condition_variable>
#include <mutex>

#include "core/engine/rules/diagnosis.h"
#include "core/engine/sweep/block_plan.h"
#include "core/engine/sweep/block_solver.h"
#include "core/engine/sweep/numbered_sets.h"
#include "core/engine/sweep/word_sets.h"
#include "core/engine/work/parallel.h"

namespace tilewave {
namespace {

constexpr int triesAtABlock = 3;

class Sweep {
public:
    Sweep(const Problem& problem, const StateSet& inner, const BlockPlan& plan, Job& job,
          const SweepWatcher& watcher)
        : problem_(problem),
          job_(job),
          watcher_(watcher),
          inner_(inner),
          plan_(plan),
          states_(problem.lattice.extent, StateId::None),
          reports_(plan_.blocks()),
          rows_(plan_.blocks().height) {}

    std::optional<Swept> run() {
        const auto abreast =
            unsigned(std::min((plan_.blocks().width + 1) / 2, plan_.blocks().height));
        runOnThreads(std::min(threadCount(job_.threads()), abreast), [this] {
            try {
                problem_.rules.isHexagonal() ? workOn<hexagonSides.size()>()
                                             : workOn<squareSides.size()>();
            } catch (...) {
                finish({}, {});
                throw;
            }
        });
        return hasFailed_ ? std::nullopt : std::optional(tally());
    }

private:
    struct Row {
        int solved = 0;
        bool isTaken = false;
    };

    template <std::size_t Sides>
    void workOn() {
        problem_.rules.wordCount() == 1 ? work<WordSets<Sides>>() : work<NumberedSets<Sides>>();
    }

    template <typename Sets>
    void work() {
        BlockSolver<Sets> solver(problem_, inner_, states_, job_);
        while (const std::optional<Point> block = take()) {
            BlockReport report{.reach = firstReachAt(*block)};
            for (int trial = 0; trial < triesAtABlock && !report.isSolved; ++trial) {
                const BlockReport spent = report;
                report =
                    solver.solve(plan_.cellsOf(*block), plan_.windowOf(*block), spent.reach,
                                 hashOf(problem_.seed + goldenStep * trial, block->x, block->y));
                report.choices += spent.choices;
                report.repairs += spent.repairs;
            }
            finish(*block, report);
        }
    }

    /// The reach that a neighbouring block needed, less a little so that one bad place is
    /// forgotten.
    std::size_t firstReachAt(Point block) const {
        if (block == Point()) return shortestReach;
        const BlockReport& before = reports_.at(block - (block.x > 0 ? Point{1, 0} : Point{0, 1}));
        return before.repairs > 1 ? before.reach
                                  : std::max(shortestReach, before.reach - before.reach / 8);
    }

    /// Waits for a block whose turn has come. Returns nothing once no block is left.
    std::optional<Point> take() {
        const Extent blocks = plan_.blocks();
        std::unique_lock lock(mutex_);
        for (;; woken_.wait(lock)) {
            if (hasFailed_ || isSpent() || rows_.back().solved == blocks.width) return std::nullopt;
            // The lowest block goes first, or the last rows would be left to one thread.
            for (int y = blocks.height - 1; y >= 0; --y) {
                Row& row = rows_[y];
                if (row.isTaken || row.solved == blocks.width ||
                    (y > 0 && rows_[y - 1].solved < std::min(row.solved + 2, blocks.width)))
                    continue;
                row.isTaken = true;
                return Point{row.solved, y};
            }
        }
    }

    void finish(Point block, const BlockReport& report) {
        const std::scoped_lock lock(mutex_);
        woken_.notify_all();
        hasFailed_ = hasFailed_ || !report.isSolved;
        if (hasFailed_) return;
        reports_.at(block) = report;
        rows_[block.y] = {block.x + 1, false};
        for (; paid_ < reports_.values().size() && reports_[paid_].isSolved; ++paid_)
            spent_ += reports_[paid_].choices;
        job_.publish(++solved_, plan_.blocks().cellCount());
        if (watcher_) watcher_(plan_.windowOf(block), states_);
    }

    bool isSpent() const { return spent_ > problem_.budget.value_or(UINT64_MAX); }

    /// The budget is spent on the blocks in reading order, however they were really solved.
    Swept tally() {
        Swept swept{std::move(states_)};
        const std::uint64_t budget = problem_.budget.value_or(UINT64_MAX);
        forEachPoint(plan_.blocks(), [&](Point block) {
            const BlockReport& report = reports_.at(block);
            swept.isWithinBudget = swept.isWithinBudget && report.choices <= budget - swept.choices;
            if (!swept.isWithinBudget)
                return plan_.cellsOf(block).forEachCell(
                    problem_.lattice, [&](Cell cell) { swept.states[cell] = StateId::None; });
            swept.choices += report.choices;
            swept.repairs += report.repairs;
        });
        return swept;
    }

    const Problem& problem_;
    Job& job_;
    const SweepWatcher& watcher_;
    const StateSet& inner_;
    BlockPlan plan_;
    Grid<StateId> states_;
    Grid<BlockReport> reports_;

    std::mutex mutex_;
    std::condition_variable woken_;
    std::vector<Row> rows_;
    std::size_t solved_ = 0;
    Cell paid_ = 0;            // the blocks before this one, in reading order, are solved
    std::uint64_t spent_ = 0;  // their choices
    bool hasFailed_ = false;
};

}  // namespace

std::optional<Swept> sweep(const Problem& problem, Job& job, const SweepWatcher& watcher) {
    const StateSet inner = innerStates(problem.rules, job);
    if (countStates(inner) == 0) return std::nullopt;
    const BlockPlan plan = BlockPlan::finest(problem.lattice.extent);
    std::optional<Swept> swept = Sweep(problem, inner, plan, job, watcher).run();
    if (swept || plan.blocks() == Extent()) return swept;
    return Sweep(problem, inner, BlockPlan::whole(problem.lattice.extent), job, watcher).run();
}

}  // namespace tilewave
