#include "core/engine/edit/patch_refill.h"

#include <algorithm>

#include "core/engine/edit/edit_region.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/examples/thing_census.h"
#include "core/engine/examples/thing_search.h"
#include "core/engine/goals/goal_solver.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/map/verify.h"
#include "core/engine/patches/patch_solver.h"

namespace tilewave {
namespace {

/// How far round the cells patches look, to carry on what is there.
constexpr int context = 10;

/// Takes out of `cells` the things that reach beyond them. Returns the things that the map then
/// keeps, which are looked for in all of it only if one is to be unique.
std::vector<std::size_t> spareThings(const Example& example, const Settings& settings,
                                     const TileCells& map, Region& cells) {
    const Lattice lattice = settings.lattice();
    const Box box = boundsOf(cells).value_or(Box()).grown(
        lattice, settings.hasUniqueThing() ? maxSide : largestThing);
    TileMap tiles(box.extent);
    forEachPoint(box.extent,
                 [&](Point inside) { tiles.at(inside) = map.at(box.pointAt(lattice, inside)); });

    const Region asked = cells;
    std::vector<std::size_t> kept;
    for (const ThingCensus::Copy& copy :
         takeCensus(example, tiles, box.cutFrom(lattice).wrap).copies) {
        const Thing& thing = example.things[copy.thing];
        const auto cellOf = [&](const Thing::Piece& piece) {
            return box.pointAt(lattice, copy.corner + piece.offset);
        };
        if (std::ranges::all_of(thing.pieces, [&](const Thing::Piece& piece) {
                return asked.at(cellOf(piece)) || map.at(cellOf(piece)) == TileId::None;
            }))
            continue;
        kept.push_back(thing.whole);
        for (const Thing::Piece& piece : thing.pieces)
            if (map.at(cellOf(piece)) != TileId::None) cells.set(cellOf(piece), false);
    }
    return kept;
}

/// The region's problem without the limits that the held cells put on their neighbours, since
/// patches join those by themselves.
Problem problemWithoutRim(const EditRegion& region, const Settings& settings, const Box& box) {
    ProblemBuilder builder(region.model(), settings, box);
    std::vector<bool> ignored;
    forEachPoint(box.extent, [&](Point point) {
        ignored.push_back(!region.needsTile(point));
        if (const auto constraint = builder.constraintOn(point))
            builder.require(point, *constraint);
    });
    Problem problem = builder.problem();
    problem.ignored = std::move(ignored);
    return problem;
}

/// Whether no seam between two new cells breaks a rule.
bool holdsWithin(const EditRegion& region, TileMap tiles, const Job& job) {
    forEachPoint(tiles.extent(), [&](Point point) {
        if (!region.needsTile(point)) tiles.at(point) = TileId::None;
    });
    return region.accepts(tiles, job);
}

}  // namespace

Rework refillWithPatches(const Model& model, const Settings& settings, const TileCells& map,
                         Region cells, Job& job, Rim rim) {
    const std::vector<std::size_t> elsewhere = spareThings(*model.example, settings, map, cells);
    const std::optional<Box> bounds = boundsOf(cells);
    if (!bounds) return {Outcome::Solved, map};
    const Box around = bounds->grown(settings.lattice(), context);
    const EditRegion region(model, settings, map, cells, around, 0, Maker::Person);
    const bool mayBreak = rim == Rim::MayBreak && model.window == 1;

    PatchSolver patches(region, settings, job);
    patches.joinTo(region.before(), elsewhere, mayBreak);
    const RuleSet rules = guidanceWithGoals(model, settings, job).rules;
    Problem open =
        model.window == 1
            ? problemWithoutRim(region, settings, around.grown(settings.lattice(), model.window))
            : region.problem();
    open.rules = rules;
    const std::optional<Solution> laid = patches.solve(patches.restricted(std::move(open)), job);

    // Where no patches fit, the plain solver may still find tiles, or prove that there are none.
    const auto solvePlainly = [&] {
        Problem problem = patches.restricted(region.problemUnder({rules}));
        problem.budget = settings.budget.value_or(holeBudgetOf(*bounds));
        return region.solve(std::move(problem), job);
    };
    const EditRegion::Filling filling = laid ? region.fillingOf(*laid) : solvePlainly();
    if (filling.outcome != Outcome::Solved)
        return {.outcome = filling.outcome, .conflict = filling.conflict};
    if (!(mayBreak ? holdsWithin(region, filling.tiles, job) : region.accepts(filling.tiles, job)))
        return {};
    return {Outcome::Solved, region.placedIn(map, filling.tiles)};
}

}  // namespace tilewave
