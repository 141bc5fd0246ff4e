// Saving Tiled's maps with nothing lost, and exporting ours for it.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include "core/document/arrange.h"
#include "core/document/tiled_link.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/map/verify.h"
#include "core/engine/random/random.h"
#include "core/export/exporting.h"
#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/render/autotile/sheet.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class TiledWriteTest : public QObject {
    Q_OBJECT

    static Project solved(const SourceRequest& request) { return solvedProject(request, {9, 7}); }

    /// `cell` is in Tiled's coordinates.
    static void lay(Project& project, const QString& layer, Point cell, Gid gid) {
        layerNamed(project, layer).gids->set(cell - project.tiled->origin(), gid);
    }

    static void compareExports(const Scratch& files, const Project& project) {
        QDir().mkpath(files.path("out"));
        exportProject({files.path("out/a.png"), files.path("out/a.tmx"), files.path("out/a.tmj")},
                      {project}, unwatched());
        for (const char* name : {"out/a.tmx", "out/a.tmj"})
            QCOMPARE(
                differenceOf(drawnByTiled(files.path(name)), readPicture(files.path("out/a.png"))),
                0);
    }

    static int schemaVerdictOn(const QString& path) {
        return QProcess::execute("/usr/bin/jsonschema", {"--error-format", "", "-i", path,
                                                         sourcePath("docs/map.schema.json")});
    }

private slots:
    void aSaveChangesOnlyTheEditedRows() {
        const Scratch files;
        const QString path = meadowMap(files);
        const QByteArray original = files.read(path);
        Project level = levelAt(path);
        saveTiled(path, level, unwatched());
        QCOMPARE(files.read(path), original);

        lay(level, "Ground", {3, 2}, laidAs(18, 3));
        lay(level, "Trees", {11, 11}, 5);
        saveTiled(path, level, unwatched());
        QByteArrayList changed = files.read(path).split('\n');
        QCOMPARE(changed.size(), original.split('\n').size());
        for (const QByteArray& line : original.split('\n')) changed.removeOne(line);
        QCOMPARE(changed.join('|'),
                 "17,17,17,2684354578,17,17,17,17,17,17,17,17,|0,0,0,0,0,0,0,0,0,0,0,5");
    }

    void everyEncodingIsKeptAndAnInfiniteMapGrows() {
        const Scratch files;
        for (const QString coding : {"csv", "xml", "base64", "zlib", "gzip", "zstd"}) {
            const QString content =
                noiseTileset(files) + R"(<layer name="A" width="2" height="2">)" + dataTag(coding) +
                R"(<chunk x="0" y="0" width="2" height="2">)" + cellsText(coding, {1, 0, 3, 4}, 2) +
                R"(</chunk></data></layer><layer name="B" width="2" height="2">)" +
                dataTag(coding).replace(">", "/>") + "</layer>";
            const QString map =
                files.write("a.tmx", mapText({2, 2}, content, "infinite=\"1\"").toUtf8());
            for (const QString& path : {convertedByTiled(map, files.path("a.tmj")), map}) {
                Project level = levelAt(path);
                for (const auto& [layer, cell] :
                     {std::pair("A", Point{1, 0}), {"A", {-20, 5}}, {"B", {17, -1}}})
                    lay(level, layer, cell, laidAs(7, 5));
                saveTiled(path, level, unwatched());
                QCOMPARE(differenceOf(drawnByTiled(path), drawnByUs(level)), 0);
            }
            VERIFY_CONTAINS(files.read(map), dataTag(coding) + "<chunk");
        }
    }

    void pathsStayTrueInAnotherFolder() {
        const Scratch files;
        const Project level = levelAt(meadowMap(files));
        saveTiled(files.write("deep/er/level.tmx", QByteArray()), level, unwatched());
        const QByteArray text = files.read("deep/er/level.tmx");
        VERIFY_CONTAINS(text, "value=\"../../a &amp; b.ogg\"");
        VERIFY_CONTAINS(text, "template='../../door.tx' x='3.50'");
        QCOMPARE(QByteArray(text).replace("../../", ""), files.read("level.tmx"));
        QCOMPARE(differenceOf(drawnByTiled(files.path("deep/er/level.tmx"), {"Things"}),
                              drawnByUs(level)),
                 0);
    }

    void aMapThatChangedMeanwhileKeepsBothChanges() {
        const Scratch files;
        const QString path = meadowMap(files);
        Project level = levelAt(path);
        lay(level, "Ground", {0, 0}, 20);
        files.write(path, files.read(path)
                              .replace("a note", "another note")
                              .replace("17\n</data>", "19\n</data>"));
        const SavedTiled saved = saveTiled(path, level, unwatched());
        QVERIFY(saved.isMerged);
        QCOMPARE(gidsOf(levelAt(path))[0].at({0, 0}), 20U);
        QCOMPARE(gidsOf(levelAt(path))[0].at({11, 11}), 19U);
        VERIFY_CONTAINS(files.read(path), "another note");

        // These layers have no ids, so once a layer is added too, nothing shows which one is meant.
        const QByteArray renamed =
            files.read(path).replace("\"Ground\"", "\"Floor\"").replace("</map>", "<group/></map>");
        files.write(path, renamed);
        VERIFY_CONTAINS(errorOf([&] { saveTiled(path, level, unwatched()); }), "no longer fits");
        QCOMPARE(files.read(path), renamed);
    }

    void aProjectHoldsTheEditsThatTheMapLacks() {
        const Scratch files;
        const QString other = meadowMap(files);
        const QString path = files.write(
            "plain.tmx",
            mapText({2, 2}, noiseTileset(files) + layerText("A", 2, {1, 2, 3, 4})).toUtf8());
        for (const QString& map : {convertedByTiled(path, files.path("plain.tmj")), path}) {
            Project project = openTiled(map, unwatched());
            lay(project, "A", {1, 1},
                project.tiled->scene.tilesets.adopt(laidAs(30, 6),
                                                    levelAt(other).tiled->scene.tilesets));
            lay(project, "A", {0, 0}, 0);
            saveProject(files.path("p.tilewave"), project, unwatched());
            const Project loaded = loadProject(files.path("p.tilewave"), unwatched());
            QVERIFY(loaded.tiled && *generatorOf(loaded).model == *generatorOf(project).model);
            saveTiled(map, loaded, unwatched());
            QCOMPARE(differenceOf(drawnByTiled(map), drawnByUs(project)), 0);
            VERIFY_CONTAINS(files.read(map), "ground.tsx");
        }
    }

    void theSecondProjectFormatOpensWhole() {
        const Project project =
            loadProject(sourcePath("tests/fixtures/level-v2.tilewave"), unwatched());
        const Generator rules = generatorOf(project);
        QVERIFY(project.tiled && !rules.source->isOutdated);
        QCOMPARE(rules.source->request.patterns.keptEdges, (std::array{false, false, true, false}));
        QCOMPARE(rules.model->rim.size(), 1U);
        QVERIFY(!editedCells(project).isBlank());
        const Generator generated = generatorOf(project.setAside.at(0));
        QVERIFY(generated.hasMap() && verify(*generated.model, generated.map.toGrid(),
                                             {generated.map.extent(), {}}, unwatched())
                                          .legal());
    }

    void tiledDrawsEveryBuiltInAsWeDo() {
        const Scratch files;
        for (const QString& name : builtInNames())
            if (name != u"town" && name != u"strategy")
                compareExports(files, solved(requestFor(name)));
        Generator smooth = solvedGenerator({"island"}, {9, 7});
        smooth.smooth = true;
        compareExports(files, Project(smooth));
    }

    void turnedTilesShareAPictureAndNamesStayText() {
        const Scratch files;
        const Project project = solved({files.writeTileset(
            "set",
            "<set><tiles><tile name=\"a&lt;&amp;'\" symmetry=\"F\"/></tiles><neighbors><neighbor "
            "left=\"a&lt;&amp;'\" right=\"a&lt;&amp;' 4\"/>"
            "<neighbor left=\"a&lt;&amp;' 4\" right=\"a&lt;&amp;'\"/><neighbor left=\"a&lt;&amp;' "
            "1\" right=\"a&lt;&amp;' 5\"/>"
            "<neighbor left=\"a&lt;&amp;' 5\" right=\"a&lt;&amp;' 1\"/></neighbors></set>",
            {"a<&'"})});
        compareExports(files, project);
        QCOMPARE(readPicture(files.path("out/a-tmx-tiles.png")).size(), QSize(4, 4));
        QCOMPARE(levelAt(files.path("out/a.tmj"))
                     .tiled->scene.tilesets.entries()
                     .front()
                     .set->propertyOf(0, u"tile"),
                 "a<&'");
    }

    void anEmbeddedTilesetCrossesBetweenTheFormatsWhole() {
        const Scratch files;
        files.write("noise.png", noisePicture(32, 1));
        const QString tileset =
            "<tileset firstgid='1' name='007' tilewidth='8' tileheight='8'><tileoffset x='1' "
            "y='0'/><image source='noise.png' trans='102030'/>"
            "<tile id='1' type='door' probability='0.5'><properties><property name='locked' "
            "type='bool' value='true'/><property name='code' value='42'/>"
            "<property name='note'>two\nlines</property><property name='sound' type='file' "
            "value='creak.ogg'/><property name='weight' type='float' value='1.5'/></properties>"
            "<objectgroup draworder='index'><object id='1' x='1' y='2'><polygon points='0,0 "
            "3,-1.5 2,4'/></object><object id='2' x='0' y='0' width='3' "
            "height='3'><ellipse/></object></objectgroup>"
            "<animation><frame tileid='1' duration='50'/><frame tileid='2' "
            "duration='60'/></animation></tile></tileset>";
        const QString map = files.write(
            "a.tmx", mapText({2, 2}, tileset + layerText("A", 2, {2, 2, 2, 2})).toUtf8());
        const auto asTiledSeesIt = [&](const QString& path) {
            return QJsonDocument::fromJson(
                files.read(convertedByTiled(path, files.path("seen.tmj"))))["tilesets"];
        };
        for (const QString& example : {map, convertedByTiled(map, files.path("a.tmj"))}) {
            compareExports(files, solved(requestFor(example)));
            for (const char* name : {"out/a.tmx", "out/a.tmj"})
                QCOMPARE(asTiledSeesIt(files.path(name)), asTiledSeesIt(map));
        }
    }

    void autotilesCarryAWangSetThatTheirMapObeys() {
        const Scratch files;
        const Region land = regionWhere({12, 9}, [](Point at) {
            return at.x % 11 > 0 && at.y % 8 > 0 && hashOf(3, at.x, at.y) % 4 != 0;
        });
        std::vector<Autotiles> sets = {coastTiles()};
        for (const char* layout : {"blob-7x7", "edge-4x4", "corner-4x4", "rpgmaker-a2"})
            sets.push_back(
                loadSheet({files.write("sheet.png", noisePicture(56, 1)), layoutNamed(layout), 8}));
        for (const Autotiles& set : sets) {
            compareExports(files, Project(landLayer(land, set)));
            const bool isOwnSheet = set.sheet && set.sheet->layout != layoutNamed("rpgmaker-a2");
            QCOMPARE(files.read("out/a.tmx").contains("../sheet.png"), isOwnSheet);

            // What Tiled has understood of the set, it writes out again.
            const Project level =
                levelAt(convertedByTiled(files.path("out/a.tmj"), files.path("out/b.tmx")));
            const WangSet& wang =
                level.tiled->scene.tilesets.entries().front().set->wangSets().at(0);
            QVERIFY(wang.kind == set.kind && wang.tiles.size() >= masksOf(set.kind).size() - 1);
            QCOMPARE(wang.colours.front().probability, 1.0);
            const auto idAt = [&](Point cell) {
                const auto tile = wang.tiles.find(int(gidsOf(level)[0].at(cell)) - 1);
                return tile == wang.tiles.end() ? WangId() : tile->second;
            };
            forEachPoint({level.size.width - 1, level.size.height}, [&](Point cell) {
                for (int place = 1; place <= 3; ++place)
                    QCOMPARE(idAt(cell)[place], idAt(cell + Point{1, 0})[8 - place]);
            });
        }
    }

    void csvHasTheCellsOfTheJson() {
        const Scratch files;
        exportProject({files.path("a.csv"), files.path("a.json")}, {solved({"pipes"})},
                      unwatched());
        QCOMPARE(QJsonDocument::fromJson("[[" + files.read("a.csv").trimmed().replace("\n", "],[") +
                                         "]]")
                     .array(),
                 QJsonDocument::fromJson(files.read("a.json"))["cells"].toArray());

        const QString layers =
            layerText("a/b", 2, {0, laidAs(3, 4)}) + layerText("a/b", 2, {16, 1});
        exportProject(
            {files.path("l.csv")},
            {openTiled(files.write("l.tmx", mapText({2, 1}, noiseTileset(files) + layers).toUtf8()),
                       unwatched())},
            unwatched());
        QCOMPARE(files.read("l_a_b.csv"), "-1,-2147483646\n");
        QCOMPARE(files.read("l_a_b #2.csv"), "15,0\n");
    }

    void everyKindOfMapJsonFitsTheSchema() {
        const Scratch files;
        Generator pipes = solvedGenerator({"pipes"}, {9, 7});
        pipes.settings.wrap.x = true;
        Project project(pipes);
        exportProject({files.path("a.json")},
                      {.project = project,
                       .layer = project.layers.front().id,
                       .errors = std::vector<Point>{{1, 2}}},
                      unwatched());
        VERIFY_CONTAINS(files.read("a.json"), "\"errors\"");
        const Layer land = landLayer(rectangleOf(project.size, {1, 1}, {4, 3}));
        exportProject({files.path("b.json")}, {Project(land)}, unwatched());
        addLayer(project, land);
        exportProject({files.path("both.json")}, {project}, unwatched());
        for (const QString& path :
             {files.path("a.json"), files.path("b.json"), files.path("both.json"),
              sourcePath("tests/fixtures/map-v1.json")})
            QCOMPARE(schemaVerdictOn(path), 0);
        QCOMPARE(schemaVerdictOn(files.write(
                     "c.json", files.read("a.json").replace("\"variant\": 1", "\"variant\": 12"))),
                 1);
    }
};

REGISTER_TEST(TiledWriteTest)
#include "tiled_write_test.moc"
