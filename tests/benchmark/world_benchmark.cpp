// Chunks of endless worlds, as a game gets them.
#include <cstdio>

#include <tilewave/runtime.h>

#include "tests/benchmark/benchmark.h"
#include "tests/support/scratch.h"

namespace tilewave::test {

namespace {

/// Each chunk is cold: its rules have just been loaded, and have made no other.
void reportChunks(const QString& source, runtime::Size size, const Scratch& files) {
    files.run(QString(R"(generate "%1" -o w.twrules)").arg(source));
    const auto medianOn = [&](unsigned threads) {
        std::vector<double> times;
        for (int i = 0; i < 21; ++i) {
            const auto rules = runtime::Rules::load(files.path("w.twrules").toStdString());
            times.push_back(millisecondsOf([&] {
                rules.generate({.size = size, .threads = threads, .at = {{6400 * i, -640 * i}}});
            }));
        }
        return quantile(times, 0.5);
    };
    std::printf("%-10s %3d x %d x %d %10.1f %14.1f\n", qPrintable(QFileInfo(source).baseName()),
                size.width, size.height, size.depth, medianOn(0), medianOn(1));
}

}  // namespace

void benchmarkWorlds() {
    const Scratch files;
    std::printf(
        "\nCold chunks of endless worlds\nrules             size  median ms  on one thread\n");
    reportChunks("island", {64, 64}, files);
    reportChunks("kingdom", {64, 64}, files);
    reportChunks("town", {16, 16, 5}, files);
    if (!realFiles().exists()) return;
    for (const QString name : {"Summer", "Castle"})
        reportChunks(realFiles().absoluteFilePath("mxgmn/tilesets/" + name + ".xml"), {64, 64},
                     files);
    const auto rules = runtime::Rules::load(files.path("w.twrules").toStdString());
    int solved = 0;
    const double time = millisecondsOf([&] {
        for (int i = 0; i < 10'000; ++i)
            solved +=
                int(rules.generate({.size = {{64, 64}}, .at = {{64 * i, 64 * (i / 3)}}}).status ==
                    runtime::Status::Solved);
    });
    std::printf("a walk of %d chunks of Castle: %.0f s, and the process has taken at most %s\n",
                solved, time / 1000, peakMemory().constData());
}

}  // namespace tilewave::test
