#include "core/sources/kit/kit.h"

#include <set>

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include "core/document/edits.h"
#include "core/document/pair_edits.h"
#include "core/engine/generation/generation.h"
#include "core/explain/findings.h"
#include "core/export/exporting.h"
#include "core/formats/models/vox_file.h"
#include "core/project/project_file.h"
#include "core/render/3d/painter_3d.h"
#include "core/sources/loading/load_source.h"
#include "core/text/wording.h"
#include "tests/support/models.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

Source proposedKitIn(const QString& folder, const KitRecipe& recipe = {}) {
    return loadSource({.location = folder, .kit = recipe}, unwatched());
}

/// With sockets from outlines alone.
Source kitIn(const QString& folder, KitRecipe recipe = {}) {
    recipe.proposesUse = false;
    return proposedKitIn(folder, recipe);
}

/// Of the modules in a map of the source's defaults.
std::set<std::string> namesInFirstMap(const Source& source, int floor = 0) {
    const MapResult result = generate(source.model, source.defaults, unwatched());
    std::set<std::string> names;
    forEachPoint({result.map.width(), result.map.height()}, [&](Point cell) {
        names.insert(source.model.tiles.at(index(result.map.at(cell + Point{0, 0, floor}))).name);
    });
    return names;
}

bool mayHave(const Source& source, const char* first, Direction side, const char* second) {
    const auto stateOf = [&](const char* name) {
        return stateAt(index(pinNamed(name, source.model).value().tile));
    };
    return source.model.rules.allows(stateOf(first), side, stateOf(second));
}

/// With these tiles in a row, whatever the rules.
Project rowProject(const Source& source, const std::vector<TileId>& tiles) {
    Generator generator(source);
    generator.settings.resize({int(tiles.size()), 1});
    generator.map = TileCells(TileMap(generator.settings.size, tiles));
    return Project(generator);
}

}  // namespace

class KitTest : public QObject {
    Q_OBJECT

private slots:
    void aPillarWhoseTopFitsNothingIsNamedAndTheRestSolves() {
        const Scratch files;
        SourceRequest request = requestFor(writePillarKit(files));
        request.boundary[1] = "empty";
        const Source source = loadSource(request, unwatched());
        const Finding first = findingsOn(source.model, unwatched()).at(0);
        VERIFY_CONTAINS(first.text, "the top face of \"pillar\"");
        const MapResult result = generate(source.model, {.size = {5, 5, 3}}, unwatched());
        QVERIFY(result.finished());
        QCOMPARE(std::ranges::count(result.map.values(), pinNamed("floor", source.model)->tile),
                 25);
        QCOMPARE(std::ranges::count(result.map.values(), pinNamed("empty", source.model)->tile),
                 50);
    }

    void aCornerPivotAndAChildsOffsetSurviveEveryTurn() {
        const Scratch files;
        files.write("kit/shelf.glb", glbOf(gltfOf({{}, {2, 0.5, 1}}, {0, 0.5, 0})));
        const Source source =
            kitIn(files.path("kit"), {.cell = QSizeF(2, 2), .pivot = QVector3D()});
        QCOMPARE(kitIn(files.path("kit")).kit->pivot.x(), 0.0F);
        // The shelf fills the north half of its cell, and then the west, the south and the east.
        const std::array<Bounds, 4> wanted = {{{{0, 0.5, 0}, {2, 1, 1}},
                                               {{2, 0.5, 0}, {3, 1, 2}},
                                               {{4, 0.5, 1}, {6, 1, 2}},
                                               {{7, 0.5, 0}, {8, 1, 2}}}};
        const Project row = rowProject(source, {tileAt(0), tileAt(1), tileAt(2), tileAt(3)});
        exportProject({files.path("row.glb"), files.path("row.gltf")}, {row}, unwatched());
        const Mesh exported = ModelReader(unwatched()).read(files.path("row.glb")).mesh;
        const Camera south{.yaw = 0, .pitch = 0, .target = {4, 1, 0}, .scale = 10};
        const QImage front = Painter3d(*source.shapes, source.shapes->space(),
                                       placementsOf(*source.shapes, generatorOf(row).map.toGrid()),
                                       {south, {80, 20}})
                                 .render({0, 0, 80, 20});
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const Bounds bounds = boundsOf({exported.at(i)});
            QVERIFY((bounds.low - wanted[i].low).length() < 1e-5 &&
                    (bounds.high - wanted[i].high).length() < 1e-5);
            QCOMPARE(exported[i].material.name, "red");
            const int x = int(wanted[i].centre().x() * 10);
            QVERIFY(qRed(front.pixel(x, 12)) > 150 && qAlpha(front.pixel(x, 17)) == 0 &&
                    qAlpha(front.pixel(x, 7)) == 0);
        }
        QCOMPARE(QJsonDocument::fromJson(files.read("row.gltf"))["meshes"].toArray().size(), 1);
    }

    void lopsidedSidesAndTurningTopsAreToldApart() {
        const Scratch files;
        files.write("voxels/wall.vox", voxOf({{"111", "...", "..."}, {"111", "...", "..."}}));
        files.write("meshes/wall.obj", objOf({{{-0.5, 0, -0.5}, {0.5, 1, -0.2F}}}));
        for (const char* folder : {"voxels", "meshes"}) {
            const Source source = kitIn(files.path(folder), {.pivot = QVector3D(0.5, 0.5, 0)});
            QCOMPARE(source.model.tiles.size(), 5U);
            QVERIFY(mayHave(source, "wall 0", Direction::East, "wall 0") &&
                    !mayHave(source, "wall 0", Direction::East, "wall 2"));
            QVERIFY(mayHave(source, "wall 1", Direction::Up, "wall 1") &&
                    !mayHave(source, "wall 1", Direction::Up, "wall 0"));
            QVERIFY(mayHave(source, "wall 0", Direction::North, "wall 2") &&
                    mayHave(source, "wall 0", Direction::South, "empty"));
        }
    }

    void aSocketAllowsForToleranceAndIgnoresHowAFaceIsCut() {
        const Scratch files;
        files.write("kit/a.obj", objOf({{{-0.5, 0, -0.5}, {0.5, 0.2F, 0.5}}}));
        files.write("kit/b.obj", objOf({{{-0.5, 0, -0.5}, {0.5, 0.23F, 0.5}}}));
        files.write("kit/c.glb", glbOf(gltfOf({{-0.5, 0, -0.5}, {0.5, 0.2F, 0.5}})));
        QVERIFY(mayHave(kitIn(files.path("kit")), "a", Direction::East, "c"));
        QVERIFY(!mayHave(kitIn(files.path("kit")), "a", Direction::East, "b"));
        QVERIFY(mayHave(kitIn(files.path("kit"), {.tolerance = 4}), "a", Direction::East, "b"));
    }

    void aWallOnAFloorFitsBesideTheFloor() {
        const Scratch files;
        const QString folder = writePillarKit(files);
        files.write("kit/post.obj", objOf({{{-0.1F, 0, -0.1F}, {0.1F, 0.5, 0.1F}}}));
        QVERIFY(!mayHave(kitIn(folder), "post", Direction::East, "floor"));
        QVERIFY(mayHave(kitIn(folder, {.notes = {{"post", {.base = "floor"}}}}), "post",
                        Direction::East, "floor"));
        VERIFY_CONTAINS(errorOf([&] { kitIn(folder, {.notes = {{"post", {.base = "rug"}}}}); }),
                        "rug");
    }

    void wallsAreStoodOnTheFloorAndClosedAtTheEdge() {
        const Scratch files;
        files.write("kit/floor.obj", objOf({{{-0.5, 0, -0.5}, {0.5, 0.05F, 0.5}}}));
        files.write("kit/wall.obj", objOf({{{-0.5, 0, -0.15F}, {0.5, 0.5, 0.15F}}}));
        files.write("kit/corner.obj", objOf({{{-0.15F, 0, -0.15F}, {0.5, 0.5, 0.15F}},
                                             {{-0.15F, 0, 0}, {0.15F, 0.5, 0.5}}}));
        const Source source = proposedKitIn(files.path("kit"));
        QCOMPARE(source.boundary[2], "floor");
        QCOMPARE(namesInFirstMap(source), (std::set<std::string>{"corner", "floor", "wall"}));
        QVERIFY(mayHave(source, "wall 0", Direction::North, "floor") &&
                !mayHave(source, "wall 0", Direction::East, "floor"));
        QVERIFY(findingsOn(Generator(source), unwatched()).empty());
        const Source bare = proposedKitIn(files.path("kit"), {.notes = {{"wall", {.base = ""}}}});
        QCOMPARE(triangleCount(bare.kit->set->shapes.at(2).mesh) * 2,
                 triangleCount(source.kit->set->shapes.at(2).mesh));
    }

    void aKitThatAllOverhangsItsCellsKeepsItsWeights() {
        const Scratch files;
        files.write("kit/slab.obj", objOf({{{-1, 0, -1}, {1, 0.1F, 1}}}));
        QCOMPARE(namesInFirstMap(proposedKitIn(files.path("kit"), {.cell = QSizeF(1, 1)})),
                 std::set<std::string>{"slab"});
    }

    void aKitThatStacksGetsItsGround() {
        const Scratch files;
        files.write("kit/soil.vox", voxOf({{"111", "111", "111"}, {"111", "111", "111"}}));
        files.write("kit/shaft.vox", voxOf({{"...", ".2.", "..."}, {"...", ".2.", "..."}}));
        files.write("kit/cap.vox", voxOf({{"...", ".2.", "..."}, {"...", "...", "..."}}));
        const Source source = proposedKitIn(files.path("kit"));
        QCOMPARE(namesInFirstMap(source), std::set<std::string>{"soil"});
        QCOMPARE(namesInFirstMap(source, 1), (std::set<std::string>{"empty", "shaft"}));
        QCOMPARE(source.model.air, source.shapes->emptyTile());
    }

    void aFaceThatNothingFitsIsGivenTheLikeliestPartner() {
        const Scratch files;
        files.write("kit/beam.vox", voxOf({{"...", "112", "..."}}));
        files.write("kit/stub.vox", voxOf({{"...", "1..", "..."}}));
        const std::vector<Finding> findings =
            findingsOn(Generator(kitIn(files.path("kit"),
                                       {.notes = {{"beam", {.turns = false, .mirrors = false}}}})),
                       unwatched());
        QCOMPARE(findings.at(0).side, Direction::East);
        VERIFY_CONTAINS(findings.at(0).text, "\"stub\" comes nearest");
    }

    void realKitsGiveAFirstMapOfAllTheirKinds_data() {
        QTest::addColumn<QStringList>("kinds");
        QTest::newRow("kaykit-dungeon/gltf")
            << QStringList{"floor_tile", "wall_corner", "wall_doorway"};
        QTest::newRow("kenney-city") << QStringList{"building", "grass", "road-straight"};
        QTest::newRow("vox-castle") << QStringList{"ground"};
        QTest::newRow("hex/kaykit")
            << QStringList{"hex_water", "hex_coast", "hex_grass", "hex_road", "hex_river"};
    }

    void realKitsGiveAFirstMapOfAllTheirKinds() {
        if (!realFiles().exists()) QSKIP("There are no real files.");
        QFETCH(const QStringList, kinds);
        Source source = proposedKitIn(realFiles().filePath(QTest::currentDataTag()));
        source.defaults.seed = 1;
        const std::set<std::string> names = namesInFirstMap(source);
        for (const QString& kind : kinds)
            QVERIFY2(std::ranges::any_of(names,
                                         [&](const std::string& name) {
                                             return name.starts_with(kind.toStdString());
                                         }),
                     qPrintable(kind));
        QVERIFY(findingsOn(Generator(source), unwatched()).empty());
    }

    void aKitWithZUpStandsUpright() {
        const Scratch files;
        files.write("kit/slab.obj", objOf({{{0, 0, 0}, {2, 2, 0.25}}}));
        const Bounds bounds = kitIn(files.path("kit"), {.isZUp = true}).shapes->boundsOf(tileAt(0));
        QVERIFY(bounds.low == QVector3D(-1, 0, -1) && bounds.high == QVector3D(1, 0.25, 1));
    }

    void mirroredModulesAreExportedAsTheyAreShown() {
        const Scratch files;
        files.write("kit/f.vox", voxOf({{"112", "3..", "..."}}));
        const Source source = kitIn(files.path("kit"));
        std::vector<TileId> tiles(100);  // more voxels across than one model may have
        for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i] = tileAt(i % 8);
        exportProject({files.path("a.vox"), files.path("a.glb")}, {rowProject(source, tiles)},
                      unwatched());
        const Voxels world = readVox(files.path("a.vox"));
        const Mesh meshes = ModelReader(unwatched()).read(files.path("a.glb")).mesh;
        QCOMPARE(world.extent(), (Extent{300, 3, 1}));
        for (int i = 0; i < 100; ++i) {
            const Voxels wanted = oriented(readVox(files.path("kit/f.vox")), i % 8);
            forEachPoint({3, 3},
                         [&](Point at) { QCOMPARE(world.at(at + Point{3 * i}), wanted.at(at)); });
            QVERIFY((boundsOf({meshes.at(i)}).centre() - boundsOf(meshOf(wanted)).centre() -
                     source.shapes->space().positionOf({i}))
                        .length() < 1e-3);
        }
    }

    void theTownIsClosedAndStandsOnTheGroundAtAnySeed() {
        const Source town = loadSource(requestFor("town"), unwatched());
        QVERIFY(findingsOn(town.model, unwatched()).empty());
        const Art3d& art = *town.shapes;
        std::set<std::string> seen;
        for (std::uint64_t seed = 1; seed <= 24; ++seed) {
            const Extent size{int(1 + seed % 13), int(1 + seed % 17), int(1 + seed % 7)};
            const MapResult result =
                generate(town.model, {.size = size, .seed = seed}, unwatched());
            QVERIFY(result.finished());
            forEachPoint(size, [&](Point cell) {
                const auto isOpenOnTop = [&](Point at) {
                    return std::abs(art.boundsOf(result.map.at(at)).high.y() - art.cellSize().y()) <
                           1e-4;
                };
                const auto isFilled = [&](Point at) {
                    return size.contains(at) && !art.isEmpty(result.map.at(at));
                };
                seen.insert(town.model.tiles[index(result.map.at(cell))].name);
                QCOMPARE(isFilled(cell), cell.z == 0 || isOpenOnTop(cell - Point{0, 0, 1}));
                QVERIFY(cell.z + 1 < size.depth || !isOpenOnTop(cell));
            });
        }
        QVERIFY(seen.contains("stairs") && seen.contains("cream-arch") &&
                seen.contains("tower-spire"));
    }

    void a3dWfcFileSolvesWithStandIns() {
        const Scratch files;
        const QByteArray tiles =
            "\"wfc cfg file\" \"lost.movie\" (-0.5,-0.5,-0.5,) (1,1,1,) <\"tiles\" 3> \"Clear\" "
            "\"\" 1 X base base.obj 1 X cap cap.obj 1 X ";
        const Source table =
            loadSource({files.write("a.wfc", tiles + "edges 3 Clear -1 -1 -1 -1 -1 -1 base 1 2 9 2 "
                                                     "2 2 cap -1 -1 1 -1 -1 -1 \"success\"")},
                       unwatched());
        VERIFY_CONTAINS(table.warnings.value(0), "stand-ins");
        QVERIFY(mayHave(table, "base", Direction::Up, "cap") &&
                !mayHave(table, "base", Direction::East, "cap"));
        QVERIFY(generate(table.model, table.defaults, unwatched()).finished() &&
                !table.shapes->isEmpty(tileAt(2)));
        files.write("base.obj", objOf({{{-0.2F, -0.5, -0.2F}, {0.2F, 0.5, 0.2F}}}));
        files.write("cap.obj", objOf({{{-0.2F, -0.5, -0.2F}, {0.2F, 0, 0.2F}}}));
        const Source read =
            loadSource({files.write("b.wfc", tiles + "\"auto edges\"")}, unwatched());
        QVERIFY(mayHave(read, "base", Direction::Up, "cap") &&
                !mayHave(read, "base", Direction::Up, "Clear"));
    }

    void aProjectKeepsItsKitAndOpensWithoutIt() {
        const Scratch files;
        SourceRequest request = requestFor(writePillarKit(files));
        request.kit = {QSizeF(1, 1), false, QVector3D(0.5, 0.5, 0), 2.5};
        request.kit->notes["pillar"] = {
            .mirrors = true, .weight = 3, .sockets = {"", "", "", "", "air"}, .base = "floor"};
        request.kit->example = {{{"pillar"}}, TileMap({1, 1, 2}, tileAt(0))};
        request.boundary = {"filled", "empty", ""};
        Generator generator(loadSource(request, unwatched()));
        generator.setRuleEdits(
            editsWithPair(generator, stateAt(0), Direction::Up, stateAt(0), true));
        generator.settings.resize({4, 3, 3});
        generator.settings.setPin({1, 2, 1}, {tileAt(1)});
        generator.settings.border[index(Direction::Up)] = {tileAt(2)};
        generator.map = TileCells(generate(*generator.model, generator.settings, unwatched()).map);
        saveProject(files.path("p.tilewave"), Project(generator), unwatched());
        const Generator loaded = loadGenerator(files.path("p.tilewave"), unwatched());
        QVERIFY(loaded.source->request == request && *loaded.model == *generator.model &&
                loaded.settings == generator.settings && loaded.map == generator.map &&
                loaded.source->kit);
        QDir(files.path("kit")).removeRecursively();
        const Generator bare = loadGenerator(files.path("p.tilewave"), unwatched());
        QVERIFY(*bare.model == *generator.model && bare.map == generator.map &&
                !bare.source->missingArt.isEmpty());
        QVERIFY(!bare.source->shapes->isEmpty(tileAt(1)) &&
                bare.source->shapes->isEmpty(tileAt(2)));
        saveProject(files.path("q.tilewave"), Project(bare), unwatched());
        QCOMPARE(files.read("q.tilewave"), files.read("p.tilewave"));
    }

    void theThirdFormatOpensWhole() {
        const Generator generator =
            loadGenerator(sourcePath("tests/fixtures/kit-v3.tilewave"), unwatched());
        QVERIFY(generator.source->missingArt.isEmpty() && generator.brokenRules == 0);
        QCOMPARE(generator.map.extent(), (Extent{4, 3, 3}));
        QCOMPARE(nameOf(*generator.model, generator.map.at({1, 2, 1})), "pillar");
        QCOMPARE(generator.source->request.kit->notes.at("pillar").sockets[index(Direction::Up)],
                 "air");
        QVERIFY(generator.model->rules.allows(stateAt(1), Direction::Up, stateAt(1)));
    }
};

REGISTER_TEST(KitTest)
#include "kit_test.moc"
