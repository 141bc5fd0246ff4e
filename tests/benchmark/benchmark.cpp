#include "tests/benchmark/benchmark.h"

#include <algorithm>

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>

namespace tilewave::test {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

QByteArray peakMemory() {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly)) return "unknown";
    return QByteArray::number(
               QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toLongLong() /
               1024) +
           " MB";
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(std::size_t(share * double(values.size() - 1)));
}

}  // namespace tilewave::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    using namespace tilewave::test;
    const QStringList wanted = QApplication::arguments().mid(1);
    const std::vector<std::pair<QString, void (*)()>> parts = {
        {"worlds", benchmarkWorlds},   {"large", benchmarkLargeMap},   {"solver", benchmarkSolver},
        {"process", benchmarkProcess}, {"hard", benchmarkHardRules},   {"levels", benchmarkLevels},
        {"designs", benchmarkDesigns}, {"town", benchmarkTown},        {"limits", benchmarkLimits},
        {"waits", benchmarkWaits},     {"mending", benchmarkHardDabs}, {"frames", benchmarkFrames},
        {"dabs", benchmarkDabs},       {"editing", benchmarkEditing}};
    for (const auto& [name, run] : parts)
        if (wanted.isEmpty() || wanted.contains(name)) run();
}
