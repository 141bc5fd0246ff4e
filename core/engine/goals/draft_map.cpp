#include "core/engine/goals/draft_map.h"

#include <numeric>

#include "core/engine/examples/example.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/grid/distance.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/map/problem_builder.h"

namespace tilewave {

DraftMap::DraftMap(const Model& model, const Settings& settings, const Problem& problem,
                   const Wave& possible, Solution& solution, Job& job)
    : model_(model),
      settings_(settings),
      problem_(problem),
      possible_(possible),
      solution_(solution),
      quiet_(1, &job),
      lattice_(settings.lattice()),
      neighbours_(lattice_),
      footprint_(lattice_, model.window),
      tiles_(tilesOf(model, footprint_, solution.states)),
      // One map gets a share of the budget, so that some is left for others.
      lastChoice_(std::min(settings.budget.value_or(UINT64_MAX),
                           solution.choices + defaultBudget(lattice_) / 12)) {
    for (const Goal& goal : settings.goals) passages_.push_back(passagesOf(model, goal));
    if (guideInUse(model, settings) == GuideKind::Patches) inThings_ = statesInThings(model);
}

/// The states of the cell's owner that meet a Request for those sides.
const StateSet& DraftMap::statesFor(std::size_t goal, Point cell, Passage sides) {
    const Point offset = cell - footprint_.ownerOf(cell);
    StateSet& states = known_[{goal, model_.windowSize().cellAt(offset), sides}];
    if (!states.empty()) return states;
    states.resize(model_.rules.wordCount());
    for (std::size_t i = 0; i < model_.rules.stateCount(); ++i) {
        const Passage own = passages_[goal][index(model_.tileOf(stateAt(i), offset))];
        const bool isOpen = sides == anySide ? own != 0 : (own & sides) == sides;
        if (sides == 0 ? own == 0 : isOpen) insert(states, stateAt(i));
    }
    return states;
}

Grid<Passage> DraftMap::possibleSidesOf(std::size_t goal) const {
    Grid<Passage> possible(lattice_.extent);
    StateSet last;
    Passage sides = 0;
    forEachPoint(lattice_.extent, [&](Point cell) {
        if (cell.x == 0) quiet_.checkpoint();
        const StateView states = possible_.at(footprint_.ownerCell(cell));
        if (!std::ranges::equal(states, last) || footprint_.ownerOf(cell) != cell || cell.x == 0) {
            last.assign(states.begin(), states.end());
            sides = 0;
            forEachState(states, [&](StateId state) {
                const Passage own = passages_[goal][index(footprint_.tileAt(model_, state, cell))];
                sides |= own != 0 ? own : mayBeOther;
            });
        }
        possible.at(cell) = sides;
    });
    return possible;
}

int DraftMap::neighboursAllowing(std::size_t goal, Cell cell, bool forOwn) {
    const Point point = lattice_.extent.pointOf(cell);
    const StateSet& states = statesFor(goal, point, forOwn ? anySide : 0);
    int count = 0;
    for (const Direction side : sides()) {
        const std::optional<Link> link =
            footprint_.solved().linkOf(footprint_.ownerOf(point), side);
        count += int(!link || intersects(model_.rules.allowedAcross(solution_.states.at(link->cell),
                                                                    link->back, side),
                                         states));
    }
    return count;
}

Box DraftMap::boundsOf(const std::vector<Cell>& owners) const {
    Point low = problem_.lattice.extent.pointOf(owners.front());
    Point high = low;
    for (const Cell cell : owners) {
        const Point owner = problem_.lattice.extent.pointOf(cell);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], owner[axis]);
            high[axis] = std::max(high[axis], owner[axis]);
        }
    }
    const Point size = high - low + Point{1, 1, 1};
    return {low, {size.x, size.y, size.z}};
}

StateSet DraftMap::statesAllowedAt(std::size_t goal, Point owner, Keep keep,
                                   const std::map<Cell, Passage>& wanted, bool mayBuild) {
    const StateView possible = possible_.at(footprint_.solved().extent.cellAt(owner));
    StateSet states(possible.begin(), possible.end());
    if (!mayBuild) {
        for (std::size_t i = 0; i < inThings_.size(); ++i) states[i] &= ~inThings_[i];
        insert(states, solution_.states.at(owner));
    }
    footprint_.forEachOwned(owner, [&](Point point) {
        const Cell cell = lattice_.extent.cellAt(point);
        if (const auto request = wanted.find(cell); request != wanted.end())
            return keepCommon(states, statesFor(goal, point, request->second));
        for (std::size_t other = 0; other < passages_.size() && keep != Keep::None; ++other) {
            const Passage own = passageAt(other, cell);
            const bool isOnPath = own != 0 && settings_.goals[other].type->byRoads.has_value();
            if (isOnPath || (other == goal && keep == Keep::PathsAndTiles))
                keepCommon(states, statesFor(other, point, own));
        }
    });
    return states;
}

/// From the outside inwards, each cell keeps its old state if it still can.
std::optional<Grid<StateId>> DraftMap::solveNearOld(Subproblem& part, const Grid<int>& distances) {
    const Extent extent = distances.extent();
    std::vector<Cell> cells(extent.cellCount());
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) { return distances[cell]; });
    part.problem.seed = hashOf(problem_.seed, ++changes_);
    part.problem.order = CellOrder::Scanline;
    part.problem.budget = 100 + 3 * cells.size();
    Solver solver(std::move(part.problem), quiet_);
    for (const Cell cell : cells) {
        const StateId old = solution_.states.at(part.inWhole(extent.pointOf(cell)));
        if (solver.outcome() || solver.repairs() > 0) break;
        if (!solver.wave().isSettled(cell) && contains(solver.wave().at(cell), old))
            solver.step({cell, old});
    }
    const Outcome outcome = solver.run();
    quiet_.checkpoint();
    solution_.choices += solver.choices() + 1;
    conflict_.reset();
    if (const auto cell = solver.lastConflict())
        conflict_ = lattice_.extent.cellAt(part.inWhole(extent.pointOf(*cell)));
    return outcome == Outcome::Solved ? std::optional(solver.wave().settled()) : std::nullopt;
}

bool DraftMap::change(std::size_t goal, const std::vector<Request>& requests, int radius, Keep keep,
                      const std::function<bool(std::int64_t)>& accept) {
    const Lattice& solved = problem_.lattice;
    std::map<Cell, Passage> wanted;
    std::vector<Cell> owners;
    for (const Request& request : requests) {
        wanted[request.cell] |= request.sides;
        owners.push_back(footprint_.ownerCell(lattice_.extent.pointOf(request.cell)));
    }
    std::ranges::sort(owners);
    // Things are kept or removed whole. The solver builds one only if a request asks for its tile.
    const bool mayBuild =
        inThings_.empty() || std::ranges::any_of(requests, [&](const Request& request) {
            return isSubset(statesFor(goal, lattice_.extent.pointOf(request.cell), request.sides),
                            inThings_);
        });

    Subproblem part(problem_, boundsOf(owners).grown(solved, radius + 1));
    const Grid<int> distances = distancesFrom(part.problem.lattice, [&](Point inside) {
        return std::ranges::binary_search(owners, solved.extent.cellAt(part.inWhole(inside)));
    });
    forEachPoint(distances.extent(), [&](Point inside) {
        if (distances.at(inside) <= radius)
            part.limit(inside, statesAllowedAt(goal, part.inWhole(inside), keep, wanted, mayBuild));
        else
            part.fix(inside, solution_.states.at(part.inWhole(inside)));
    });
    const std::optional<Grid<StateId>> states = solveNearOld(part, distances);
    if (!states) return false;

    TileChanges changes{tiles_};
    forEachPoint(states->extent(), [&](Point inside) {
        footprint_.forEachOwned(part.inWhole(inside), [&](Point cell) {
            changes.set(cell, footprint_.tileAt(model_, states->at(inside), cell));
        });
    });
    const std::size_t solvedCells = changes.replaced.size();
    const bool isKept = keepHeldGoals(changes);
    const bool hasSpread = changes.replaced.size() > solvedCells;
    if (!isKept || (hasSpread && !isLegal(changes)) || (accept && !accept(gainOf(goal, changes)))) {
        changes.takeBack();
        return false;
    }
    forEachPoint(states->extent(), [&](Point inside) {
        solution_.states.at(part.inWhole(inside)) = states->at(inside);
    });
    if (hasSpread) adopt(changes);
    return true;
}

bool DraftMap::keepHeldGoals(TileChanges& changes) const {
    return std::ranges::all_of(settings_.goals, [&](const Goal& goal) {
        return goal.type->keep == nullptr || goal.type->keep(model_, lattice_, goal, changes);
    });
}

/// How many more cells have the goal's tiles than had before the changes.
std::int64_t DraftMap::gainOf(std::size_t goal, const TileChanges& changes) const {
    std::map<Cell, TileId> first;
    for (const auto& [cell, old] : changes.replaced)
        first.try_emplace(lattice_.extent.cellAt(cell), old);
    std::int64_t gain = 0;
    for (const auto& [cell, old] : first)
        gain += int(passageAt(goal, cell) != 0) - int(passages_[goal][index(old)] != 0);
    return gain;
}

bool DraftMap::isLegal(const TileChanges& changes) const {
    const auto stateOf = [&](Point cell) { return stateAt(index(tiles_.at(cell))); };
    const auto isPossible = [&](const auto& change) {
        return tiles_.at(change.first) != TileId::None &&
               contains(possible_.at(lattice_.extent.cellAt(change.first)), stateOf(change.first));
    };
    const auto fits = [&](const auto& change) {
        return std::ranges::all_of(sides(), [&](Direction side) {
            const std::optional<Link> link = lattice_.linkOf(change.first, side);
            return !link ||
                   contains(model_.rules.allowedAcross(stateOf(change.first), side, link->back),
                            stateOf(link->cell));
        });
    };
    return model_.window == 1 && std::ranges::all_of(changes.replaced, isPossible) &&
           std::ranges::all_of(changes.replaced, fits);
}

void DraftMap::adopt(const TileChanges& changes) {
    for (const auto& [cell, old] : changes.replaced)
        solution_.states.at(cell) = stateAt(index(tiles_.at(cell)));
}

bool DraftMap::rewrite(const std::function<void(TileChanges&)>& write) {
    TileChanges changes{tiles_};
    write(changes);
    const bool isDone = isLegal(changes);
    isDone ? adopt(changes) : changes.takeBack();
    return isDone;
}

bool DraftMap::remove(std::size_t goal, const std::vector<Cell>& cells) {
    std::vector<Request> requests;
    for (const Cell cell : cells) {
        const Point point = lattice_.extent.pointOf(cell);
        if (!intersects(possible_.at(footprint_.ownerCell(point)), statesFor(goal, point, 0)))
            return false;
        requests.push_back({cell, 0});
    }
    return !cells.empty() && std::ranges::any_of(std::array{0, 1, 3}, [&](int radius) {
        return hasBudget() && change(goal, requests, radius, Keep::PathsAndTiles);
    });
}

}  // namespace tilewave
