// The editor on a 4096 x 4096 island: generating, cancelling, panning and zooming, and its memory.
#include <cstdio>

#include <QElapsedTimer>
#include <QFile>
#include <QScrollBar>
#include <QTest>

#include "tests/benchmark/benchmark.h"
#include "tests/editor_support/editor.h"

namespace tilewave::test {
namespace {

/// The GUI thread's longest stretch of work until the condition holds.
double longestStallUntil(const std::function<bool()>& condition) {
    double longest = 0;
    while (!condition()) {
        longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
        QTest::qSleep(1);
    }
    return longest;
}

void reportMoves(const Editor& editor, const char* name, int count,
                 const std::function<void(int)>& move) {
    std::vector<double> times;
    for (int i = 0; i < count; ++i)
        times.push_back(millisecondsOf([&] {
            move(i);
            editor.canvas().viewport()->repaint();
        }));
    std::printf("%-8s %9.2f %10.2f %8.2f\n", name, editor.canvas().cellPixels(),
                quantile(times, 0.5), quantile(times, 0.99));
}

}  // namespace

void benchmarkLargeMap() {
    const Editor editor;
    SolveController& solve = editor.solve();
    const auto hasEnded = [&] { return solve.state() == SolveController::State::Ended; };
    Settings settings = editor.document().settings();
    settings.size = {4096, 4096};
    double stall = 0;
    const double whole = millisecondsOf([&] {
        editor.document().setSettings(settings);
        stall = longestStallUntil(hasEnded);
    });
    std::printf(
        "\nA 4096 x 4096 island in a 1280 x 720 window\ngenerated in %.0f ms, with the window held "
        "for at most %.0f ms\n",
        whole, stall);

    std::vector<double> cancels;
    for (int tenth = 0; tenth < 9; ++tenth) {
        solve.generate();
        QTest::qWait(int(whole) * tenth / 10);
        cancels.push_back(millisecondsOf([&] {
            solve.cancel();
            editor.canvas().viewport()->repaint();
        }));
    }
    std::printf("Cancel answered in at most %.0f ms\nmove     px a cell  median ms  99th ms\n",
                quantile(cancels, 1));

    MapCanvas& canvas = editor.canvas();
    reportMoves(editor, "zoom", 72,
                [&](int i) { i % 36 < 18 ? canvas.zoomIn() : canvas.zoomOut(); });
    for (const int steps : {4, 4, 3, 4}) {
        for (int i = 0; i < steps; ++i) canvas.zoomIn();
        canvas.viewport()->repaint();
        reportMoves(editor, "pan", 200, [&](int i) {
            QScrollBar* bar =
                i % 2 == 0 ? canvas.horizontalScrollBar() : canvas.verticalScrollBar();
            bar->setValue(bar->value() + (i % 100 < 50 ? 40 : -25));
        });
        canvas.centreAt({2048, 2048});
    }
    std::printf("peak memory %s\n", peakMemory().constData());
}

}  // namespace tilewave::test
