// Rules from Wang sets and example maps, and the edits that use them inside a level.
#include "core/document/binding.h"
#include "core/document/layer_edits.h"
#include "core/document/tiled_link.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/edit/terrain_stroke.h"
#include "core/engine/map/verify.h"
#include "core/project/tiled_file.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/projects.h"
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

    static LayerId groundOf(const Project& project) { return project.layers.back().id; }

    static Project withGroundRules(const Project& project, const SourceRequest& request) {
        return withRules(project, groundOf(project), loadSource(request, unwatched()), unwatched());
    }

    Project meadow() {
        const Project project = openTiled(meadowMap(files_), unwatched());
        return withGroundRules(project, requestFor(files_.path("ground.tsx")));
    }

    /// Puts gids in the lowest layer, and has its rules look at the layer again.
    static void lay(Project& project, const std::vector<std::pair<Point, Gid>>& gids) {
        for (const auto& [cell, gid] : gids) project.layers.back().gids->set(cell, gid);
        bindRules(project, {groundOf(project)}, generatorOf(project), unwatched());
    }

    static Edited filled(const Project& project, const Region& cells, std::uint64_t seed) {
        return fillLayer(project, groundOf(project), cells, seed, unwatched());
    }

    static Project painted(const Project& project, const Region& marks, std::uint8_t colour) {
        return std::get<Project>(
            paintLayer(project, groundOf(project), marks, {.terrain = colour}, unwatched()));
    }

    static std::size_t countOf(const Region& cells) {
        std::size_t count = 0;
        cells.forEachSet([&](Point, bool) { ++count; });
        return count;
    }

    /// As the gids have them, whatever the generator's own map says.
    static std::vector<Fault> faultsOf(Project project) {
        lay(project, {});
        const Generator generator = generatorOf(project);
        return faultsInBlock(*generator.model, generator.map.toGrid(), {}, unwatched());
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
        const Project level = painted(project, rectangleOf({13, 13}, {4, 4}, {4, 4}), 3);
        forEachPoint({12, 12}, [&](Point at) {
            QCOMPARE(groundAt(level, at),
                     std::max(1, 3 - std::max(std::abs(at.x - 4), std::abs(at.y - 4))));
        });
        QCOMPARE(countOf(editedCells(level)), 16U);

        Generator own(*generatorOf(project).source);
        own.settings.size = {8, 8};
        own.map = TileCells(TileMap({8, 8}, tileAt(0)));
        const TileCells map =
            std::get<Generator>(paintTerrain(own,
                                             terrainStrokeOf(rectangleOf({9, 9}, {4, 4}, {4, 4}),
                                                             MaskKind::Corners, 3, {{8, 8}, {}}),
                                             unwatched()))
                .map;
        forEachPoint({8, 8}, [&](Point at) {
            QCOMPARE(Gid(index(map.at(at))) + 17, gidsOf(level)[0].at(at));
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
        const Region line = strokeOf({5, 3}, {1, 1}, {3, 1}, 1);
        const Project road = painted(empty, line, 1);
        QVERIFY(gidsOf(road)[0] ==
                GidCells(Grid<Gid>({5, 3}, {0, 0, 0, 0, 0, 0, 3, 11, 9, 0, 0, 0, 0, 0, 0})));
        QVERIFY(gidsOf(painted(road, line, 0)) == gidsOf(empty));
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
        VERIFY_CONTAINS(loadSource(request, unwatched()).warnings.value(0),
                        "count empty as a tile");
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
            Project project =
                std::get<Project>(filled(meadow(), rectangleOf({12, 12}, {}, {11, 11}), seed));
            if (seed % 3 > 0) {
                saveTiled(files_.path("example.tmx"), project, unwatched());
                project = withGroundRules(project, {.location = files_.path("example.tmx"),
                                                    .patterns = {1 + seed % 3},
                                                    .tiled = {.layers = {"Ground"}}});
            }
            // An L round a broken corner, which lies inside its bounds, and a tile from elsewhere.
            const Region shape = marked(rectangleOf({12, 12}, {1, 1}, {10, 10}),
                                        rectangleOf({12, 12}, {5, 5}, {10, 10}), false);
            lay(project, {{{8, 8}, 17}, {{9, 8}, 47}, {{0, 3}, 2}});
            const std::size_t broken = faultsOf(project).size();
            QVERIFY(broken > 0 || generatorOf(project).model->window > 1);

            const Project after = std::get<Project>(filled(project, shape, seed + 100));
            Region changed(project.size);
            gidsOf(after)[0].forEachDifference(gidsOf(project)[0],
                                               [&](Point cell) { changed.set(cell, true); });
            QVERIFY(marked(changed, shape, false).isBlank());
            QVERIFY(!changed.isBlank() || generatorOf(project).model->window > 1);
            QVERIFY(gidsOf(after)[1] == gidsOf(project)[1]);
            QCOMPARE(faultsOf(after).size(), broken);
        }
    }

    void aRimThatCannotBeMetIsNamedWithTheWideningThatHelps() {
        Project project = meadow();
        lay(project, {{{6, 5}, 47}});
        const Region cell = rectangleOf({12, 12}, {5, 5}, {5, 5});
        const Refusal refusal = std::get<Refusal>(filled(project, cell, 1));
        QCOMPARE(refusal.outcome, Outcome::Impossible);
        VERIFY_CONTAINS(refusal.reason, "(5, 5)");
        QCOMPARE(refusal.widening, 1);
        QVERIFY(faultsOf(std::get<Project>(filled(project, widened(cell, 1), 1))).empty());
    }
};

REGISTER_TEST(TiledRulesTest)
#include "tiled_rules_test.moc"
