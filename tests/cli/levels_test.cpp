// Landscapes of Wang sets, scatter, road goals and the built-in designs, from the command line.
#include <tilewave/runtime.h>

#include "core/document/goal_edits.h"
#include "core/engine/edit/terrain_stroke.h"
#include "core/engine/generation/generation.h"
#include "core/engine/goals/goal_check.h"
#include "core/engine/guides/terrain_tree.h"
#include "core/engine/rules/wang_terrains.h"
#include "core/formats/map_json/map_json.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

QString kingdomSet() {
    return '"' + sourcePath("resources/projects/kingdom.tsx") + '"';
}

int countOf(const GidCells& cells) {
    int count = 0;
    cells.forEachSet([&](Point, Gid) { ++count; });
    return count;
}

/// A layer's tiles as "x,y id", in the ids of the one tileset.
QStringList placesIn(const Project& map, const QString& layer) {
    QStringList places;
    forEachPoint(map.size, [&](Point cell) {
        if (const Gid gid = layerNamed(map, layer).gids->at(cell) & numberBits; gid != 0)
            places << QString("%1,%2 %3").arg(cell.x).arg(cell.y).arg(gid - 1);
    });
    return places;
}

QStringList placesIn(const runtime::Rules& rules, const runtime::Map& map,
                     const runtime::Layer& layer) {
    QStringList places;
    for (int i = 0; const std::uint16_t tile : layer.cells) {
        if (tile != runtime::Layer::noTile)
            places << QString("%1,%2 %3")
                          .arg(i % map.size.width)
                          .arg(i / map.size.width)
                          .arg(QString::fromStdString(rules.tiles()[tile].name).section(u':', -1));
        ++i;
    }
    return places;
}

}  // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void terrainsTakeTheirSharesInEveryShape() {
        const Scratch files;
        for (const char* shape : {"continent", "archipelago", "lakes", "caves"}) {
            const Ran ran =
                files.run("generate " + kingdomSet() +
                          " --size 64x64 --mix Water=30 --shares -o m.json --shape " + shape);
            QCOMPARE(ran.exit, 0);
            const auto match =
                QRegularExpression(R"(([\d.]+)%\s+Water)").match(ran.output + ran.errors);
            QVERIFY2(std::abs(match.captured(1).toDouble() - 30) < 4,
                     qPrintable(ran.output + ran.errors));
            QCOMPARE(files.run("check m.json --from " + kingdomSet()).exit, 0);
        }
    }

    void namingOneTerrainLeavesTheOthersInProportion() {
        const Source source =
            loadSource(requestFor(sourcePath("resources/projects/kingdom.tsx")), unwatched());
        const auto grassToForest = [&](const Settings& settings) {
            const std::vector<double> shares = TerrainTree(source.model, settings).wanted;
            return shares[*colourNamed(source.model, "Grass")] /
                   shares[*colourNamed(source.model, "Forest")];
        };
        QCOMPARE(grassToForest({.mix = {{"Water", 40}}}), grassToForest({}));
    }

    void anExampleThatLacksALayerGetsAWarning() {
        const Scratch files;
        meadowMap(files);
        files.write("other.tmx", files.read("level.tmx").replace("Trees", "Plants"));
        VERIFY_CONTAINS(files.run("generate level.tmx --example other.tmx -o m.tmx").errors,
                        "other.tmx: It lacks the layers Trees");
    }

    void aKeptMapSaysWhatItHadNoRoomFor() {
        const Scratch files;
        QCOMPARE(files.run("generate kingdom --size 12x12 --keep-going -o k.tilewave").exit, 4);
        VERIFY_CONTAINS(files.run("generate k.tilewave -o k.tmx").errors, "has no room");
    }

    void roadGoalsGoByRoadSides() {
        const Scratch files;
        QString pins;
        for (int x = 0; x < 5; ++x) pins += QString(" --pin \"%1,0=road 1\"").arg(x);
        const QString road =
            "generate rivers --size 5x1 --road 0,0:4,0=road,road-bend,bridge -o m.json";
        QCOMPARE(files.run(road + pins).exit, 0);
        QCOMPARE(
            files.run(QString(road).replace("5x1", "30x1").replace("0,0:4,0", "0,0:29,0")).exit, 0);
        const NamedMap map = readMapJson(files.path("m.json"));
        QCOMPARE_LT(std::ranges::count_if(
                        map.cells.values(),
                        [&](TileId tile) { return map.tiles[index(tile)].name == "bridge"; }),
                    10);
    }

    void scatterPutsWholeCopiesOrSaysThatThereIsNoRoom() {
        const Scratch files;
        QCOMPARE(files.run("generate " + kingdomSet() + " --size 40x30 -o land.tmx").exit, 0);
        writeHut(files, sourcePath("resources/projects/kingdom.tsx"));
        const QString scatter = "scatter land.tmx --piece hut.tmx --on Grass --apart 2 ";
        QCOMPARE(files.run(scatter + "--copies 7..7 -o out.tmx").exit, 0);
        QCOMPARE(countOf(*layerNamed(openTiled(files.path("out.tmx"), unwatched()), "Huts").gids),
                 28);
        QCOMPARE(files.run(scatter + "--copies 900..900 -o full.tmx").exit, 4);
        QVERIFY(!files.names().contains("full.tmx"));
    }

    void aDesignGivesOneLevelFromItsNameItsProjectAndItsCompiledRules() {
        for (const QString name : {"kingdom", "crypt"}) {
            const Scratch files;
            QCOMPARE(files.run("generate " + name + " -o p.tilewave -o r.twrules").exit, 0);
            QVERIFY(files.names().contains(name + "-tiles.png"));
            QCOMPARE(files.run("generate " + name + " --seed 5 -o a.tmx -o a.png").exit, 0);
            QCOMPARE(files.run("generate p.tilewave --seed 5 -o b.png").exit, 0);
            QVERIFY(files.read("a.png") == files.read("b.png"));

            const Project level = openTiled(files.path("a.tmx"), unwatched());
            const auto rules = runtime::Rules::load(files.path("r.twrules").toStdString());
            const runtime::Map map = rules.generate({.seed = 5});
            QVERIFY(!map.layers.empty() && !map.objects.empty());
            for (const runtime::Layer& layer : map.layers)
                QCOMPARE(placesIn(rules, map, layer),
                         placesIn(level, QString::fromStdString(layer.name)));
            QCOMPARE(std::ssize(map.objects), layerNamed(level, "Markers").objects->size());
        }
    }

    void theDesignsFinishOnEverySeed() {
        const Scratch files;
        for (const QString name : {"kingdom", "crypt"}) {
            const Ran ran = files.run("generate " + name + " --seed 1..12 -o {seed}.json");
            QCOMPARE(ran.errors, "");
            QCOMPARE(ran.exit, 0);
        }
    }

    void aWallAtTheLairsDoorCanBeRepaired() {
        Generator crypt = loadGenerator("crypt", unwatched());
        const Model& model = *crypt.model;
        for (crypt.settings.seed = 1; crypt.settings.seed <= 6; ++crypt.settings.seed) {
            const TileMap map = generate(model, crypt.settings, unwatched()).map;
            crypt.map = TileCells(map);
            const auto cellWith = [&](const char* name) {
                return map.extent().pointOf(Cell(
                    std::ranges::find(map.values(), name,
                                      [&](TileId tile) { return model.tiles[index(tile)].name; }) -
                    map.values().begin()));
            };
            Region wall(map.extent());
            wall.set(cellWith("crypt:33") + cellWith("crypt:33") - cellWith("crypt:25"), true);
            const TerrainStroke rock = terrainStrokeOf(wall, MaskKind::Blob, 1, {map.extent(), {}});
            const Reworked repaired = repairGoals(
                std::get<Generator>(paintTerrain(crypt, rock, unwatched())), unwatched());
            if (const auto* refusal = std::get_if<Refusal>(&repaired))
                QFAIL(qPrintable(refusal->reason));
            for (const Goal& goal : crypt.settings.goals)
                QVERIFY(checkGoal(model, std::get<Generator>(repaired).map.toGrid(),
                                  {std::get<Generator>(repaired).map.extent(), {}}, goal)
                            .holds);
        }
    }

    void aStoredDesignOpensWhole() {
        const Scratch files;
        files.takeFixtures();
        const Project design = loadProject(files.path("design-v4.tilewave"), unwatched());
        QCOMPARE(std::ranges::count_if(design.layers,
                                       [](const Layer& layer) { return layer.placer != nullptr; }),
                 9);
        saveProject(files.path("again.tilewave"), design, unwatched());
        QVERIFY(files.read("again.tilewave") == files.read("design-v4.tilewave"));
    }
};

REGISTER_TEST(LevelsTest)
#include "levels_test.moc"
