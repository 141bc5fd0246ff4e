
#include "core/engine/random/random.h"
#include "core/export/exporting.h"
#include "core/formats/map_json/map_json.h"
#include "core/render/art/picture_art.h"
#include "core/render/map_renderer.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

NamedMap randomMap(Extent size) {
    NamedMap map{{{R"(<b> "a" \ ../)"}, {"바다", 7}}, TileMap(size), UINT64_MAX, {true}};
    Random random(size.cellCount());
    for (TileId& tile : map.cells.values())
        tile = std::array{tileAt(0), tileAt(1), TileId::None}[random.below(3)];
    return map;
}

std::shared_ptr<const TileArt> noiseArt() {
    return std::make_shared<PictureArt>(std::vector{noisePicture(3, 0), noisePicture(3, 1)});
}

/// The map as a project's one layer. Exports never look at the rules, so any will do.
Export exportOf(const NamedMap& map, int scale = 1) {
    Source source{loadBuiltIn("pipes").model, noiseArt()};
    source.model.tiles = map.tiles;
    source.defaults = {.size = map.cells.extent(), .wrap = map.wrap, .seed = map.seed};
    Generator generator(source);
    generator.setDrawnMap(TileCells(map.cells));
    return {Project(generator), scale};
}

}  // namespace

class ExportTest : public QObject {
    Q_OBJECT

    Job job_;

private slots:
    void jsonReadsBackExactly() {
        const Scratch files;
        for (const Extent size : {Extent{1, 1}, {7, 3}, {2, 3, 4}}) {
            exportProject({files.path("map.json")}, exportOf(randomMap(size)), job_);
            QVERIFY(readMapJson(files.path("map.json")) == randomMap(size));
        }
    }

    void readsTheFirstMapFormat() {
        const NamedMap map = readMapJson(sourcePath("tests/fixtures/map-v1.json"));
        QCOMPARE(map.seed, 7);
        QVERIFY((map.tiles[index(map.cells.at({2, 1}))] == Tile{"L", 1}));
    }

    void namesTheFieldThatIsWrong() {
        const Scratch files;
        const QByteArray good = files.read(sourcePath("tests/fixtures/map-v1.json"));
        const auto refusal = [&](const char* from, const char* to) {
            const QString path = files.write("bad.json", QByteArray(good).replace(from, to));
            return errorOf([&] { readMapJson(path); });
        };
        VERIFY_CONTAINS(refusal("[0,1,2]", "[0,1,3]"), "cells[1][2]");
        VERIFY_CONTAINS(refusal("[0,1,2]", "[0,1.5,2]"), "cells[1][1]");
        VERIFY_CONTAINS(refusal("[0,1,2]", "[0,1]"), "a list of 3");
        VERIFY_CONTAINS(refusal("[0,1,2]", "[0,1"), "malformed");
        VERIFY_CONTAINS(refusal(R"("version": 1)", R"("version": 2)"), "newer version");
    }

    void aPictureHoldsEachTilesOwnPixels() {
        const Scratch files;
        const NamedMap map = randomMap({300, 200});  // more than one strip
        exportProject({files.path("map.png")}, exportOf(map, 2), job_);
        const QImage picture(files.path("map.png"));
        QCOMPARE(picture.size(), QSize(1800, 1200));
        const std::array tiles = {noisePicture(3, 0), noisePicture(3, 1)};
        int wrong = 0;
        forEachPoint({1800, 1200}, [&](Point at) {
            const TileId tile = map.cells.at({at.x / 6, at.y / 6});
            const QRgb due =
                tile == TileId::None ? 0 : tiles[index(tile)].pixel(at.x / 2 % 3, at.y / 2 % 3);
            wrong += int(picture.pixel(at.x, at.y) != due);
        });
        QCOMPARE(wrong, 0);
    }

    void partsOfAPictureMatchTheWhole() {
        const NamedMap map = randomMap({40, 30});
        Random random(3);
        for (const double scale : {0.3, 1.0, 2.7, 3.0, 11.0}) {
            const MapRenderer renderer(drawingOf(map.cells, noiseArt()), scale);
            const QRect all = renderer.pixelsOf({0, 0, 40, 30});
            const QImage whole = renderer.render(all);
            for (int i = 0; i < 30; ++i) {
                const int x = int(random.below(all.width()));
                const QRect part = QRect(x, int(random.below(all.height())), 17, 13) & all;
                QCOMPARE(renderer.render(part), whole.copy(part));
            }
        }
    }

    void aFailedExportChangesNoFile() {
        const Scratch files;
        const QString kept = files.write("map.json", QByteArray("old"));
        VERIFY_CONTAINS(errorOf([&] {
                            exportProject({kept, files.path("no/map.png")},
                                          exportOf(randomMap({2, 2})), job_);
                        }),
                        "cannot be written");
        Job cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportProject({kept}, exportOf(randomMap({2, 2})), cancelled));
        QCOMPARE(files.read("map.json"), "old");
        QCOMPARE(files.names(), QStringList("map.json"));
    }
};

REGISTER_TEST(ExportTest)
#include "export_test.moc"
