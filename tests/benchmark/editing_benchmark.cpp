// Hand edits and panning, each from the mouse's event until the window has been painted.
#include <cstdio>

#include <QAction>

#include "core/document/tileset_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/random/random.h"
#include "tests/benchmark/benchmark.h"
#include "tests/editor_support/designer.h"
#include "tests/support/tiled_files.h"

namespace tilewave::test {
namespace {

/// The bottom layer is full, and each of the others has a tile in one cell of four.
Project eightLayers(const Scratch& files) {
    constexpr Extent size{1024, 1024};
    const Scene scene = levelAt(villageMap(files)).tiled->scene;
    Project project = newTiledMap(size, {scene.grid}, scene.tilesets.entries().front().set);
    while (project.layers.size() < 8) addTileLayer(project, {"Layer"});
    Random random(1);
    for (Layer& layer : project.layers)
        forEachPoint(size, [&](Point cell) {
            if (&layer == &project.layers.back() || random.below(4) == 0)
                layer.gids->set(cell, 1 + Gid(random.below(32)));
        });
    return project;
}

/// Drags in a circle from that point of the canvas, and prints how long each step takes.
void reportDrag(const char* name, const Editor& editor, QPoint from, int radius,
                Qt::MouseButton button = Qt::LeftButton) {
    constexpr int steps = 100;
    QWidget* viewport = editor.canvas().viewport();
    const BackgroundTask& editing = editor.session().toolState.edits().task();
    QTest::mousePress(viewport, button, {}, from, 0);
    editor.settle();
    std::vector<double> times;
    const auto timeEvent = [&](const auto& send) {
        return millisecondsOf([&] {
            send();
            while (editing.isRunning())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();  // the scene notes what is stale
            QCoreApplication::processEvents();  // the window paints it
        });
    };
    QPoint place;
    for (int step = 1; step <= steps; ++step) {
        place = from + (QLineF::fromPolar(radius, 37 * step).p2() - QPointF(radius, 0)).toPoint();
        times.push_back(timeEvent([&] { QTest::mouseMove(viewport, place, 0); }));
        // Any picture of lifted cells is waited for, so that no step is timed without it.
        if (step == 1) QTest::qWait(100);
    }
    const double drop = timeEvent([&] { QTest::mouseRelease(viewport, button, {}, place, 0); });
    editor.settle();
    std::printf("%-44s %9.0f %9.2f %8.2f  (release %.1f)\n", name, editor.canvas().cellPixels(),
                quantile(times, 0.5), quantile(times, 0.99), drop);
}

void reportEdits() {
    const Designer editor;
    editor.document().start(eightLayers(editor.files()));
    editor.keys("Ctrl+Alt+A B Ctrl+1");
    ToolState& toolState = editor.session().toolState;
    const Extent size = editor.project().size;
    const QPoint middle = editor.canvas().viewport()->rect().center();

    toolState.captureStamp(rectangleOf(size, {}, {15, 15}), true);
    std::vector<double> times;
    for (int i = 0; i < 100; ++i) {
        editor.hover({500 + i % 25, 505 + i % 14});
        toolState.edits().dropPreview();
        editor.settle();
        times.push_back(timeClick(editor, {500 + i % 25, 505 + i % 14}));
    }
    std::printf("%-44s %9.0f %9.2f %8.2f\n", "a 16 x 16 stamp of eight layers",
                editor.canvas().cellPixels(), quantile(times, 0.5), quantile(times, 0.99));

    editor.keys("M");
    for (const bool movesAll : {true, false}) {
        if (!movesAll) toolState.chooseLayers({editor.document().active().id});
        toolState.setSelection(rectangleOf(size, {462, 462}, {561, 561}));
        reportDrag(movesAll ? "moving 100 x 100 of eight layers" : "moving 100 x 100 of one layer",
                   editor, middle, 60);
    }
}

void reportPanning() {
    const QString level =
        realFiles().filePath("topdown/source-of-tales/maps/goldenfields/main.tmx");
    if (!QFile::exists(level)) return;
    const Designer editor;
    editor.open(level);
    editor.keys("Ctrl+1");
    for (int zoom = 0; zoom < 3; ++zoom) {
        // Each step is of about 100 pixels, so new pages keep coming into view.
        reportDrag("panning goldenfields", editor, editor.canvas().viewport()->rect().center(), 160,
                   Qt::MiddleButton);
        editor.keys("Ctrl+- Ctrl+-");
    }
}

}  // namespace

void benchmarkEditing() {
    std::printf(
        "\nEditing a map of 1024 x 1024 and eight layers, and panning, 100 times each\n%-44s px a "
        "cell median ms  99th ms\n",
        "");
    reportEdits();
    reportPanning();
}

}  // namespace tilewave::test
