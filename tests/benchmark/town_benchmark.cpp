// The town beside flat rules with as many states, on as many cells.
#include <cstdio>

#include "core/document/town_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/engine/random/random.h"
#include "core/sources/loading/load_source.h"
#include "tests/benchmark/benchmark.h"

namespace tilewave::test {
namespace {

/// The same states, weights and sides. Each of the town's floors is a map of these rules.
Model flattened(const Model& shape) {
    const RuleSet& rules = shape.rules;
    RuleSetBuilder flat(std::vector<double>(rules.stateCount()));
    for (std::size_t i = 0; i < rules.stateCount(); ++i) {
        flat.setWeight(stateAt(i), rules.givenWeight(stateAt(i)));
        for (const Direction side : squareSides)
            flat.allowAll({stateAt(i)}, side, listOf(rules.side(side).allowed(stateAt(i))));
    }
    return {shape.tiles, flat.build()};
}

void reportCells(const char* name, const Model& model, Settings settings) {
    std::vector<double> times;
    int finished = 0;
    for (settings.seed = 1; settings.seed <= 100; ++settings.seed) {
        Job job;
        times.push_back(
            millisecondsOf([&] { finished += int(generate(model, settings, job).finished()); }));
    }
    std::printf("%-28s %6zu %9.1f %9.1f %10.0f %7d/100\n", name, model.rules.stateCount(),
                quantile(times, 0.5), quantile(times, 1),
                quantile(times, 0.5) * 1e6 / double(settings.size.cellCount()), finished);
}

/// What the Build tool's worker does, for clicks on random roofs and on open ground.
void reportClicks(const char* name, GridKind grid) {
    Job job;
    SourceRequest request = requestFor("town");
    request.grid = {grid};
    Generator town(loadSource(request, job));
    town.settings.resize({32, 32, 8});
    town.setSolvedMap(TileCells(generate(*town.model, town.settings, job).map));
    const double first = millisecondsOf([&] { town = readyToBuild(town, job); });
    Random random(1);
    std::vector<double> times;
    while (times.size() < 300) {
        Point cell{int(random.below(32)), int(random.below(32))};
        while (town.model->masses[index(town.map.at(cell))] == Mass::Storey) ++cell.z;
        const bool removes = cell.z == 7 || (cell.z > 0 && random.below(3) == 0);
        cell.z -= int(removes);
        times.push_back(millisecondsOf([&] {
            town = std::get<Generator>(buildMass(town, rectangleOf(town.settings.size, cell, cell),
                                                 removes ? Mass::Open : Mass::Storey, job));
        }));
    }
    std::printf("%-12s %9.1f %9.1f %9.1f %12.0f\n", name, quantile(times, 0.5),
                quantile(times, 0.95), quantile(times, 1), first);
}

}  // namespace

void benchmarkTown() {
    Job job;
    const Model town = loadSource(requestFor("town"), job).model;
    std::printf(
        "\nSolving and verifying 65,536 cells, 100 seeds\nrules                        states "
        "median ms  worst ms  ns a cell    finished\n");
    reportCells("town, 64 x 64 x 16", town, {.size = {64, 64, 16}});
    reportCells("its sides, 256 x 256", flattened(town), {.size = {256, 256}});
    reportCells("the same, scanline order", flattened(town),
                {.size = {256, 256}, .order = Order::Scanline});
    std::printf(
        "\n300 clicks of the Build tool, 32 x 32 x 8\ngrid         median ms       95%%     worst  "
        "first extra\n");
    reportClicks("squares", GridKind::Square);
    reportClicks("irregular", GridKind::Irregular);
}

}  // namespace tilewave::test
