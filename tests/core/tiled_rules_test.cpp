// Rules from Wang sets and example maps, and the edits that use them inside a level.
#include "core/document/binding.h"
#include "core/document/level_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/edit/terrain_stroke.h"
#include "core/engine/map/verify.h"
#include "core/project/level_file.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class TiledRulesTest : public QObject {
    Q_OBJECT

    Scratch files_;

    QString tilesetWith(const QString& content) {
        noiseTileset(files_);
        return files_.write(
            "set.tsx",
            (R"(<tileset name="s" tilewidth="8" tileheight="8"><image source="noise.png"/>)" +
             content + "</tileset>")
                .toUtf8());
    }

    static Model modelAt(const QString& path) {
        return loadSource(requestFor(path), unwatched()).model;
    }

    Project meadow() {
        Project project = openTiled(meadowMap(files_), unwatched());
        project.setSource(loadSource(requestFor(files_.path("ground.tsx")), unwatched()));
        return project;
    }

    static std::size_t countOf(const Region& cells) {
        std::size_t count = 0;
        cells.forEachSet([&](Point, bool) { ++count; });
        return count;
    }

    static std::vector<Fault> faultsOf(Project project) {
        const TileCells tiles = Binding(*project.level, *project.source, unwatched())
                                    .tilesIn({{}, project.level->size()});
        return faultsInBlock(*project.model, tiles.toGrid(), {}, unwatched());
    }

private slots:
    void wangSetsOfEveryAgeAreReadAsTiledReadsThem_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QList<int>>("id");
        const QString colour =
            R"(<wang%1color name="c" color="#ff0000" tile="0" probability="1"/>)";
        const auto set = [](const QString& inner) {
            return R"(<wangsets><wangset name="w" tile="-1">)" + inner + "</wangset></wangsets>";
        };
        QTest::newRow("two lists")
            << set(colour.arg("edge").repeated(4) + colour.arg("corner").repeated(4) +
                   R"(<wangtile tileid="3" wangid="0x44332211"/>)")
            << QList{1, 5, 2, 6, 3, 7, 4, 8};
        QTest::newRow("hex, one list")
            << set(colour.arg("").repeated(2) + R"(<wangtile tileid="3" wangid="0x2112"/>)")
            << QList{2, 1, 1, 2, 0, 0, 0, 0};
        QTest::newRow("terrains") << "<terraintypes>" +
                                         QString(R"(<terrain name="t" tile="0"/>)").repeated(3) +
                                         R"(</terraintypes><tile id="3" terrain="0,1,,2"/>)"
                                  << QList{0, 2, 0, 3, 0, 0, 0, 1};
    }

    void wangSetsOfEveryAgeAreReadAsTiledReadsThem() {
        QFETCH(QString, content);
        QFETCH(QList<int>, id);
        const QString old = tilesetWith(content);
        for (const QString& path : {old, convertedByTiled(old, files_.path("new.tsx")),
                                    convertedByTiled(old, files_.path("new.tsj"))}) {
            const Model model = modelAt(path);
            QCOMPARE(model.tiles.front().name, "s:3");
            QCOMPARE(QList<int>(model.wangIds.front().begin(), model.wangIds.front().end()), id);
        }
    }

    void oldJsonTilesetsAreRead() {
        noiseTileset(files_);
        const Model model = modelAt(files_.write(
            "old.json",
            "{\"name\": \"s\", \"tilewidth\": 8, \"tileheight\": 8, \"image\": \"noise.png\","
            "\"terrains\": [{\"name\": \"a\", \"tile\": 0}, {\"name\": \"b\", \"tile\": 1}], "
            "\"tiles\": {\"5\": {\"terrain\": [0, 1, -1, 1], \"probability\": 3}}}"));
        QCOMPARE(model.tiles.front().name, "s:5");
        QCOMPARE(model.wangIds.front(), (WangId{0, 2, 0, 2, 0, 0, 0, 1}));
        QCOMPARE(model.rules.givenWeight(stateAt(0)), 3.0);
    }

    void probabilitiesAndTransformationsAreObeyed() {
        const auto modelWith = [&](const QString& allowed) {
            return modelAt(tilesetWith(
                "<transformations " + allowed +
                "/><tile id='0' probability='5'/><wangsets><wangset name='w' type='edge'>"
                "<wangcolor name='a' color='#ff0000' probability='2'/><wangcolor name='b' "
                "color='#00ff00'/>"
                "<wangtile tileid='0' wangid='1,0,1,0,2,0,2,0'/><wangtile tileid='1' "
                "wangid='1,0,2,0,2,0,1,0'/></wangset></wangsets>"));
        };
        QCOMPARE(modelWith("").rules.givenWeight(stateAt(0)), 20.0);
        QCOMPARE(modelWith("").tiles.size(), 2U);
        QCOMPARE(modelWith("vflip=\"1\"").wangIds[1], (WangId{2, 0, 1, 0, 1, 0, 2, 0}));
        QCOMPARE(modelWith("rotate=\"1\" hflip=\"1\"").tiles.size(), 16U);
        const Model preferring = modelWith("rotate=\"1\" preferuntransformed=\"1\"");
        QCOMPARE(preferring.wangIds[1], preferring.wangIds[4]);
        QCOMPARE(preferring.rules.givenWeight(stateAt(1)), 0.0);
        QCOMPARE(preferring.rules.givenWeight(stateAt(2)), 20.0);
    }

    void waterOnGrassGetsARingOfSand() {
        const Project project = meadow();
        const TerrainStroke stroke =
            terrainStrokeOf(rectangleOf({13, 13}, {4, 4}, {4, 4}), MaskKind::Corners, 3, {12, 12});
        const Level level =
            *std::get<Project>(paintLevelTerrain(project, stroke, unwatched())).level;
        forEachPoint({12, 12}, [&](Point at) {
            QCOMPARE(groundAt(level, at),
                     std::max(1, 3 - std::max(std::abs(at.x - 4), std::abs(at.y - 4))));
        });
        QCOMPARE(countOf(level.changedCells()), 16U);

        Project own = project;
        own.settings.size = {8, 8};
        own.map = TileCells(TileMap({8, 8}, tileAt(0)));
        const TileCells painted =
            std::get<Project>(paintTerrain(own,
                                           terrainStrokeOf(rectangleOf({9, 9}, {4, 4}, {4, 4}),
                                                           MaskKind::Corners, 3, {8, 8}),
                                           unwatched()))
                .map;
        forEachPoint({8, 8}, [&](Point at) {
            QCOMPARE(Gid(index(painted.at(at))) + 17, level.gidAt(0, at));
        });
    }

    void aSetOfOneColourPaintsOnAnEmptyLayer() {
        QString tiles;
        for (int mask = 1; mask < 16; ++mask)
            tiles += QString::asprintf(R"(<wangtile tileid="%d" wangid="%d,0,%d,0,%d,0,%d,0"/>)",
                                       mask, mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3);
        tilesetWith(
            R"(<wangsets><wangset name="Road" type="edge"><wangcolor name="r" color="#ff0000"/>)" +
            tiles + "</wangset></wangsets>");
        const QString map = mapText({5, 3}, R"(<tileset firstgid="1" source="set.tsx"/>)" +
                                                layerText("A", 5, std::vector<Gid>(15)));
        const Project empty = openTiled(files_.write("empty.tmx", map.toUtf8()), unwatched());
        const auto painted = [](const Project& project, std::uint8_t colour) {
            return std::get<Project>(
                paintLevelTerrain(project,
                                  terrainStrokeOf(strokeOf({5, 3}, {1, 1}, {3, 1}, 1),
                                                  MaskKind::Sides, colour, {5, 3}),
                                  unwatched()));
        };
        const Project road = painted(empty, 1);
        QVERIFY(road.level->cells[0] ==
                GidCells(Grid<Gid>({5, 3}, {0, 0, 0, 0, 0, 0, 3, 11, 9, 0, 0, 0, 0, 0, 0})));
        QVERIFY(painted(road, 0).level->cells == empty.level->cells);
    }

    void layersLearnedTogetherKeepTreesOnGrass() {
        const auto mapWith = [&](const char* name, Gid ground, Gid tree) {
            std::vector<Gid> floor(36, 1);
            std::vector<Gid> trees(36);
            for (const int cell : {7, 8, 22}) floor[cell] = ground;
            for (const int cell : {10, 26}) trees[cell] = tree;
            return files_.write(
                name, mapText({6, 6}, noiseTileset(files_) + layerText("Ground", 6, floor) +
                                          layerText("Trees", 6, trees))
                          .toUtf8());
        };
        SourceRequest request = requestFor(mapWith("one.tmx", 2, 9));
        request.tiled.moreExamples << mapWith("two.tmx", 3, 10);
        request.patterns.size = 1;
        const Source source = loadSource(request, unwatched());
        QCOMPARE(source.palette->stacks,
                 (std::vector<Stack>{{1, 0}, {2, 0}, {1, 9}, {3, 0}, {1, 10}}));
        QCOMPARE(source.model.tiles[2].name, "noise:0+noise:8");

        request.tiled.layers = {"Trees"};
        QCOMPARE(loadSource(request, unwatched()).model.tiles.size(), 2U);
        VERIFY_CONTAINS(loadSource(request, unwatched()).warnings.value(0), "--empty-tile");
        request.tiled.emptyIsTile = true;
        QCOMPARE(loadSource(request, unwatched()).model.tiles.size(), 3U);
        request.patterns.symmetry = 4;
        QCOMPARE(loadSource(request, unwatched()).model.tiles.size(), 9U);
        request.tiled.layers = {"Roofs"};
        VERIFY_CONTAINS(errorOf([&] { loadSource(request, unwatched()); }),
                        "Choose one of: Ground, Trees");
    }

    void aFillOfAnyShapeJoinsItsRimAndIgnoresBreaksElsewhere() {
        for (int seed = 0; seed < 24; ++seed) {
            Project project = std::get<Project>(
                fillLevel(meadow(), rectangleOf({12, 12}, {}, {11, 11}), seed, unwatched()));
            if (seed % 3 > 0) {
                saveLevel(files_.path("example.tmx"), *project.level, unwatched());
                project.setSource(loadSource({.location = files_.path("example.tmx"),
                                              .patterns = {1 + seed % 3},
                                              .tiled = {.layers = {"Ground"}}},
                                             unwatched()));
            }
            // An L round a broken corner, which lies inside its bounds, and a tile from elsewhere.
            const Region shape = marked(rectangleOf({12, 12}, {1, 1}, {10, 10}),
                                        rectangleOf({12, 12}, {5, 5}, {10, 10}), false);
            project.level->cells[0].set({8, 8}, 17);
            project.level->cells[0].set({9, 8}, 47);
            project.level->cells[0].set({0, 3}, 2);
            const std::size_t broken = faultsOf(project).size();
            QVERIFY(broken > 0 || project.model->window > 1);

            const Project filled =
                std::get<Project>(fillLevel(project, shape, seed + 100, unwatched()));
            const Region changed = filled.level->differenceFrom(project.level->cells);
            QVERIFY(marked(changed, shape, false).isBlank());
            QVERIFY(!changed.isBlank() || project.model->window > 1);
            QVERIFY(filled.level->cells[1] == project.level->cells[1]);
            QCOMPARE(faultsOf(filled).size(), broken);
        }
    }

    void aRimThatCannotBeMetIsNamedWithTheWideningThatHelps() {
        Project project = meadow();
        project.level->cells[0].set({6, 5}, 47);
        const Region cell = rectangleOf({12, 12}, {5, 5}, {5, 5});
        const Refusal refusal = std::get<Refusal>(fillLevel(project, cell, 1, unwatched()));
        QCOMPARE(refusal.outcome, Outcome::Impossible);
        VERIFY_CONTAINS(refusal.reason, "(5, 5)");
        QCOMPARE(refusal.widening, 1);
        QVERIFY(faultsOf(std::get<Project>(fillLevel(project, widened(cell, 1), 1, unwatched())))
                    .empty());
    }
};

REGISTER_TEST(TiledRulesTest)
#include "tiled_rules_test.moc"
