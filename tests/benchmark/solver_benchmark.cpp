#include <cstdio>

#include "core/engine/generation/generation.h"
#include "core/sources/loading/load_source.h"
#include "core/text/wording.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/scratch.h"

namespace tilewave::test {
namespace {

void reportSolves(const char* name, const Source& source, int side, Order order) {
    Settings settings = source.defaults;
    settings.size = {side, side};
    settings.order = order;
    std::vector<double> times;
    int finished = 0;
    for (settings.seed = 1; settings.seed <= 5; ++settings.seed) {
        Job job;
        times.push_back(millisecondsOf(
            [&] { finished += int(generate(source.model, settings, job).finished()); }));
    }
    const double median = quantile(times, 0.5);
    std::printf("%-8s %6zu %6d  %-9s %9.1f %10.2f %7d/5\n", name, source.model.rules.stateCount(),
                side, qPrintable(nameOf(order)), median, side * side / median / 1000, finished);
}

}  // namespace

void benchmarkSolver() {
    const Scratch files;
    const QString rooms = files.write(
        "rooms.png", pictureOf({"............", ".####...###.", ".#aa#####a#.", ".#aa#...###.",
                                ".####....#..", "..#......#..", "..#...#####.", "..#####aaa#.",
                                "......#####.", "............"}));
    std::printf(
        "\nSolving and verifying, the median of 5 seeds\n"
        "source   states   side  order            ms  M cells/s  finished\n");
    Job job;
    for (const Order order : {Order::Auto, Order::Entropy, Order::Fewest, Order::Scanline})
        reportSolves("island", loadSource({"island"}, job), 512, order);
    reportSolves("island", loadSource({"island"}, job), 2048, Order::Auto);
    reportSolves("hexagons", loadSource({.location = "island", .grid = {GridKind::Hex}}, job), 512,
                 Order::Auto);
    reportSolves("pipes", loadSource({"pipes"}, job), 512, Order::Auto);
    reportSolves("rooms", loadSource({rooms, {}, {3, 8, true}}, job), 256, Order::Auto);
}

}  // namespace tilewave::test
