// Objects, image layers, tilesets and tiles' properties: drawn as Tiled draws them, and saved with
// nothing else touched.
#include <QTest>

#include "core/document/object_edits.h"
#include "core/document/tiled_link.h"
#include "core/document/tileset_edits.h"
#include "core/export/exporting.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class TiledObjectsTest : public QObject {
    Q_OBJECT

    static QString townMap(const Scratch& files) {
        return files.write("town.tmx",
                           mapText({12, 12},
                                   noiseTileset(files) + groundTileset(files) +
                                       layerText("Ground", 12, std::vector<Gid>(144, 17)) +
                                       R"( <objectgroup id="7" name="Things">
  <object id='1' name="start" x="8" y="16"><point/></object>
  <!-- the pond -->
  <object id='2' type="water" x="20.50" y="4">
   <properties>
    <property name="deep" type="bool" value="true"/>
   </properties>
   <polygon points="0,0 9,1 4,12"/>
  </object>
  <object id='3' gid="2" x="40" y="48" width="8" height="8"/>
 </objectgroup>
)",
                                   R"(nextobjectid="9")")
                               .toUtf8());
    }

    static Project changed(const Project& map, const std::function<void(MapObjects&)>& edit) {
        return std::get<Project>(editObjects(map, layerNamed(map, "Things").id, edit));
    }

    /// What a Tiled file can hold of the project.
    static QStringList savedPartOf(const Project& map) {
        QStringList lines = tilesetsOf(map);
        for (const Layer& layer : map.layers)
            lines << (layer.gids      ? tilesOfGids(map, layer)
                      : layer.objects ? objectsOf(map, layer)
                                      : QStringList());
        return lines;
    }

private slots:
    void tileObjectsAndPicturesAreDrawnAsTiledDrawsThem() {
        const Scratch files;
        files.write("sky.png", noisePicture(20, 4));
        files.write(
            "post.tx",
            QByteArray(
                R"(<template><tileset firstgid="1" source="ground.tsx"/><object gid="3" width="16" height="8"/></template>)"));
        const QString path =
            files.write("a.tmx", mapText({12, 12}, noiseTileset(files) + groundTileset(files) + R"(
            <imagelayer name="Sky" ><image source="sky.png"/></imagelayer>
            <objectgroup name="Props"><object id="1" gid="2" x="12" y="30" width="16" height="24"/>
             <object id="2" gid="2147483651" x="18" y="26" width="8" height="8"/>
             <object id="3" gid="4" x="60" y="40" width="8" height="8" rotation="90"/>
             <object id="4" gid="5" x="60" y="60" width="8" height="8" visible="0"/>
             <object id="5" template="post.tx" x="30" y="80"/></objectgroup>)" +
                                                       layerText("Top", 12, std::vector<Gid>(144)))
                                     .toUtf8());
        // tmxrasterizer reads no templates, so it is given that object in full.
        const QString inFull = files.write(
            "b.tmx",
            files.read(path).replace(R"(template="post.tx")", R"(gid="19" width="16" height="8")"));
        QCOMPARE(differenceOf(drawnByUs(levelAt(path)), drawnByTiled(inFull)), 0);

        QVERIFY(QFile::remove(files.path("sky.png")));
        VERIFY_CONTAINS(levelAt(path).tiled->file->rows.back().contents.problem, "sky.png");
    }

    void onlyTheEditedObjectsTextChanges() {
        const Scratch files;
        const QString path = townMap(files);
        QByteArray wanted = files.read(path);
        Project map = changed(levelAt(path), [](MapObjects& objects) {
            objects[1].moveBy({0, 3});
            objects[0].set("name", "a <b> & c");
            objects.removeAt(2);
        });
        map = std::get<Project>(withObjects(map, layerNamed(map, "Things").id,
                                            {MapObject::rectangle({1, 2, 3, 4})}, {}));
        QVERIFY(saveTiled(path, map, unwatched()).isContinuous);
        wanted.replace(R"(x="20.50" y="4")", R"(x="20.50" y="7")")
            .replace(R"(name="start")", R"(name="a &lt;b&gt; &amp; c")")
            .replace(R"(<object id='3' gid="2" x="40" y="48" width="8" height="8"/>)",
                     R"(<object id="9" x="1" y="2" width="3" height="4"/>)")
            .replace(R"(nextobjectid="9")", R"(nextobjectid="10")");
        QCOMPARE(files.read(path), wanted);
    }

    void changesMadeInTiledMeanwhileAreKept() {
        const Scratch files;
        const QString path = townMap(files);
        Project map =
            changed(levelAt(path), [](MapObjects& objects) { objects[0].moveBy({5, 0}); });
        map = std::get<Project>(
            withObjects(map, layerNamed(map, "Things").id, {MapObject::point({1, 1})}, {}));
        files.write(path,
                    files.read(path)
                        .replace(R"(name="start")", R"(name="begin")")
                        .replace("</objectgroup>",
                                 R"(<object id="9" name="theirs" x="0" y="0"/></objectgroup>)"));
        saveTiled(path, map, unwatched());

        const MapObjects objects = *layerNamed(levelAt(path), "Things").objects;
        QCOMPARE(objects.size(), 5);
        QCOMPARE(objects[0]->name, "begin");
        QCOMPARE(objects[0]->position, QPointF(13, 16));
        QCOMPARE(QList({objects[3]->id, objects[4]->id}), QList({9, 10}));
    }

    void aTilesPropertiesGoToItsTilesetsFileButAnExportLeavesThatAlone() {
        const Scratch files;
        const QString path = townMap(files);
        const QByteArray map = files.read(path);
        const QByteArray tileset = files.read("ground.tsx");
        const Project before = levelAt(path);
        Project project = before;
        changeTileProperties(project, {18},
                             [](Properties& own) { own << Property{"collides", "bool", "true"}; });

        exportProject({files.path("copy.tmx")}, {project}, unwatched());
        QCOMPARE(files.read("ground.tsx"), tileset);
        QCOMPARE(tilesetsOf(levelAt(files.path("copy.tmx"))), tilesetsOf(project));

        const Project saved = saveTiled(path, project, unwatched()).project;
        QCOMPARE(files.read(path), map);
        QCOMPARE(collisionOf(18, levelAt(path).tiled->scene).boundingRect(), QRectF(0, 0, 8, 8));
        Project undone = before;
        followSave(undone, saved);
        saveTiled(path, undone, unwatched());
        QCOMPARE(files.read("ground.tsx"), tileset);
    }

    void collisionShapesTurnWithTheirTileAndFramesLoop() {
        const Scratch files;
        files.write("s.png", noisePicture(16, 1));
        const Project map = levelAt(files.write(
            "a.tmx",
            mapText(
                {1, 1},
                R"(<tileset firstgid="5" name="s" tilewidth="8" tileheight="8"><image source="s.png"/>
            <tile id="0"><objectgroup><object x="0" y="0" width="2" height="4"/></objectgroup>
            <animation><frame tileid="2" duration="100"/><frame tileid="1" duration="50"/></animation></tile></tileset>)" +
                    layerText("A", 1, {5}))
                .toUtf8()));
        const Scene& scene = map.tiled->scene;
        QCOMPARE(collisionOf(laidAs(5, 4), scene).boundingRect(), QRectF(6, 0, 2, 4));
        QCOMPARE(collisionOf(laidAs(5, 1), scene).boundingRect(), QRectF(0, 6, 4, 2));
        QVERIFY(collisionOf(6, scene).isEmpty());
        const Animations animations(scene.tilesets);
        QCOMPARE(QList({animations.framesAt(99)[5], animations.framesAt(100)[5],
                        animations.framesAt(150)[5]}),
                 QList({7U, 6U, 7U}));
    }

    void anyHandEditsSurviveEveryWayOfSaving_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"town.tmx", "town.tmj", "new.tmx", "new.tmj"})
            QTest::newRow(name) << name;
    }

    void anyHandEditsSurviveEveryWayOfSaving() {
        QFETCH(const QString, name);
        for (int seed = 0; seed < 8; ++seed) {
            const Scratch files;
            const QString path = files.path(name);
            const Project town = levelAt(townMap(files));
            const auto start = [&] {
                if (name.startsWith(u"new"))
                    return newTiledMap(
                        {12, 12}, {{8, 8}},
                        Tileset::read(sheetElement(files.path("noise.png"), {8, 8}), unwatched()));
                return levelAt(name == u"town.tmx" ? path
                                                   : convertedByTiled(town.tiled->path(), path));
            };
            Random random(seed);
            Project map = start();
            for (int save = 0; save < 4; ++save) {
                Project older = map;
                for (int step = 0; step < 14; ++step) map = randomlyEditedByHand(map, random);
                saveProject(files.path("p.tilewave"), map, unwatched());
                QCOMPARE(contentOf(loadProject(files.path("p.tilewave"), unwatched())),
                         contentOf(map));

                const SavedTiled saved = saveTiled(path, map, unwatched());
                QCOMPARE(savedPartOf(levelAt(path)), savedPartOf(map));
                QVERIFY(!hasTiledEdits(saved.project));
                map = saved.project;
                if (!saved.isContinuous || save % 2 == 0) continue;

                // As undo does.
                const QStringList wanted = savedPartOf(older);
                followSave(older, map);
                map = saveTiled(path, older, unwatched()).project;
                QCOMPARE(savedPartOf(levelAt(path)), wanted);
            }
            if (seed == 0)
                QCOMPARE(savedPartOf(levelAt(convertedByTiled(path, files.path("again.tmx")))),
                         savedPartOf(map));
        }
    }
};

REGISTER_TEST(TiledObjectsTest)
#include "tiled_objects_test.moc"
