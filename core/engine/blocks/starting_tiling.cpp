#include "core/engine/blocks/starting_tiling.h"

#include <set>

#include "core/engine/rules/diagnosis.h"
#include "core/engine/solver/solver.h"

namespace tilewave {

namespace {

std::size_t varietyOf(const std::optional<Grid<StateId>>& states) {
    return states ? std::set(states->values().begin(), states->values().end()).size() : 0;
}

/// What the guide wants most, where it wants what it most often does.
StateId favouriteOf(const Guide& guide) {
    std::vector<std::size_t> cells(guide.weights.size());
    for (const std::uint8_t table : guide.tableOf.values()) ++cells[table];
    const std::vector<Weight>& weights =
        guide.weights[std::ranges::max_element(cells) - cells.begin()];
    return stateAt(std::ranges::max_element(weights) - weights.begin());
}

/// The smallest first.
std::vector<Extent> tilingSizesFor(const Lattice& lattice) {
    std::vector<Extent> sizes;
    forEachPoint({longestTilingSide, longestTilingSide}, [&](Point last) {
        const Extent size{last.x + 1, last.y + 1, lattice.extent.depth};
        const auto suitsAxis = [&](std::size_t axis) {
            return canWrap(lattice.topology, size, axis) &&
                   (!lattice.wrap[axis] || lattice.extent[axis] % size[axis] == 0);
        };
        if (suitsAxis(0) && suitsAxis(1)) sizes.push_back(size);
    });
    std::ranges::stable_sort(sizes, {}, [](Extent size) {
        return std::pair(std::max(size.width, size.height), size.cellCount());
    });
    return sizes;
}

class TilingSearch {
public:
    TilingSearch(const Problem& whole, const Job& job)
        : whole_(whole),
          job_(job),
          sampleSize_{longestTilingSide, longestTilingSide, whole.lattice.extent.depth},
          allowed_(whole.rules.is3d() ? whole.rules.weightedStates()
                                      : innerStates(whole.rules, job)) {}

    /// Some tiles, such as a solid colour, allow nothing else beside them. So each tiling is tried
    /// round a block, and if little grows there, the next does without its tiles.
    std::optional<Grid<StateId>> run() {
        constexpr int mostTilings = 6;
        // Some terrains cannot lead to those of the plan at all.
        if (whole_.guide && sampleSize_.depth == 1)
            return tilingLike(Grid<StateId>(Extent(), favouriteOf(*whole_.guide)));
        std::optional<Grid<StateId>> best;
        std::size_t mostVariety = 0;
        for (int tried = 0; tried < mostTilings && countStates(allowed_) > 0; ++tried) {
            const auto sample = solved(smallProblem(sampleSize_, {}, allowed_));
            const auto tiling = tilingLike(sample);
            if (!tiling) break;
            const std::size_t variety = varietyOf(blockInside(*tiling));
            if (!best || variety > mostVariety)
                std::tie(best, mostVariety) = std::pair(tiling, variety);
            if (variety > 2 * varietyOf(tiling) && 3 * variety >= varietyOf(sample)) break;
            for (const StateId state : tiling->row(0)) erase(std::span(allowed_), state);
        }
        return best;
    }

private:
    Problem smallProblem(Extent size, Wrap wrap, const StateSet& states) const {
        Problem problem{.rules = whole_.rules,
                        .lattice = {size, wrap, whole_.lattice.topology},
                        .order = size.depth > 1 ? CellOrder::Scanline : CellOrder::Fewest,
                        .budget = 200 + 3 * size.cellCount()};
        const Extent all = whole_.lattice.extent;
        forEachPoint(size, [&](Point cell) {
            const StateSet* limit =
                whole_.rules.is3d()
                    ? whole_.limits.find(all.cellAt({all.width / 2, all.height / 2, cell.z}))
                    : nullptr;
            problem.limits.add(size.cellAt(cell), limit != nullptr ? *limit : states);
        });
        return problem;
    }

    std::optional<Grid<StateId>> solved(Problem problem) const {
        Job quiet(1, &job_);
        Solver solver(std::move(problem), quiet);
        const Outcome outcome = solver.run();
        job_.checkpoint();
        return outcome == Outcome::Solved ? std::optional(solver.wave().settled()) : std::nullopt;
    }

    /// A column of the commonest state on each floor.
    Grid<StateId> typicalOf(const Grid<StateId>& sample) const {
        Grid<StateId> typical({1, 1, sampleSize_.depth});
        for (int z = 0; z < sampleSize_.depth; ++z) {
            std::vector<int> counts(whole_.rules.stateCount());
            forEachPoint({sample.width(), sample.height()},
                         [&](Point cell) { ++counts[index(sample.at({cell.x, cell.y, z}))]; });
            typical[z] = stateAt(std::ranges::max_element(counts) - counts.begin());
        }
        return typical;
    }

    std::optional<Grid<StateId>> tilingLike(const std::optional<Grid<StateId>>& sample) const {
        constexpr int longestToPrefer = 4;
        const Grid<StateId> typical = sample ? typicalOf(*sample) : Grid<StateId>();
        std::optional<Grid<StateId>> smallest;
        for (const Extent size : tilingSizesFor(whole_.lattice)) {
            if (smallest && std::max(size.width, size.height) > longestToPrefer) break;
            Problem problem = smallProblem(size, {true, true}, allowed_);
            if (sample) problem.target = repeatedOver({{}, size}, typical);
            auto tiling = solved(std::move(problem));
            if (tiling && (!sample || std::ranges::count(tiling->values(), typical[0]) > 0))
                return tiling;
            if (!smallest) smallest = std::move(tiling);
        }
        return smallest;
    }

    std::optional<Grid<StateId>> blockInside(const Grid<StateId>& tiling) const {
        Problem problem = smallProblem(sampleSize_, {}, whole_.rules.weightedStates());
        const Grid<StateId> around = repeatedOver({{}, sampleSize_}, tiling);
        forEachPoint(sampleSize_, [&](Point cell) {
            if (std::min(cell.x, cell.y) > 0 && std::max(cell.x, cell.y) < longestTilingSide - 1)
                return;
            StateSet only(whole_.rules.wordCount());
            insert(only, around.at(cell));
            problem.limits.add(sampleSize_.cellAt(cell), only);
        });
        return solved(std::move(problem));
    }

    const Problem& whole_;
    const Job& job_;
    Extent sampleSize_;
    StateSet allowed_;  // in a tiling
};

}  // namespace

std::optional<Grid<StateId>> startingTiling(const Problem& problem, const Job& job) {
    return TilingSearch(problem, job).run();
}

Grid<StateId> repeatedOver(const Box& box, const Grid<StateId>& tiling) {
    return box.partOf(tiling, {true, true});
}

}  // namespace tilewave
