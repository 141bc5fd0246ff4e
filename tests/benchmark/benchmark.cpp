#include "tests/benchmark/benchmark.h"

#include <algorithm>

#include <QApplication>
#include <QElapsedTimer>

namespace tilewave::test {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(std::size_t(share * double(values.size() - 1)));
}

}  // namespace tilewave::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList parts = QApplication::arguments().mid(1);
    if (parts.isEmpty() || parts.contains("large")) tilewave::test::benchmarkLargeMap();
    if (parts.isEmpty() || parts.contains("solver")) tilewave::test::benchmarkSolver();
    if (parts.isEmpty() || parts.contains("process")) tilewave::test::benchmarkProcess();
    if (parts.isEmpty() || parts.contains("hard")) tilewave::test::benchmarkHardRules();
    if (parts.isEmpty() || parts.contains("levels")) tilewave::test::benchmarkLevels();
    if (parts.isEmpty() || parts.contains("designs")) tilewave::test::benchmarkDesigns();
    if (parts.isEmpty() || parts.contains("town")) tilewave::test::benchmarkTown();
    if (parts.isEmpty() || parts.contains("limits")) tilewave::test::benchmarkLimits();
    if (parts.isEmpty() || parts.contains("waits")) tilewave::test::benchmarkWaits();
    if (parts.isEmpty() || parts.contains("mending")) tilewave::test::benchmarkHardDabs();
    if (parts.isEmpty() || parts.contains("frames")) tilewave::test::benchmarkFrames();
    if (parts.isEmpty() || parts.contains("dabs")) tilewave::test::benchmarkDabs();
    if (parts.isEmpty() || parts.contains("editing")) tilewave::test::benchmarkEditing();
}
