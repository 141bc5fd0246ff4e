// The town beside flat rules with as many states, on as many cells; and clicks that build in it.
#include <cstdio>

#include <QAction>
#include <QTest>

#include "core/engine/generation/generation.h"
#include "core/engine/random/random.h"
#include "core/sources/loading/load_source.h"
#include "tests/benchmark/benchmark.h"
#include "tests/editor_support/editor.h"
#include "widgets/view3d/view_3d.h"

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

/// From the press of the button until the changed town has been painted, for clicks all over it.
void reportClicks(const char* grid) {
    const Editor editor;
    editor.files().run(QString("generate town --size 32x32x8 --grid %1 -o a.tilewave").arg(grid));
    editor.open(editor.files().path("a.tilewave"));
    editor.child<QAction>("build").trigger();
    auto& view = editor.child<View3d>();
    if (!view.isVisible()) {
        std::printf("%-12s needs OpenGL, such as xvfb-run gives\n", grid);
        return;
    }
    const CellSpace space = editor.document().source().shapes->spaceOn(editor.project().topology(),
                                                                       editor.project().size);
    const BackgroundTask& editing = editor.session().toolState.edits().task();
    Random random(1);
    std::vector<double> times;
    for (int click = 0; click <= 100; ++click) {
        const Point cell{int(random.below(32)), int(random.below(32))};
        const QPoint place = view.matrix().map(space.positionOf(cell)).toPoint();
        times.push_back(millisecondsOf([&] {
            QTest::mouseClick(&view, click % 4 == 3 ? Qt::RightButton : Qt::LeftButton, {}, place,
                              0);
            while (editing.isRunning())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            view.repaint();
        }));
        QTest::qWait(150);
    }
    const double first = times.front();
    times.erase(times.begin());
    std::printf("%-12s %9.1f %9.1f %9.1f %9.0f\n", grid, quantile(times, 0.5),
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
        "\n100 clicks of the Build tool, 32 x 32 x 8\ngrid         median ms       95%%     worst  "
        "   first\n");
    for (const char* grid : {"square", "irregular"}) reportClicks(grid);
}

}  // namespace tilewave::test
