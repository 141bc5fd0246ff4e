// Solves one block of a sweep in reading order. Dead ends are met as the Solver meets them: the
// choice is struck, and if that fails too a square is reopened. Where they are common, the wave's
// reach grows.
#pragma once

#include <climits>

#include "core/engine/solver/chooser.h"
#include "core/engine/solver/repair_plan.h"
#include "core/engine/sweep/block_wave.h"
#include "core/engine/work/job.h"
#include "core/engine/work/processor.h"

namespace tilewave {

inline constexpr std::size_t shortestReach = 2;

/// Past this, following larger sets costs more than the dead ends that it saves.
inline constexpr std::size_t longestReach = 48;

struct BlockReport {
    bool isSolved = false;
    std::size_t reach = shortestReach;  // the reach that the block ended with
    std::uint64_t choices = 0;
    std::uint64_t repairs = 0;
};

template <typename Sets>
class BlockSolver {
public:
    /// `inner` are the states that a cell starts with where no limit is near. The arguments must
    /// outlive this.
    BlockSolver(const Problem& problem, const StateSet& inner, Grid<StateId>& states,
                const Job& job)
        : problem_(problem), inner_(inner), states_(states), job_(job), sets_(problem.rules) {}

    /// Gives the block's cells their states, unless it fails. `window` is as in BlockPlan. Throws
    /// Cancelled.
    BlockReport solve(const Box& block, const Box& window, std::size_t reach, std::uint64_t seed) {
        begin(block, window);
        report_ = {.reach = reach};
        random_ = Random(seed);
        report_.isSolved = load() && sweep();
        if (report_.isSolved) store();
        return report_;
    }

private:
    using Set = typename Sets::Set;

    // Points are counted from the window's corner.
    Cell cellOf(Point point) const { return states_.extent().cellAt(window_.origin + point); }
    Box around(Point centre, int radius) const {
        return Box::around({window_.extent, {}}, centre, radius);
    }

    /// The cells of a row that are finished once the block is.
    int endOfRow(int y) const {
        return y < first_.y ? window_.extent.width : (y < end_.y ? end_.x : 0);
    }

    void begin(const Box& block, const Box& window) {
        window_ = window;
        first_ = block.origin - window.origin;
        end_ = first_ + Point{block.extent.width, block.extent.height};
        wave_.resize(window.extent, problem_.lattice.topology.from(window.origin));
        plan_ = RepairPlan(window.extent);
        patience_ = 0;
        row_ = furthest_ = 0;
        hasLimits_ = false;
        if (!problem_.limits.empty())
            forEachPoint(window.extent, [&](Point at) {
                hasLimits_ = hasLimits_ || problem_.limits.find(cellOf(at)) != nullptr;
            });
        sets_.trim();
        start_ = sets_.of(hasLimits_ ? problem_.rules.weightedStates() : inner_);
    }

    Set startAt(Point point) {
        const StateSet* limit = hasLimits_ ? problem_.limits.find(cellOf(point)) : nullptr;
        return limit != nullptr ? sets_.of(*limit) : start_;
    }

    bool load() {
        // Finished cells with none but finished ones beside them have nothing to tell.
        const int top = std::max(0, first_.y - 1);
        for (int y = 0; y < window_.extent.height; ++y) {
            const StateId* row = &states_[cellOf({0, y})];
            Set* sets = &wave_[wave_.slotOf({0, y})];
            for (int x = 0; x < window_.extent.width; ++x)
                sets[x] = row[x] == StateId::None ? startAt({x, y}) : Sets::only(row[x]);
        }
        std::vector<Box> unheard = {
            {{0, top}, {window_.extent.width, window_.extent.height - top}}};
        due_ = INT_MAX;
        return atFullWidth([&] { return wave_.revise(unheard, report_.reach); }) || reopen(unheard);
    }

    void store() {
        for (int y = 0; y < end_.y; ++y) {
            StateId* row = &states_[cellOf({0, y})];
            const Set* sets = &wave_[wave_.slotOf({0, y})];
            for (int x = 0, end = endOfRow(y); x < end; ++x) row[x] = Sets::stateOf(sets[x]);
        }
    }

    bool sweep() {
        const bool isPlain = !problem_.guide && problem_.coherence == noCoherence;
        for (row_ = 0; row_ < end_.y;) {
            job_.checkpoint();
            const bool isThrough = isPlain ? atFullWidth([this] { return sweepRow<true>(); })
                                           : atFullWidth([this] { return sweepRow<false>(); });
            if (isThrough)
                ++row_;
            else if (!repair())
                return false;
        }
        return true;
    }

    /// False at a dead end, which is then at `due_`.
    template <bool IsPlain>
    bool sweepRow() {
        const int begin = wave_.slotOf({0, row_});
        const int end = begin + endOfRow(row_);
        const std::size_t reach = report_.reach;
        Random random = random_;
        std::uint64_t choices = 0;
        int slot = begin;
        while (slot < end) {
            if (sets_.isOpen(wave_[slot])) {
                ++choices;
                const auto number = std::uint32_t(random.next() >> 32U);
                const StateId state = IsPlain ? sets_.draw(wave_[slot], number)
                                              : drawGuided({slot - begin, row_}, number);
                if (!wave_.decide(slot, state, reach)) [[unlikely]] {
                    if (wave_.strike(slot, state, reach)) continue;
                    break;
                }
            }
            ++slot;
        }
        random_ = random;
        report_.choices += choices;
        due_ = slot;
        return slot == end;
    }

    StateId drawGuided(Point point, std::uint32_t random) {
        const int slot = wave_.slotOf(point);
        std::array<std::size_t, Sets::sides> beside{};
        const Cell cell = cellOf(point);
        const auto& cellSteps = cellSteps_[wave_.isPushed(slot)];
        // Were only the decided neighbours to pull, everything would lean the way of the sweep.
        const bool guesses = problem_.guide && problem_.guide->namesStates;
        for (std::size_t side = 0; side < beside.size(); ++side) {
            const Set next = wave_[slot + wave_.stepsFrom(slot)[side]];
            beside[side] = SIZE_MAX;
            if (sets_.sizeOf(next) == 1)
                beside[side] = likenessOf(problem_, Sets::stateOf(next));
            else if (guesses && next != 0)
                beside[side] = problem_.guide->tableOf[cell + cellSteps[side]];
        }
        const std::span<const Weight> weights = weightsAt(problem_, cell);
        std::uint64_t total = 0;
        std::size_t count = 0;
        sets_.forEach(wave_[slot], [&](StateId state) {
            const Weight weight = std::max<Weight>(1, weights[index(state)]);
            total += weight * favours_[std::ranges::count(beside, likenessOf(problem_, state))];
            sums_[count++] = {total, state};
        });
        std::size_t passed = 0;
        for (const std::uint64_t drawn = shareOf(total, random); count-- > 0;)
            passed += std::size_t(sums_[count].first <= drawn);
        return sums_[passed].second;
    }

    /// What coherence multiplies a weight by, in 256ths, for each number of alike neighbours.
    static std::array<std::uint64_t, Sets::sides + 1> favoursOf(const Problem& problem) {
        std::array<std::uint64_t, Sets::sides + 1> favours = {256};
        for (std::size_t i = 1; i < favours.size(); ++i)
            favours[i] = favouredOnce(problem, favours[i - 1]);
        return favours;
    }

    bool repair() {
        constexpr std::size_t cellsThatPayForOne = 100;
        const std::size_t done = std::size_t(std::max(0, row_ - first_.y)) * (end_.x - first_.x);
        if (report_.repairs % 4 == 3 && report_.repairs > 2 + done / cellsThatPayForOne &&
            report_.reach < longestReach)
            report_.reach += report_.reach / 2;
        // Patience is measured from the last time that the sweep got further.
        if (row_ > furthest_) {
            furthest_ = row_;
            patience_ = report_.repairs;
        }
        std::vector<Box> unheard;
        return reopen(unheard);
    }

    /// Gives up squares round the conflict until what is left is no dead end.
    bool reopen(std::vector<Box>& unheard) {
        do {
            job_.checkpoint();
            if (++report_.repairs > patience_ + 200 + window_.extent.width) return false;
            const Point place = wave_.conflict();
            const int radius = plan_.radiusAt(place);
            reset(around(place, 2 * radius), false);
            reset(around(place, radius), true);
            row_ = std::min(row_, around(place, 2 * radius).origin.y);
            unheard.push_back(around(place, 2 * radius + 1));
        } while (!wave_.revise(unheard, report_.reach));
        return true;
    }

    /// Gives the box's open cells their first states back, and its decided ones too if asked.
    void reset(const Box& box, bool alsoDecided) {
        forEachPoint(box.extent, [&](Point inside) {
            const Point at = box.origin + inside;
            const bool isRim = (at.x == 0 && window_.origin.x > 0) ||
                               (at.y == 0 && window_.origin.y > 0) ||
                               (at.x == window_.extent.width - 1 && at.x >= end_.x);
            if (isRim && states_[cellOf(at)] != StateId::None) return;
            const int slot = wave_.slotOf(at);
            // A cell that is not yet due was only forced, perhaps by what is being given up.
            if (alsoDecided || sets_.isOpen(wave_[slot]) || at.x >= endOfRow(at.y) || slot >= due_)
                wave_[slot] = startAt(at);
        });
    }

    const Problem& problem_;
    const StateSet& inner_;
    Grid<StateId>& states_;
    const Job& job_;
    Sets sets_;
    BlockWave<Sets> wave_{sets_};
    std::array<typename BlockWave<Sets>::Steps, 2> cellSteps_ =
        BlockWave<Sets>::stepsOn(problem_.lattice.topology, states_.width());
    std::array<std::uint64_t, Sets::sides + 1> favours_ = favoursOf(problem_);
    std::vector<std::pair<std::uint64_t, StateId>> sums_{problem_.rules.stateCount()};

    Box window_;
    Point first_;  // the block's first corner
    Point end_;
    bool hasLimits_ = false;
    Set start_ = 0;

    int row_ = 0;
    int due_ = 0;  // the slot that is to be decided next
    int furthest_ = 0;
    std::uint64_t patience_ = 0;
    Random random_{0};
    RepairPlan plan_{{}};
    BlockReport report_;
};

}  // namespace tilewave
