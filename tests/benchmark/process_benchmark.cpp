// The whole program on other people's rule sets, from its start until the map is written. They are
// in the folder that TILEWAVE_TEST_DATA names, or in ../shared/data.
#include <cstdio>

#include <sys/resource.h>

#include "tests/benchmark/benchmark.h"
#include "tests/support/scratch.h"

namespace tilewave::test {
namespace {

void reportRuns(const QString& source, const QString& options, int side, int seeds) {
    const Scratch files;
    std::vector<double> times;
    int failures = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const QString words = QString(R"(generate "%1" %2 --size %3x%3 --seed %4 -o map.json)")
                                  .arg(realFiles().absoluteFilePath(source), options)
                                  .arg(side)
                                  .arg(seed);
        times.push_back(millisecondsOf([&] { failures += int(files.run(words).exit != 0); }));
    }
    std::printf("%-14s %5d %10.0f %11.0f %6d of %d\n",
                qPrintable(QFileInfo(source).baseName().section(u'_', 0, 0)), side,
                quantile(times, 0.5), quantile(times, 1), failures, seeds);
    std::fflush(stdout);
}

bool beginTable(const char* title) {
    if (realFiles().exists())
        std::printf("\n%s\nrules           side  median ms  slowest ms  failures\n", title);
    else
        std::printf("\n%s: skipped, since there is no folder of real files\n", title);
    return realFiles().exists();
}

}  // namespace

void benchmarkProcess() {
    if (!beginTable("The whole process")) return;
    for (const int side : {256, 1024}) {
        reportRuns("mxgmn/tilesets/Knots.xml", "--subset Standard", side, 5);
        reportRuns("mxgmn/tilesets/Castle.xml", "", side, 5);
        reportRuns("mxgmn/tilesets/Circuit.xml", "--subset Turnless", side, 5);
        reportRuns("mxgmn/tilesets/Summer.xml", "", side, 5);
        for (const QString sample : {"Knot", "Town", "Lake"})
            reportRuns("mxgmn/samples/" + sample + ".png", "--symmetry 8 --wrap-input", side, 5);
    }
}

void benchmarkHardRules() {
    if (!beginTable("Rules on which solvers stall")) return;
    reportRuns("mxgmn/tilesets/Knots.xml", "--subset CE --wrap xy", 128, 100);
    reportRuns("mxgmn/tilesets/Castle.xml", "--wrap xy", 128, 100);
    reportRuns("mxgmn/tilesets/Summer.xml", "--wrap xy", 128, 100);
    reportRuns("mxgmn/tilesets/Summer.xml", "--wrap xy", 512, 20);
    reportRuns("example-maps/pillMortal/pillMortal_flat_tilemap.json",
               "--pattern 2 --keep-edges all", 128, 100);
    reportRuns("example-maps/forestmicro/forestmicro_flat_tilemap.json",
               "--pattern 2 --keep-edges all", 128, 100);
    reportRuns("example-maps/2bmmv/2bmmv_flat_tilemap.json", "--pattern 2", 64, 100);
    reportRuns("example-maps/oarpgo/oarpgo_flat_tilemap_wUbW3x3.json", "--pattern 3", 64, 100);
}

void benchmarkLevels() {
    if (!beginTable("Maps from levels, by patches")) return;

    for (const QString& level :
         QStringList{"tiled-maps/outside/orthogonal-outside.tmx", "tiled-maps/desert/desert.tmx",
                     "topdown/tuxemon/maps/tt_paper_town.tmx", "topdown/tuxemon/maps/routea.tmx",
                     "example-maps/blowharder/blowharder_flat_tilemap.json",
                     "example-maps/oarpgo/oarpgo_flat_tilemap_wUbW3x3.json",
                     "example-maps/2bmmv/2bmmv_flat_tilemap.json",
                     "topdown/source-of-tales/maps/goldenfields/main.tmx"})
        reportRuns(level, "", 96, 9);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    std::printf("the most memory that a run has taken: %ld MB\n", usage.ru_maxrss / 1024);
    for (const int side : {256, 512, 1024})
        reportRuns("topdown/tuxemon/maps/tt_paper_town.tmx", "", side, 1);
}

void benchmarkDesigns() {
    constexpr int seeds = 100;
    std::printf("\nBuilt-in designs, written as TMX\n");
    const Scratch files;
    for (const char* words : {"kingdom --size 128x128", "crypt"}) {
        std::vector<double> times;
        int whole = 0;
        for (int seed = 1; seed <= seeds; ++seed)
            times.push_back(millisecondsOf([&] {
                const Ran ran =
                    files.run(QString("generate %1 --seed %2 -o map.tmx").arg(words).arg(seed));
                whole += int(ran.exit == 0 && ran.errors.isEmpty());
            }));
        std::printf("%-24s median %.0f ms, slowest %.0f ms, %d of %d with nothing missing\n", words,
                    quantile(times, 0.5), quantile(times, 1), whole, seeds);
    }
}

}  // namespace tilewave::test
