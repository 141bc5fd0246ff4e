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

/// A block that `IsEnclosed` has finished cells all round it, which stay. It replaces its own
/// cells' states, is read in a turn that the seed chooses, and may reach across an edge that wraps.
template <typename Sets, bool IsEnclosed = false>
class BlockSolver {
public:
    /// `inner` are the states that a cell starts with where no limit is near. The arguments must
    /// outlive this.
    BlockSolver(const Problem& problem, const StateSet& inner, Grid<StateId>& states,
                const Job& job)
        : problem_(problem), inner_(inner), states_(states), job_(job), sets_(problem.rules) {}

    /// Gives the block's cells their states, unless it fails. `window` is as in BlockPlan, or the
    /// enclosed block with the cells round it. Throws Cancelled.
    BlockReport solve(const Box& block, const Box& window, std::size_t reach, std::uint64_t seed) {
        begin(block, window, IsEnclosed ? BlockTurn::drawn(scramble(seed)) : BlockTurn());
        report_ = {.reach = reach};
        random_ = Random(seed);
        report_.isSolved = load() && sweep();
        if (report_.isSolved) store();
        return report_;
    }

private:
    using Set = typename Sets::Set;

    using BlockCells = BlockWave<Sets, IsEnclosed>;

    // Points are counted from the window's corner, as the turn sees them.
    Cell cellOf(Point point) const {
        if constexpr (IsEnclosed) return cellOfSlot_[wave_.slotOf(point)];
        return states_.extent().cellAt(window_.origin + point);
    }
    bool isInBlock(Point at) const {
        return at.x >= first_.x && at.x < end_.x && at.y >= first_.y && at.y < end_.y;
    }
    Box around(Point centre, int radius) const {
        return Box::around({window_.extent, {}}, centre, radius);
    }

    /// The cells of a row that are finished once the block is.
    int endOfRow(int y) const {
        return y < first_.y ? window_.extent.width : (y < end_.y ? end_.x : 0);
    }

    void begin(const Box& block, const Box& window, BlockTurn turn) {
        window_ = {window.origin, turn.seen(window.extent)};
        const Point corner = turn.placeOf({}, window.extent);
        const Point first = block.origin - window.origin;
        const Point one = turn.seen(first - corner);
        const Point other =
            turn.seen(first + Point{block.extent.width - 1, block.extent.height - 1} - corner);
        first_ = {std::min(one.x, other.x), std::min(one.y, other.y)};
        end_ = {std::max(one.x, other.x) + 1, std::max(one.y, other.y) + 1};
        wave_.resize(window.extent, problem_.lattice.topology.from(window.origin), turn);
        if constexpr (IsEnclosed) {
            cellOfSlot_.resize(wave_.slotOf({0, window_.extent.height}));
            forEachPoint(window_.extent, [&](Point at) {
                cellOfSlot_[wave_.slotOf(at)] =
                    window.cellAt(problem_.lattice, turn.placeOf(at, window.extent));
            });
        }
        plan_ = RepairPlan(window_.extent);
        patience_ = 0;
        row_ = furthest_ = 0;
        hasLimits_ = false;
        if (!problem_.limits.empty())
            forEachPoint(window_.extent, [&](Point at) {
                hasLimits_ = hasLimits_ || problem_.limits.find(cellOf(at)) != nullptr;
            });
        sets_.trim();
        start_ = sets_.of(hasLimits_ ? problem_.rules.weightedStates() : inner_);
    }

    Set startAt(Point point) {
        const StateSet* limit = hasLimits_ ? problem_.limits.find(cellOf(point)) : nullptr;
        return limit != nullptr ? sets_.of(*limit) : start_;
    }

    void readWindow() {
        if constexpr (IsEnclosed)
            return forEachPoint(window_.extent, [&](Point at) {
                wave_[wave_.slotOf(at)] =
                    isInBlock(at) ? startAt(at) : Sets::only(states_[cellOf(at)]);
            });
        for (int y = 0; y < window_.extent.height; ++y) {
            const StateId* row = &states_[cellOf({0, y})];
            Set* sets = &wave_[wave_.slotOf({0, y})];
            for (int x = 0; x < window_.extent.width; ++x)
                sets[x] = row[x] == StateId::None ? startAt({x, y}) : Sets::only(row[x]);
        }
    }

    bool load() {
        readWindow();
        // Finished cells with none but finished ones beside them have nothing to tell.
        const int top = std::max(0, first_.y - 1);
        std::vector<Box> unheard = {
            {{0, top}, {window_.extent.width, window_.extent.height - top}}};
        due_ = INT_MAX;
        return atFullWidth([&] { return wave_.revise(unheard, report_.reach); }) || reopen(unheard);
    }

    void store() {
        if constexpr (IsEnclosed)
            return forEachPoint(window_.extent, [&](Point at) {
                if (isInBlock(at)) states_[cellOf(at)] = Sets::stateOf(wave_[wave_.slotOf(at)]);
            });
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
            const int nextSlot = slot + wave_.stepsFrom(slot)[side];
            const Set next = wave_[nextSlot];
            beside[side] = SIZE_MAX;
            if (sets_.sizeOf(next) == 1)
                beside[side] = likenessOf(problem_, Sets::stateOf(next));
            else if (guesses && next != 0)
                beside[side] =
                    problem_.guide
                        ->tableOf[IsEnclosed ? cellOfSlot_[nextSlot] : cell + cellSteps[side]];
        }
        const std::span<const Weight> weights = weightsAt(problem_, cell);
        std::uint64_t total = 0;
        std::size_t count = 0;
        const Weight lightest =
            IsEnclosed && problem_.guide ? lightestToDraw(wave_[slot], weights) : 0;
        sets_.forEach(wave_[slot], [&](StateId state) {
            const Weight weight = std::max<Weight>(1, weights[index(state)]);
            if (weight < lightest) return;
            total += weight * favours_[std::ranges::count(beside, likenessOf(problem_, state))];
            sums_[count++] = {total, state};
        });
        std::size_t passed = 0;
        for (const std::uint64_t drawn = shareOf(total, random); count-- > 0;)
            passed += std::size_t(sums_[count].first <= drawn);
        return sums_[passed].second;
    }

    Weight lightestToDraw(Set set, std::span<const Weight> weights) const {
        Weight heaviest = 0;
        sets_.forEach(set,
                      [&](StateId state) { heaviest = std::max(heaviest, weights[index(state)]); });
        return heaviest <= problem_.guide->heaviestStray ? heaviest : 0;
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
            const bool isRim = IsEnclosed
                                   ? !isInBlock(at)
                                   : (at.x == 0 && window_.origin.x > 0) ||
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
    BlockCells wave_{sets_};
    std::vector<Cell> cellOfSlot_;  // of an enclosed block
    std::array<typename BlockCells::Steps, 2> cellSteps_ =
        BlockCells::stepsOn(problem_.lattice.topology, states_.width());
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
