// Godot's and LDtk's files on the command line.
#include "core/formats/tiled/object_geometry.h"
#include "core/formats/tiled/tile_notes.h"
#include "tests/support/map_files.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void anyMapLooksTheSameInEveryEditorsFormat_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"generate island --size 7x6", "generate pipes --size 7x6",
              "generate island --grid hex --size 7x6",
              "generate strategy --grid hex-flat --size 7x6",
              "generate pipes --grid isometric --size 7x6", "generate village.tres --size 7x6",
              "export village.tscn", "export village.ldtk", "export village.tmx",
              "export level.tmj"})
            QTest::newRow(command) << QString(command);
    }

    void anyMapLooksTheSameInEveryEditorsFormat() {
        QFETCH(const QString, command);
        const MapFiles files;
        files.write("game/project.godot", QByteArray());
        QCOMPARE(files.run(command + " -o a.png -o a.tmx -o a.tscn -o game/a.tscn -o a.ldtk").exit,
                 0);
        // A picture of hexagons has softer seams than their tiles give.
        const QImage wanted =
            command.contains(u"hex")
                ? drawnByUs(levelAt(files.path("a.tmx")))
                : QImage(files.path("a.png")).convertToFormat(QImage::Format_ARGB32);
        for (const QString name : {"a.tmx", "a.tscn", "game/a.tscn", "a.ldtk"})
            QVERIFY2(
                differenceOf(drawnByUs(levelAt(files.path(name))).copy(wanted.rect()), wanted) <= 2,
                qPrintable(name));
        QVERIFY(!files.read("game/a.tscn").contains("../") || command.endsWith(u"tscn"));
    }

    void aSceneHasTheTerrainsCollisionDataAndMarkersThatAreKnown() {
        const MapFiles files;
        files.write("project.godot", QByteArray());
        QCOMPARE(files.run("generate kingdom -o a.tmx -o a.tscn").exit, 0);
        VERIFY_CONTAINS(files.read("a.tscn"), "path=\"res://kingdom-tiles.png\"");
        const Project tiled = levelAt(files.path("a.tmx"));
        const Project scene = levelAt(files.path("a.tscn"));
        QCOMPARE(treeOf(scene), treeOf(tiled));
        const TilesetList::Entry& before = tiled.tiled->scene.tilesets.entries().front();
        const TilesetList::Entry& after = scene.tiled->scene.tilesets.entries().front();
        QVERIFY(after.set->wangSets().front().tiles == before.set->wangSets().front().tiles);
        for (int id = 0; id < before.set->idCount(); ++id) {
            QCOMPARE(collisionOf(after.first + id, scene.tiled->scene).boundingRect(),
                     collisionOf(before.first + id, tiled.tiled->scene).boundingRect());
            QVERIFY(after.propertiesOf(id) == before.propertiesOf(id));
        }
        const auto marker = [](const Project& map) {
            return layerNamed(map, "Markers").objects->back();
        };
        QCOMPARE(outlineOf(marker(scene), scene.tiled->scene),
                 outlineOf(marker(tiled), tiled.tiled->scene));
        QCOMPARE(marker(scene)->name, marker(tiled)->name);
    }

    void aMapFromATileSetRefersToIt() {
        const MapFiles files;
        QCOMPARE(
            files.run("generate village.tres --wang-set 모래 --mix 모래=80 --size 9x9 -o a.tscn")
                .exit,
            0);
        VERIFY_CONTAINS(files.read("a.tscn"),
                        "[ext_resource type=\"TileSet\" path=\"village.tres\"");
        QCOMPARE(files.run("check a.tscn --from village.tres").exit, 0);
    }

    void fillAndExtendWriteTheFormatThatTheyRead() {
        const MapFiles files;
        QCOMPARE(files
                     .run("fill village.tscn --layer Map/Ground --from village.tres "
                          "--region=-2,-2,12,6 -o a.json")
                     .exit,
                 0);
        QCOMPARE(levelAt(files.path("a.json")).size, Extent(12, 6));
        QVERIFY(files.read("a.json").startsWith("[gd_scene"));
        QCOMPARE(files
                     .run("fill village.ldtk --level Cellar --layer Walls --from village.ldtk "
                          "--from-level Yard --region 0,0,6,4 -o village.ldtk")
                     .exit,
                 0);
        VERIFY_CONTAINS(files.read("village/Cellar.ldtkl"), "\"px\"");
        QCOMPARE(files.run("extend village.ldtk --layer Walls --add west=3 -o b.ldtk").exit, 0);
        QCOMPARE(levelAt(files.path("b.ldtk")).size, Extent(9, 4));
        QCOMPARE(files.run("generate island --level Yard -o a.png").exit, 2);
    }
};

REGISTER_TEST(EnginesTest)
#include "engines_test.moc"
