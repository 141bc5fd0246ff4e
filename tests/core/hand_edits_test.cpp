// Stamps, moves, plain strokes and their mending, and learning from what was drawn.
#include <QTest>

#include "core/document/binding.h"
#include "core/document/layer_merging.h"
#include "core/document/seam_edits.h"
#include "core/document/stamp_edits.h"
#include "core/document/tileset_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/examples/example.h"
#include "core/files/pixels.h"
#include "core/project/project_file.h"
#include "core/project/stamp_file.h"
#include "core/project/tiled_file.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"
#include "tests/support/village.h"

using namespace tilewave;
using namespace tilewave::test;

class HandEditsTest : public QObject {
    Q_OBJECT

    static Project made(const Edited& edited) {
        if (const auto* refusal = std::get_if<Refusal>(&edited))
            qFatal("%s", qPrintable(refusal->reason));
        return std::get<Project>(edited);
    }

    static std::vector<LayerId> allLayersOf(const Project& project) {
        std::vector<LayerId> ids;
        for (const Layer& layer : project.layers) ids.push_back(layer.id);
        return ids;
    }

    static Region wholeOf(const Project& project) {
        return regionWhere(project.size, [](Point) { return true; });
    }

    static Project paintedPlainly(const Project& project, const Region& cells, const char* tile) {
        return made(paintLayer(project, project.layers.front().id, cells,
                               {.tile = {tile}, .strokes = Strokes::Plain}, unwatched()));
    }

private slots:
    void turnedCellsLookLikeTheTurnedPicture() {
        const Scratch files;
        for (const Project& map :
             {openTiled(meadowMap(files), unwatched()), solvedProject({"pipes"}, {7, 7})}) {
            const QImage before = drawnByUs(map);
            for (int variant = 1; variant < 8; ++variant) {
                const Project turned =
                    made(moveCells(map, {allLayersOf(map), wholeOf(map), {}, variant},
                                   Strokes::Plain, unwatched()));
                QVERIFY(brokenSeamsOf(generatorOf(turned), unwatched()).empty());
                if (map.tiled) QCOMPARE(drawnByUs(turned), oriented(before, variant));
            }
        }
    }

    void aStampBringsItsTilesetAndLayersToAnotherMap() {
        const Scratch files;
        const Project village = levelAt(villageMap(files));
        const Stamp taken =
            stampOf(village, allLayersOf(village), rectangleOf(village.size, {14, 11}, {15, 12}));
        saveStamp(files.path("well.tmx"), taken, unwatched());

        for (const Stamp& stamp : {taken, loadStamp(files.path("well.tmx"), unwatched())}) {
            const Project island = solvedProject({"island"}, {9, 9});
            const Project map =
                made(stampLayers(island, island.layers[0].id, stamp,
                                 stampingAt({8, 3}, stamp, island, Strokes::Mending), unwatched()));
            QCOMPARE(treeOf(map), "Collision, Things, Ground, island");
            const auto [entry, id] =
                map.tiled->scene.tilesets.find(layerNamed(map, "Things").gids->at({8, 4}));
            QCOMPARE(entry->set->cellOf(id), Point({villageWell.x(), villageWell.y() + 1}));
            QVERIFY(map.layers.back() == island.layers.back());
        }
    }

    void randomVariantsFollowTheirProbabilities() {
        const Scratch files;
        files.write("s.png", noisePicture(24, 1));
        const QString set = files.write(
            "s.tsx",
            QByteArray(R"(<tileset name="s" tilewidth="8" tileheight="8"><image source="s.png"/>
            <tile id="1" probability="3"/><tile id="2" probability="0"/></tileset>)"));
        const Project blank = newTiledMap(
            {40, 40}, {{8, 8}}, Tileset::read(Markup::read(set, unwatched()), unwatched()));
        GidCells row({3, 1});
        for (int x = 0; x < 3; ++x) row.set({x, 0}, x + 1);
        const Project map =
            made(stampLayers(blank, blank.layers[0].id, {{3, 1}, blank.tiled->scene, {{row}}},
                             {.cells = wholeOf(blank), .corner = {}, .seed = 5}, unwatched()));
        const Grid<Gid> cells = map.layers[0].gids->toGrid();
        QVERIFY(std::abs(std::ranges::count(cells.values(), 2U) - 1200) < 80);
        QCOMPARE(std::ranges::count(cells.values(), 1U) + std::ranges::count(cells.values(), 2U),
                 1600);
    }

    void plainStrokesBreakSeamsAndMendingChangesOnlyTheSelection() {
        const Project island = solvedProject({"island"}, {30, 19});
        const Project sea = paintedPlainly(island, wholeOf(island), "sea");
        const Project map = paintedPlainly(sea,
                                           marked(rectangleOf(sea.size, {4, 4}, {11, 11}),
                                                  rectangleOf(sea.size, {24, 9}, {24, 9}), true),
                                           "grass");
        const Generator broken = generatorOf(map);
        QVERIFY(broken.isDrawn());
        QCOMPARE(brokenSeamsOf(broken, unwatched()).size(), 36U);

        const Region selection = rectangleOf(map.size, {2, 2}, {13, 13});
        const Generator mended = std::get<Generator>(mendSeams(broken, selection, unwatched()));
        QCOMPARE(brokenSeamsOf(mended, unwatched()).size(), 4U);
        mended.map.forEachDifference(broken.map, [&](Point cell) { QVERIFY(selection.at(cell)); });
        QCOMPARE(mended.map.at({7, 7}), broken.map.at({7, 7}));
    }

    void aDrawnLayerIsNeverRefusedAStroke() {
        const Project island = solvedProject({"island"}, {12, 12});
        const LayerId id = island.layers[0].id;
        const auto pinned = [&](const Project& map, int x, const char* tile) {
            return paintLayer(map, id, rectangleOf(map.size, {x, 5}, {x, 5}), {{tile}},
                              unwatched());
        };
        for (const Project& map : {island, paintedPlainly(island, wholeOf(island), "sea")}) {
            const Edited clash = pinned(made(pinned(map, 5, "sea")), 6, "mountain");
            QCOMPARE(outcomeOf(clash) != nullptr, generatorOf(map).isDrawn());
            const Generator plain = generatorOf(*std::get<Refusal>(clash).plain);
            QCOMPARE(plain.model->tiles[index(plain.map.at({6, 5}))].name, "mountain");
        }
    }

    void aLockStopsOnlyItsOwnLayer() {
        const Scratch files;
        Project map = openTiled(villageMap(files), unwatched());
        layerNamed(map, "Ground").style.isLocked = true;
        const Region well = rectangleOf(map.size, {14, 11}, {15, 12});
        const Project moved = made(moveCells(map, {{layerNamed(map, "Things").id}, well, {1, 0}},
                                             Strokes::Plain, unwatched()));
        QCOMPARE(copiesOf(villageWell, *layerNamed(moved, "Things").gids), 1);
        QVERIFY(
            std::holds_alternative<Refusal>(eraseCells(map, allLayersOf(map), well, unwatched())));
        QVERIFY(std::holds_alternative<Refusal>(withoutTileset(map, 1)));
        VERIFY_CONTAINS(errorOf([&] { resizedMap(map, {40, 40}, {-1, 0}, unwatched()); }),
                        "locked");
    }

    void mergingAndDuplicatingKeepThePicture() {
        const Scratch files;
        const Project map = openTiled(villageMap(files), unwatched());
        const Project doubled = made(withDuplicate(map, layerNamed(map, "Things").id));
        const Project emptied = made(eraseCells(doubled, {layerNamed(doubled, "Things").id},
                                                rectangleOf(map.size, {}, {20, 30}), unwatched()));
        QCOMPARE(drawnByUs(emptied), drawnByUs(map));
        const Project merged =
            made(mergedDown(emptied, layerNamed(emptied, "Things 2").id, unwatched()));
        QCOMPARE(treeOf(merged), treeOf(map));
        QVERIFY(gidsOf(merged) == gidsOf(map));
    }

    void aSelectionOfAnUnsavedMapIsAnExampleThatItsProjectKeeps() {
        const Scratch files;
        const Project village = levelAt(villageMap(files));
        const Stamp all = stampOf(village, allLayersOf(village), wholeOf(village));
        const Project blank = newTiledMap(villageSize, {village.cellSize()},
                                          village.tiled->scene.tilesets.entries().front().set);
        const Project drawn =
            made(stampLayers(blank, blank.layers[0].id, all,
                             stampingAt({}, all, blank, Strokes::Plain), unwatched()));
        QVERIFY(QFile::remove(files.path("village.tmx")));

        const Source part = learnedFrom(drawn, allLayersOf(drawn), unwatched(),
                                        rectangleOf(villageSize, {12, 10}, {17, 13}));
        QCOMPARE(part.model.example->data.maps.front().extent(), Extent({6, 4}));
        Project like = tiledMapFor(Generator(part), {20, 20}, unwatched());
        QVERIFY(like.layers.front().lacksMap());
        rebindRules(like, like.solvedWith(like.layers.front().id), generatorOf(like), unwatched());
        saveProject(files.path("like.tilewave"), like, unwatched());
        QCOMPARE(contentOf(loadProject(files.path("like.tilewave"), unwatched())), contentOf(like));
    }

    void aSheetMayBe16384PixelsWideAndItsTilesNotSquare() {
        const Scratch files;
        QImage sheet(16384, 1040, QImage::Format_Mono);
        sheet.fill(1);
        const auto tileset =
            Tileset::read(sheetElement(files.write("wide.png", sheet), {32, 20}), unwatched());
        QCOMPARE(tileset->idCount(), 512 * 52);
        Project map = newTiledMap({3, 2}, {{32, 20}}, tileset);
        map.layers[0].gids->set({2, 1}, 512 * 52);
        saveTiled(files.path("map.tmx"), map, unwatched());
        QCOMPARE(differenceOf(drawnByUs(map), drawnByTiled(files.path("map.tmx"))), 0);
    }
};

REGISTER_TEST(HandEditsTest)
#include "hand_edits_test.moc"
