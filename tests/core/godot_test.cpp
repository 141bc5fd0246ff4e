// Godot's scenes, opened and saved in place. In village.tscn, the map's first cell is Godot's -2,
// -2.
#include <QRegularExpression>

#include "core/document/layer_edits.h"
#include "core/document/tiled_link.h"
#include "core/document/tileset_edits.h"
#include "core/engine/random/random.h"
#include "core/formats/godot/godot_scene.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/map_files.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class GodotTest : public QObject {
    Q_OBJECT

    static std::vector<GodotCell> cellsOf(const Project& project, const QString& layer) {
        return dynamic_cast<const GodotScene&>(*project.tiled->file)
            .parts[*layerNamed(project, layer).fileRow]
            .cells;
    }

    /// The middle of a cell in units of the tile size, from Godot's own table of layouts.
    static QPointF centreInGodot(const GodotGrid& grid, Point at) {
        const double x = at.x;
        const double y = at.y;
        const double odd = ((grid.offsetsColumns ? at.x : at.y) & 1) != grid.layout ? 0.5 : 0;
        const std::array<QPointF, 6> byRows = {{{x + odd, y},
                                                {x + odd, y},
                                                {x + y / 2, y},
                                                {x / 2, x + 2 * y},
                                                {(x + y) / 2, y - x},
                                                {(x - y) / 2, x + y}}};
        const std::array<QPointF, 6> byColumns = {{{x, y + odd},
                                                   {x, y + odd},
                                                   {2 * x + y, y / 2},
                                                   {x, y + x / 2},
                                                   {x + y, (y - x) / 2},
                                                   {x - y, (x + y) / 2}}};
        QPointF place = (grid.offsetsColumns ? byColumns : byRows)[grid.layout];
        (grid.offsetsColumns ? place.rx() : place.ry()) *=
            std::array{1.0, 0.5, 1.0, 0.75}[grid.shape];
        return place + QPointF(0.5, 0.5);
    }

private slots:
    void layersAreNamedByTheirPathsAndOrderedAsGodotDrawsThem() {
        const MapFiles files;
        const Project map = files.open("village.tscn");
        QCOMPARE(treeOf(map), "Map/Props, Places, Old/High, Old/Low, Map/Ground");
        QCOMPARE(map.size, Extent(8, 6));
        QCOMPARE(map.tiled->foreign()->levels.size(), 2U);
        QCOMPARE(treeOf(files.open("village.tscn", "hexagon-16x16")), "Places, Hive");
        VERIFY_CONTAINS(map.tiled->file->warnings.join(u' '), "(3, 0)");
        QCOMPARE(layerNamed(map, "Places").objects->front()->position, QPointF(24, 8));
    }

    void tilesHaveTheirOwnFlipsSizesAndData() {
        const MapFiles files;
        const Project map = files.open("village.tscn");
        const Scene& scene = map.tiled->scene;
        const GidCells& props = *layerNamed(map, "Map/Props").gids;
        QCOMPARE(scene.placeOf(props.at({3, 3})), QRect(0, -16, 16, 32));
        QCOMPARE(collisionOf(gidIn(map, 16), scene).boundingRect(), QRectF(0, 8, 16, 8));
        QCOMPARE(scene.tilesets.entries().front().propertiesOf(16).front().value, "a \"well\"");
        const QImage own = QImage(files.path("village.png")).copy(0, 32, 16, 16);
        const QImage drawn = drawnByUs(map);
        for (int i = 0; i < 256; ++i) {
            const QPoint at(i % 16, i / 16);
            if (qAlpha(own.pixel(at)) < 255) continue;
            QCOMPARE(drawn.pixel(QPoint(64, 32) + at.transposed()), own.pixel(at));
            QCOMPARE(qRed(drawn.pixel(47 - at.x(), 32 + at.y())), qRed(own.pixel(at)));
        }
    }

    void everyLayoutPutsItsCellsWhereGodotDoes() {
        Random random(1);
        for (int kind = 0; kind < 36; ++kind) {
            const GodotGrid grid{GodotGrid::Shape(1 + kind % 3),
                                 GodotGrid::Layout(kind / 3 % 6),
                                 kind >= 18,
                                 {64, 32}};
            for (int i = 0; i < 20; ++i) {
                const Point at{int(random.below(41)) - 20, int(random.below(41)) - 20};
                QCOMPARE(grid.coordinatesOf(grid.cellAt(at)), at);
                QCOMPARE(grid.scene().layoutOf({1, 1}).centreOf(grid.cellAt(at)),
                         centreInGodot(grid, at));
            }
        }
    }

    void aSaveChangesOnlyTheEditedLayersLine_data() {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QString>("start");
        QTest::newRow("base64") << "Map/Ground" << "tile_map_data = PackedByteArray(\"";
        QTest::newRow("decimals") << "Map/Props" << "tile_map_data = PackedByteArray(0, 0, 0, 0";
        QTest::newRow("TileMap") << "Old/High" << "layer_1/tile_data = PackedInt32Array(131076, ";
        QTest::newRow("empty") << "Old/Low" << "layer_0/tile_data = PackedInt32Array(";
    }

    void aSaveChangesOnlyTheEditedLayersLine() {
        QFETCH(const QString, layer);
        QFETCH(const QString, start);
        const MapFiles files;
        Project map = files.open("village.tscn");
        QCOMPARE(files.save(map), QStringList());
        const std::size_t before = cellsOf(map, layer).size();
        for (int variant = 0; variant < 8; ++variant)
            layerNamed(map, layer).gids->set({variant, 5}, laidAs(gidIn(map, 32), variant));
        const GidCells wanted = *layerNamed(map, layer).gids;
        const QStringList lines = files.save(map);
        QCOMPARE(lines.size(), 1);
        QVERIFY2(lines.front().startsWith(start), qPrintable(lines.front()));
        QVERIFY(*layerNamed(files.open("village.tscn"), layer).gids == wanted &&
                !hasTiledEdits(map));
        // The cell that cannot be shown is still there.
        QCOMPARE(cellsOf(map, layer).size(), before + (layer == u"Map/Ground" ? 0 : 8));
    }

    void cellsKeepTheirCoordinatesWhenTheMapGrowsOrIsCropped() {
        const MapFiles files;
        Project map = resizedMap(files.open("village.tscn"), {9, 6}, {3, 0}, Job());
        layerNamed(map, "Old/Low").gids->set({0, 0}, gidIn(map, 1));
        QCOMPARE(files.save(map).size(), 3);
        QCOMPARE(cellsOf(map, "Old/Low").front().at, Point(-5, -2));
        QCOMPARE(cellsOf(map, "Map/Ground").size(), 36U);
        QVERIFY(map.size == Extent(9, 6) && !hasTiledEdits(map));
    }

    void layersAndMarkersAreAddedChangedAndRemoved() {
        const MapFiles files;
        Project map = files.open("village.tscn");
        const LayerId trees = addTileLayer(map, {"Tall: trees"}, layerNamed(map, "Map/Props").id);
        map.at(trees).gids->set({1, 1}, gidIn(map, 18));
        MapObjects& places = *layerNamed(map, "Places").objects;
        places.front().moveBy({1, 2});
        places << MapObject::rectangle({0, 0, 32, 16});
        places.back().set("id", "7");
        places.back().set("name", "Start");
        places.back().setProperties({{"says", "string", "a \"b\"\n"}});
        layerNamed(map, "Old/High").style.isVisible = false;
        layerNamed(map, "Map/Ground").style.isLocked = true;
        const QString lines = files.save(map).join(u'\n');
        for (const char* line :
             {R"([node name="Tall_ trees" type="TileMapLayer" parent="Map"])", "z_index = 1",
              "position = Vector2(25, 10)", R"([node name="Start2")", "layer_1/enabled = false"})
            VERIFY_CONTAINS(lines, line);
        QVERIFY(!hasTiledEdits(map) && layerNamed(map, "Map/Ground").style.isLocked);
        QCOMPARE(layerNamed(files.open("village.tscn"), "Places")
                     .objects->back()
                     ->properties.front()
                     .value,
                 "a \"b\"\n");
        std::erase_if(map.layers,
                      [&](const Layer& layer) { return layer.id == trees || layer.objects; });
        QCOMPARE(files.save(map), QStringList());
        QCOMPARE(treeOf(files.open("village.tscn")), "Map/Props, Old/High, Old/Low, Map/Ground");
    }

    void whatASceneCannotHoldIsRefusedAndNothingIsWritten() {
        const MapFiles files;
        const QByteArray before = files.read("village.tscn");
        const auto errorAfter = [&](const std::function<void(Project&)>& edit) {
            Project map = files.open("village.tscn");
            edit(map);
            return errorOf([&] { files.save(map); });
        };
        VERIFY_CONTAINS(errorAfter([](Project& map) { map.layers.pop_back(); }),
                        "depend on \"Map/Ground\"");
        VERIFY_CONTAINS(errorAfter([](Project& map) { std::swap(map.layers[0], map.layers[1]); }),
                        "reorder");
        VERIFY_CONTAINS(
            errorAfter([&](Project& map) {
                map.layers.back().gids->set(
                    {},
                    map.tiled->scene.tilesets.include(
                        levelAt(files.path("paths.tmx")).tiled->scene.tilesets.entries()[0].set));
            }),
            "lacks the tile at (-2, -2)");
        QCOMPARE(files.read("village.tscn"), before);
    }

    void changesMadeInGodotMeanwhileAreKept() {
        const MapFiles files;
        Project ours = files.open("village.tscn");
        layerNamed(ours, "Map/Ground").gids->set({0, 0}, gidIn(ours, 15));
        saveProject(files.path("a.tilewave"), ours, unwatched());
        Project theirs = resizedMap(files.open("village.tscn"), {10, 6}, {2, 0}, Job());
        layerNamed(theirs, "Map/Ground").gids->set({0, 0}, gidIn(theirs, 1));
        files.save(theirs);
        files.replace("village.tscn", "metadata/lives = 3", "metadata/lives = 4");
        const Project stored = loadProject(files.path("a.tilewave"), unwatched());
        files.save(ours);
        for (const Project& map : {ours, stored}) {
            QCOMPARE(layerNamed(map, "Map/Ground").gids->at({0, 0}), gidIn(map, 1));
            QCOMPARE(layerNamed(map, "Map/Ground").gids->at({2, 0}), gidIn(map, 15));
        }
        VERIFY_CONTAINS(files.read("village.tscn"), "lives = 4");
        layerNamed(theirs, "Map/Ground").gids->set({2, 0}, gidIn(theirs, 2));
        VERIFY_CONTAINS(conflictInSaving(files.path("village.tscn"), theirs, unwatched()),
                        "both here and elsewhere");
    }

    void aTileSetIsFoundByItsUidAndThroughAnInstance() {
        const MapFiles files;
        files.write("project.godot", QByteArray());
        files.write("base.tscn",
                    files.read("village.tscn")
                        .replace("path=\"village.tres\"", "path=\"res://moved.tres\""));
        files.write(
            "a/more.tscn",
            QByteArray("[gd_scene format=3]\n[ext_resource path=\"res://base.tscn\" id=\"1\"]\n"
                       "[node name=\"More\" instance=ExtResource(\"1\")]\n[node name=\"Ground\" "
                       "parent=\"Map\"]\ntile_map_data = "
                       "PackedByteArray(0,0,2,0,255,255,3,0,3,0,1,0,0,16)\n"));
        const Project map = files.open("a/more.tscn");
        QCOMPARE(layerNamed(map, "Map/Ground").gids->at({}), gidIn(map, 11) | 1U << 31U);
    }

    void terrainsAreRulesOnSquaresAndOnHexagons() {
        const MapFiles files;
        const auto modelOf = [&] {
            return loadSource(requestFor(files.path("village.tres")), unwatched()).model;
        };
        const Model squares = modelOf();
        QCOMPARE(squares.colourNames.back(), "모래");
        QCOMPARE(squares.rules.givenWeight(stateAt(15)), 4.0);
        // Tile m has sand at the corners of its bits: top left, top right, bottom left, bottom
        // right.
        QVERIFY(squares.rules.allows(stateAt(2), Direction::East, stateAt(1)) &&
                !squares.rules.allows(stateAt(2), Direction::East, stateAt(4)));
        files.write("village.tres", QString(files.read("village.tres"))
                                        .replace("[resource]", "[resource]\ntile_shape = 3")
                                        .replace(QRegularExpression("(.*)terrain = .*"),
                                                 "\\1terrains_peering_bit/top_corner = "
                                                 "0\n\\1terrains_peering_bit/bottom_corner = 0")
                                        .toUtf8());
        const Model hexagons = modelOf();
        QVERIFY(hexagons.rules.allows(stateAt(2), Direction::East, stateAt(1)) &&
                hexagons.rules.allows(stateAt(2), Direction::South, stateAt(0)) &&
                !hexagons.rules.allows(stateAt(2), Direction::NorthEast, stateAt(4)) &&
                !hexagons.rules.allows(stateAt(8), Direction::South, stateAt(0)));
    }

    void aDamagedOrNewerSceneIsRefusedAtItsLine() {
        for (const auto& [before, after, message] : std::vector<std::array<QByteArray, 3>>{
                 {"format=4", "format=5", "village.tscn:1: This file is from a newer Godot"},
                 {"format=4", "format=2", "Godot 3"},
                 {"Vector2(24, 8)", "Vector2(24, 8", "village.tscn:45: The brackets"},
                 {"PackedByteArray(0, 0, ", "PackedByteArray(1, 0, ",
                  "village.tscn:27: These cells are from a newer"},
                 {"PackedByteArray(0, 0, ", "PackedByteArray(0, 0, 0, ", "12 bytes"},
                 {"z_index = 1", "<<<<<<< HEAD", "village.tscn:26: This line"},
                 {"SubResource(\"hexagons\")", "SubResource(\"gone\")", "village.tscn:38:"}}) {
            const MapFiles files;
            files.replace("village.tscn", before, after);
            VERIFY_CONTAINS(errorOf([&] { files.open("village.tscn"); }), message);
        }
    }
};

REGISTER_TEST(GodotTest)
#include "godot_test.moc"
