#include <cstdio>

#include <QAction>
#include <QTest>

#include "core/engine/random/random.h"
#include "core/sources/loading/load_source.h"
#include "tests/benchmark/benchmark.h"
#include "tests/editor_support/editor.h"

namespace tilewave::test {
namespace {

using MakeProject = std::function<Project(const Generator&)>;

void reportDabs(const char* name, Extent size, const MakeProject& makeProject) {
    const Editor editor;
    editor.child<QAction>("seedStrip").trigger();
    Job job;
    Generator generator(loadSource({name == std::string_view("pipes") ? "pipes" : "island"}, job));
    generator.settings.resize(size);
    editor.document().start(makeProject(generator));
    editor.settle();
    editor.press(Qt::Key_B);
    editor.press(Qt::CTRL | Qt::Key_1);
    editor.canvas().zoomOut();
    editor.settle();

    Random random(1);
    std::vector<double> times;
    for (int i = 0; i < 200; ++i) {
        const int x = size.width / 2 - 12 + int(random.below(24));
        const int y = size.height / 2 - 7 + int(random.below(14));
        // The tile that is furthest from the one there needs the largest repair.
        const std::size_t count = generator.model->tiles.size();
        const std::size_t there = index(editor.generator().map.at({x, y}));
        editor.session().toolState.setPin({tileAt(there < count / 2 ? count - 1 : 0)});
        times.push_back(timeClick(editor, {x, y}));
    }
    std::printf("%-14s %5d x %-5d %9.2f %8.2f\n", name, size.width, size.height,
                quantile(times, 0.5), quantile(times, 0.99));
}

}  // namespace

double timeClick(const Editor& editor, Point cell) {
    QWidget* viewport = editor.canvas().viewport();
    const BackgroundTask& editing = editor.session().toolState.edits().task();
    const QPoint place = editor.positionOf(cell);
    const double spent = millisecondsOf([&] {
        QTest::mousePress(viewport, Qt::LeftButton, {}, place, 0);
        while (editing.isRunning()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();  // the scene notes what is stale
        QCoreApplication::processEvents();  // the window paints it
    });
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, place, 0);
    editor.document().undo();
    editor.settle();
    return spent;
}

void benchmarkDabs() {
    std::printf(
        "\nA dab with its repair and repaint, 200 times, at 24 pixels a cell\n"
        "brush                  cells median ms  99th ms\n");
    const auto atBothSizes = [](const char* name, const MakeProject& makeProject) {
        for (const Extent size : {Extent{30, 19}, {2048, 2048}})
            reportDabs(name, size, makeProject);
    };
    const MakeProject plain = [](const Generator& generator) { return Project(generator); };
    atBothSizes("island", plain);
    atBothSizes("smooth island", [](Generator generator) {
        generator.smooth = true;
        return Project(std::move(generator));
    });
    atBothSizes("pipes", plain);
    atBothSizes("land", [](const Generator& generator) {
        return Project(landLayer(Region(generator.settings.size)));
    });
}

}  // namespace tilewave::test
