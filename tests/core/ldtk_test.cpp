// LDtk's projects, opened and saved in place. real_files_test.cpp holds the rules to LDtk's own
// tiles.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/document/layer_edits.h"
#include "core/document/tiled_link.h"
#include "core/document/tileset_edits.h"
#include "core/engine/random/random.h"
#include "core/formats/ldtk/ldtk_level.h"
#include "core/project/project_file.h"
#include "tests/support/map_files.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class LdtkTest : public QObject {
    Q_OBJECT

    static QJsonValue yardIn(const MapFiles& files) {
        return QJsonDocument::fromJson(files.read("village.ldtk"))["worlds"][0]["levels"][0];
    }

    /// The tilesets are the village's sheet, and then the values of Walls.
    static void setWall(Project& map, Point cell, int value) {
        layerNamed(map, "Walls").gids->set(cell, value == 0 ? 0 : gidIn(map, value, 1));
    }

private slots:
    void aLevelIsChosenByItsNameItsWorldOrItsGrid() {
        const MapFiles files;
        QCOMPARE(treeOf(files.open("village.ldtk")), "Things, Fine, Props (2), Props, Walls");
        QCOMPARE(files.open("village.ldtk", "Cellar").tiled->foreign()->level, "Below/Cellar");
        const Project fine = files.open("village.ldtk", "Land/Yard:8");
        QVERIFY(fine.size == Extent(12, 8) && layerNamed(fine, "Fine").gids &&
                !layerNamed(fine, "Walls").gids);
        QCOMPARE(differenceOf(drawnByUs(fine), drawnByUs(files.open("village.ldtk"))), 0);
        VERIFY_CONTAINS(errorOf([&] { files.open("village.ldtk", "Attic"); }),
                        "Land/Yard, Below/Cellar");
    }

    void anEditChangesItsValuesAndTheAutoTilesRoundIt() {
        const MapFiles files;
        Project map = files.open("village.ldtk");
        QCOMPARE(files.save(map), QStringList());
        setWall(map, {4, 0}, 0);
        const QStringList lines = files.save(map);
        QCOMPARE(lines.size(), 3);
        VERIFY_CONTAINS(lines[0], "1,1,1,1,0,1,1,0");
        VERIFY_CONTAINS(lines[1],
                        R"({ "px": [48,0], "src": [48,0], "f": 1, "t": 3, "d": [11,3], "a": 1 },)");
        VERIFY_CONTAINS(lines[2], R"("f": 0, "t": 3, "d": [11,5])");
        // The noise passed here when LDtk ran the rule.
        VERIFY_CONTAINS(files.read("village.ldtk"), "[12,2]");
    }

    void afterAnyEditsTheSavedTilesAreThoseThatWereShownAndThatTheRulesGive() {
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            const MapFiles files;
            Project map = files.open("village.ldtk");
            const auto below = [&](int count) { return int(random.below(count)); };
            if (round % 2 == 1)
                map = resizedMap(map, {5 + below(4), 3 + below(4)}, {below(3) - 1, below(3) - 1},
                                 Job());
            for (int i = 0; i < 4; ++i) {
                setWall(map, {below(6), below(4)}, below(3));
                layerNamed(map, i % 2 == 0 ? "Props" : "Props (2)")
                    .gids->set({below(6), below(4)}, laidAs(gidIn(map, below(32)), 2 * below(4)));
            }
            const QImage shown = drawnByUs(map);
            files.save(map);
            const Project again = files.open("village.ldtk");
            QCOMPARE(differenceOf(drawnByUs(again), shown), 0);
            QVERIFY(!hasTiledEdits(map));
            const auto& level = dynamic_cast<const LdtkLevel&>(*again.tiled->file);
            const AutoRules& rules = level.rules.begin()->second;
            QVERIFY(rules.tilesIn(level.frame, rules.savedInput(), true) ==
                    level.ldtkLayers.back().autoTiles);
        }
    }

    void aLevelThatGrowsKeepsItsEntitiesWhereTheyWereInTheWorld() {
        const MapFiles files;
        Project map = resizedMap(files.open("village.ldtk"), {8, 5}, {2, 1}, Job());
        files.save(map);
        const QJsonValue yard = yardIn(files);
        const QJsonValue guard = yard["layerInstances"][0]["entityInstances"][0];
        QCOMPARE(QPoint(yard["pxWid"].toInt(), yard["worldX"].toInt()), QPoint(128, 68));
        QCOMPARE(guard["px"], QJsonArray({56, 48}));
        QCOMPARE(guard["__worldX"], 124);
        QCOMPARE(guard["fieldInstances"][1]["__value"]["cx"], 6);
        QCOMPARE(guard["fieldInstances"][1]["realEditorValues"][0]["params"][0], "6,2");
        QCOMPARE(yard["layerInstances"][1]["intGridCsv"][4 * 16 + 6], 1);
    }

    void entitiesAreChangedCopiedAndAdded() {
        const MapFiles files;
        Project map = files.open("village.ldtk");
        MapObjects& things = *layerNamed(map, "Things").objects;
        things << things.front() << MapObject::point({40, 40});
        things[0].setProperties({{"lives", "int", "5"}, things[0]->properties[1]});
        things[1].set("id", "43");
        things[1].moveBy({16, 0});
        things[2].set("id", "44");
        things[2].set("name", "old chest");
        things[2].setProperties({{"gold", "int", "12"}});
        files.save(map);
        const QJsonValue entities = yardIn(files)["layerInstances"][0]["entityInstances"];
        QCOMPARE(entities[0]["fieldInstances"][0]["realEditorValues"][0]["params"][0], 5);
        QCOMPARE(entities[1]["__grid"], QJsonArray({2, 1}));
        QVERIFY(entities[1]["iid"] != entities[0]["iid"] &&
                entities[1]["fieldInstances"][1] == entities[0]["fieldInstances"][1]);
        QCOMPARE(entities[2]["__identifier"], "old_chest");
        QCOMPARE(entities[2]["fieldInstances"][1]["__value"], 12);
        QCOMPARE(QJsonDocument::fromJson(files.read("village.ldtk"))["nextUid"], 43);
        QCOMPARE(layerNamed(map, "Things").objects->back()->id, 44);
    }

    void aLevelInItsOwnFileIsSavedThereAndACopyGetsItsOwn() {
        const MapFiles files;
        const QByteArray project = files.read("village.ldtk");
        Project map = files.open("village.ldtk", "Cellar");
        setWall(map, {1, 1}, 2);
        saveProject(files.path("a.tilewave"), map, unwatched());
        files.write("other/keep", QByteArray());
        saveTiled(files.path("other/copy.ldtk"), loadProject(files.path("a.tilewave"), unwatched()),
                  unwatched());
        QVERIFY(!files.read("village/Cellar.ldtkl").contains("[14,7]"));
        QCOMPARE(differenceOf(drawnByUs(files.open("other/copy.ldtk", "Cellar")), drawnByUs(map)),
                 0);
        files.save(map);
        QCOMPARE(files.read("village.ldtk"), project);
        QCOMPARE(files.read("village/Cellar.ldtkl"), files.read("other/copy/Cellar.ldtkl"));
    }

    void twoLevelsThatAreOpenTogetherKeepEachOthersWork() {
        const MapFiles files;
        Project coarse = files.open("village.ldtk");
        Project fine = files.open("village.ldtk", "Yard:8");
        layerNamed(fine, "Fine").gids->set({0, 0}, gidIn(fine, 1, 1));
        coarse.at(addTileLayer(coarse, {"Roofs"}, layerNamed(coarse, "Walls").id))
            .gids->set({1, 1}, gidIn(coarse, 7));
        files.save(fine);
        files.save(coarse);
        QCOMPARE(treeOf(coarse), "Things, Fine, Props (2), Props, Roofs, Walls");
        QCOMPARE(yardIn(files)["layerInstances"][1]["intGridCsv"][0], 1);
        QCOMPARE(yardIn(files)["layerInstances"][3]["gridTiles"][0]["t"], 7);
    }

    void whatALevelCannotHoldIsRefusedAtItsCell() {
        const MapFiles files;
        for (const auto& [layer, variant, message] :
             {std::tuple("Props", 1, "(2, 3) in the layer \"Props\" is turned"),
              {"Walls", 0, "(2, 3) that is not one of its values"}}) {
            Project map = files.open("village.ldtk");
            layerNamed(map, layer).gids->set({2, 3}, laidAs(gidIn(map, 1), variant));
            VERIFY_CONTAINS(errorOf([&] { files.save(map); }), message);
        }
    }

    void aDamagedOrNewerProjectIsRefusedAtItsPlace() {
        for (const auto& [before, after, message] : std::vector<std::array<QByteArray, 3>>{
                 {"1.5.3", "1.6.0", "newer Tilewave"},
                 {"\"nextUid\": 40,", "\"nextUid\": 40", "village.ldtk:4: The JSON is malformed"},
                 {"1,1,1,1,1,1,1,0", "1,0", "a list of 24 numbers"},
                 {"\"layerDefUid\": 3", "\"layerDefUid\": 8", "\"layerDefUid\" is wrong"},
                 {"\"size\": 3", "\"size\": 11", "from 1 to 9"}}) {
            const MapFiles files;
            files.replace("village.ldtk", before, after);
            VERIFY_CONTAINS(errorOf([&] { files.open("village.ldtk"); }), message);
        }
    }
};

REGISTER_TEST(LdtkTest)
#include "ldtk_test.moc"
