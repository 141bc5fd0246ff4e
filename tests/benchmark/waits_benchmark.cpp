// Jobs that a user waits for, each beside what it should be compared with.
#include <cstdio>

#include "core/document/edits.h"
#include "core/engine/generation/generation.h"
#include "core/engine/random/random.h"
#include "core/sources/loading/load_source.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/scratch.h"

namespace tilewave::test {
namespace {

/// The median of three runs, and the memory that the last one took.
void reportCommand(const Scratch& files, const char* title, const QString& words) {
    std::vector<double> times(3);
    Ran ran;
    for (double& time : times)
        time =
            millisecondsOf([&] { ran = files.runShell("/usr/bin/time -qf %M tilewave " + words); });
    std::printf("%-44s %7.0f ms %6d MB   exit %d\n", title, quantile(times, 0.5),
                ran.errors.trimmed().section(u'\n', -1).toInt() / 1024, ran.exit);
    std::fflush(stdout);
}

/// A picture of tiles four pixels a side, all different, whose sides are each of two kinds.
QImage sheetOf(int columns, int rows) {
    Random random(1);
    QImage sheet(4 * columns, 4 * rows, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    forEachPoint({columns, rows}, [&](Point tile) {
        const QPoint corner(4 * tile.x, 4 * tile.y);
        sheet.setPixel(corner + QPoint(1, 1), qRgb(tile.x, tile.y, 255));
        for (const QPoint mark : {QPoint(1, 0), {0, 1}, {1, 3}, {3, 1}})
            sheet.setPixel(corner + mark, random.below(2) == 0 ? qRgb(255, 0, 0) : qRgb(0, 255, 0));
    });
    return sheet;
}

void reportHardDabs(const char* name, SourceRequest request) {
    request.location = realFiles().absoluteFilePath(request.location);
    Job job;
    Generator generator(loadSource(request, job));
    generator.settings.resize({64, 64});
    generator.setSolvedMap(TileCells(generate(*generator.model, generator.settings, job).map));
    Random random(1);
    std::vector<double> times;
    std::vector<double> changes;
    for (int i = 0; i < 200; ++i) {
        Region cell(generator.settings.size);
        cell.set({int(random.below(64)), int(random.below(64))}, true);
        const Pin pin{tileAt(random.below(generator.model->tiles.size()))};
        Reworked result = Refusal();
        times.push_back(millisecondsOf([&] { result = paintTiles(generator, cell, pin, job); }));
        if (const auto* mended = std::get_if<Generator>(&result))
            mended->map.forEachDifference(generator.map,
                                          [&count = changes.emplace_back()](Point) { ++count; });
    }
    std::printf(
        "200 dabs on %-8s median %.0f ms, 99th %.0f ms; %zu mended, changing %.0f cells, at most "
        "%.0f\n",
        name, quantile(times, 0.5), quantile(times, 0.99), changes.size(), quantile(changes, 0.5),
        quantile(changes, 1));
    std::fflush(stdout);
}

}  // namespace

void benchmarkWaits() {
    std::printf("\nWaits, for the whole process\n");
    const Scratch files;
    const auto report = std::bind_front(reportCommand, std::cref(files));
    report("PNG of a 512 x 512 island", "generate island --size 512x512 -o a.png");
    report("PNG of a 32 x 32 x 8 town", "generate town --size 32x32x8 -o a.png");
    const QString clash = " --pin 15,2=mountain --pin 15,1=deep-sea -o a.json";
    report("Clashing pins at 64 x 64", "generate island --size 64x64" + clash);
    report("Clashing pins at 1264 x 1264", "generate island --size 1264x1264" + clash);
    report("Generating 8192 x 8192", "generate island --size 8192x8192 -o a.json");
    report("Checking it", "check a.json --from island");
    report("The same with a budget of 1", "generate island --size 8192x8192 --budget 1 -o a.json");
    report("Refusing a glb of 2048 x 2048 x 3", "generate town --size 2048x2048x3 -o a.glb");
    for (const auto& [title, rows] :
         {std::pair("Learning 1,000 tiles", 10), {"Learning 10,000 tiles", 100}}) {
        files.write("example.png", sheetOf(100, rows));
        report(title, "generate example.png --tile-size 4 --pattern 1 --size 2x2 -o a.json");
    }
    for (const auto& [title, rows] : {std::pair("A project of 1,024 sheet tiles", 16),
                                      {"A project of 4,096 sheet tiles", 64}}) {
        files.write("sheet.png", sheetOf(64, rows));
        report(title, "generate sheet.png --sheet --tile-size 4 --size 2x2 -o a.tilewave");
        std::printf("%-44s %7lld kB\n", "Its file", files.read("a.tilewave").size() / 1024);
    }
    if (!realFiles().exists()) return;
    const QString outside =
        "generate '" + realFiles().absoluteFilePath("tiled-maps/outside/orthogonal-outside.tmx") +
        "' --pattern 1 --size 50x50 -o a.json ";
    report("Outside at pattern size 1, 50 x 50", outside);
    report("The same with a mix", outside + "--mix outdoor:150+-=20");
    report("The same with a count", outside + "--count outdoor:34+-=3..5");
}

void benchmarkHardDabs() {
    if (!realFiles().exists()) return;
    std::printf("\nRandom tiles pinned into 64 x 64 maps whose shapes must close\n");
    reportHardDabs("Summer", {"mxgmn/tilesets/Summer.xml"});
    reportHardDabs("Flowers", {"mxgmn/samples/Flowers.png", {}, {3, 8, true}});
}

}  // namespace tilewave::test
