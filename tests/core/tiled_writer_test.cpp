// Writing Tiled maps: new ones, changes to the layers of an original, and conversion.
#include "core/formats/tiled/tiled_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/engine/random/random.h"
#include "core/formats/map_files/map_files.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class TiledWriterTest : public QObject {
    Q_OBJECT

    static TiledContent opened(const QString& path) {
        return tiledContentOf(readMapFile({path}, unwatched()));
    }

    /// Writes in the syntax that the name's suffix says.
    static QString written(const TiledContent& content, const QString& path) {
        QFileInfo(path).dir().mkpath(".");
        OutputFile file(path);
        writeTiledMap(file, content, path.endsWith(u'x') ? Syntax::Xml : Syntax::Json, unwatched());
        file.commit();
        return path;
    }

    static TiledLayer& layerCalled(TiledContent& content, const QString& name) {
        return *std::ranges::find(content.layers, name,
                                  [](const TiledLayer& layer) { return layer.style.name; });
    }

    /// A line for each layer, with its place, its style and its tiles in Tiled's coordinates.
    static QStringList outlineOf(const TiledContent& content) {
        const Point origin = content.original && content.original->isInfinite
                                 ? content.original->origin() - content.shift
                                 : Point();
        QStringList lines;
        for (const TiledLayer& layer : content.layers) {
            const LayerStyle& style = layer.style;
            QStringList tiles;
            layer.cells.forEachSet([&](Point cell, Gid gid) {
                tiles << QString::asprintf(" %d,%d=%u", cell.x + origin.x, cell.y + origin.y, gid);
            });
            tiles.sort();
            lines << style.name +
                         QString::asprintf(" %d %d %d %d %g %g %g %x", layer.depth, int(layer.kind),
                                           style.isVisible, style.isLocked, style.opacity,
                                           style.offset.x(), style.offset.y(), style.tint.rgba()) +
                         tiles.join("");
        }
        return lines;
    }

    /// Everything that Tiled understood of the map.
    static QJsonDocument seenByTiled(const Scratch& files, const QString& path) {
        return QJsonDocument::fromJson(files.read(convertedByTiled(path, files.path("seen.tmj"))));
    }

    /// A map with one of nearly everything that TMX has.
    static QString richMap(const Scratch& files, const QString& coding = "csv") {
        files.write("noise.png", noisePicture(32, 1));
        files.write(
            "door.tx",
            QByteArray(
                "<template><object name='door' width='8' height='4' visible='0'/></template>"));
        const QString start =
            "\n"
            " <editorsettings><chunksize width='8' height='8'/><export target='out.lua' "
            "format='lua'/></editorsettings>\n"
            " <properties>\n"
            "  <property name='code' value='42'/><property name='count' type='int' value='-3'/>\n"
            "  <property name='dark' type='bool' value='true'/><property name='far' type='float' "
            "value='1e+06'/>\n"
            "  <property name='goal' type='object' value='2'/><property name='sky' type='color' "
            "value='#ff102030'/>\n"
            "  <property name='song' type='file' value='a &amp; b.ogg'/><property "
            "name='story'>&quot;one&quot;\n"
            "two \\ é</property>\n"
            " </properties>\n"
            " <tileset firstgid='1' name='7' tilewidth='8' tileheight='8' objectalignment='top'>\n"
            "  <tileoffset x='1' y='0'/><transformations hflip='1' vflip='0' rotate='0' "
            "preferuntransformed='1'/>\n"
            "  <image source='noise.png' trans='102030'/>\n"
            "  <tile id='1' type='door' probability='0.5'>\n"
            "   <objectgroup draworder='index'><object id='1' x='1' "
            "y='2'><point/></object></objectgroup>\n"
            "   <animation><frame tileid='1' duration='50'/><frame tileid='2' "
            "duration='60'/></animation>\n"
            "  </tile>\n"
            "  <wangsets><wangset name='W' type='corner' tile='2'>\n"
            "   <properties><property name='soft' value='yes'/></properties>\n"
            "   <wangcolor name='A' color='#ff0000' tile='-1' probability='1'/>\n"
            "   <wangtile tileid='0' wangid='0,1,0,1,0,0,0,1'/>\n"
            "  </wangset></wangsets>\n"
            " </tileset>\n"
            " <imagelayer id='1' name='Sky' offsetx='2' offsety='3'><image "
            "source='noise.png'/></imagelayer>\n"
            " <!-- the ground -->\n";
        const QString things =
            " <group id='3' name='Upper' opacity='0.5'>\n"
            "  <objectgroup id='4' name='Things' color='#00ff00' parallaxx='0.5'>\n"
            "   <object id='1' template='door.tx' x='3.50' y='1'/>\n"
            "   <object id='2' name='1' type='2' gid='2147483651' x='8' y='16' width='8' "
            "height='8' rotation='90'/>\n"
            "   <object id='3' x='0.1' y='0' visible='0'><polygon points='0,0 3,-1.5 "
            "2,4'/></object>\n"
            "   <object id='4' x='4' y='4'><polyline points='0,0 5,5'/></object>\n"
            "   <object id='5' x='0' y='0' width='3' height='3'><ellipse/></object>\n"
            "   <object id='6' x='0' y='0' width='20' height='9' visible='0'><text wrap='1' "
            "bold='1' halign='right'>12</text></object>\n"
            "  </objectgroup>\n"
            "  <group id='5' name='Empty'/>\n"
            "  <objectgroup id='7' name='Nothing'/>\n";
        return files.write(
            "rich.tmx",
            mapText(
                {3, 2},
                start + layerText("Ground", 3, {1, 3, 4, 5, 6, laidAs(7, 3)}, coding, "id='2'") +
                    things +
                    layerText("Roof", 3, {0, 0, 9, 0, 0, 0}, coding, "id='6' tintcolor='#ff8080'") +
                    " </group>\n",
                "backgroundcolor='#123456' nextlayerid='9' nextobjectid='7'")
                .toUtf8());
    }

    static QString infiniteMap(const Scratch& files, const QString& coding) {
        const QString layers = R"(<layer name="A" width="2" height="2">)" + dataTag(coding) +
                               R"(<chunk x="-16" y="0" width="2" height="2">)" +
                               cellsText(coding, {1, 0, 3, 4}, 2) +
                               R"(</chunk></data></layer><layer name="B" width="2" height="2">)" +
                               dataTag(coding) + "</data></layer>";
        return files.write("endless.tmx",
                           mapText({2, 2}, noiseTileset(files) + layers, "infinite='1'").toUtf8());
    }

    /// Removes, adds, moves and restyles layers by the seed, and leaves a valid tree.
    static void shuffle(TiledContent& content, int seed) {
        int draws = 0;
        const auto below = [&](std::size_t count) { return int(hashOf(1, seed, ++draws) % count); };
        std::vector<TiledLayer>& layers = content.layers;
        std::erase_if(layers, [&](const TiledLayer&) { return below(2 + seed % 5) == 0; });
        for (int i = below(4); i > 0; --i) {
            TiledLayer added{{{QString("New %1").arg(i)}, LayerKind(below(3)), below(3)}, {}};
            if (added.kind == LayerKind::Tiles) added.cells = GidCells(content.size);
            layers.insert(layers.begin() + below(layers.size() + 1), added);
        }
        if (!layers.empty() && below(2) == 0)
            std::swap(layers.front(), layers[below(layers.size())]);
        int deepest = 0;
        for (TiledLayer& layer : layers) {
            layer.depth = std::min(layer.depth + int(below(4) == 0), deepest);
            deepest = layer.depth + int(layer.kind == LayerKind::Group);
            layer.cells.set({below(3), below(2)}, below(16));
            if (below(3) == 0)
                layer.style = {layer.style.name + " <\"&'>", false, true, 0.25, {-1.5, 2}, Qt::red};
        }
    }

private slots:
    void aNewMapHasItsGroupsStylesAndTilesets() {
        const Scratch files;
        TiledContent content{{2, 1}, opened(meadowMap(files)).scene, {}, nullptr, {}};
        GidCells cells(content.size);
        cells.set({0, 0}, laidAs(3, 5));
        cells.set({1, 0}, 20);
        content.layers = {{{{"G", true, true, 0.5, {1, 2}}, LayerKind::Group}, {}},
                          {{{"Hidden", false}, LayerKind::Tiles, 1}, cells},
                          {{{"Inner"}, LayerKind::Group, 1}, {}},
                          {{{"Red", true, false, 1, {}, Qt::red}, LayerKind::Tiles, 1}, cells},
                          {{{"Things"}, LayerKind::Other}, {}}};
        for (const auto& [name, syntax] :
             {std::pair("a.tmx", Syntax::Xml), {"a.tmj", Syntax::Json}}) {
            const QString path = written(content, files.path(name));
            QCOMPARE(bytesOfTiledMap(content, syntax, path, unwatched()), files.read(path));
            QCOMPARE(outlineOf(opened(path)), outlineOf(content));
        }
        QCOMPARE(outlineOf(opened(convertedByTiled(files.path("a.tmx"), files.path("b.tmx")))),
                 outlineOf(content));
        QCOMPARE(drawnByTiled(files.path("a.tmj")), drawnByTiled(files.path("a.tmx")));
    }

    void aChangeOfStyleTouchesOnlyItsAttributes() {
        const Scratch files;
        TiledContent content = opened(richMap(files));
        layerCalled(content, "Empty").style = {"Void", false, true};
        layerCalled(content, "Upper").style.opacity = 1;
        QCOMPARE(files.read(written(content, files.path("a.tmx"))),
                 files.read("rich.tmx")
                     .replace("'Empty'/>", R"('Void' visible="0" locked="1"/>)")
                     .replace("opacity='0.5'", "opacity='1'"));
    }

    void aLayerMovesWholeAndANewOneGetsAFreshId() {
        const Scratch files;
        const auto mapWith = [&](const QString& layers, int nextId) {
            return mapText({1, 1}, layers, QString("nextlayerid='%1'").arg(nextId))
                .toUtf8()
                .replace("\n", "\r\n");
        };
        const QString a = " <objectgroup id='1' name='A' odd='x'><object x='1.0'/></objectgroup>\n";
        const QString b = " <imagelayer id='7' name='B'/>\n";
        const QString c = " <group id='3' name='C'/>\n";
        const QString note = " <!-- a note -->\n";
        TiledContent content = opened(files.write("a.tmx", mapWith(a + note + b + c, 4)));
        content.layers.erase(content.layers.begin());
        std::swap(content.layers[0], content.layers[1]);
        QCOMPARE(files.read(written(content, files.path("b.tmx"))), mapWith(b + note + a, 4));

        content.layers.front().depth = 1;
        content.layers.insert(content.layers.begin(), {{{"G"}, LayerKind::Group}, {}});
        const QString group =
            " <group id=\"8\" name=\"G\" x=\"0\" y=\"0\" opacity=\"1\" visible=\"1\">\n " + a +
            " </group>\n";
        QCOMPARE(files.read(written(content, files.path("b.tmx"))), mapWith(note + b + group, 9));
    }

    void anyTreeOfLayersIsReadBack() {
        const Scratch files;
        QStringList originals = {richMap(files, "zlib"), infiniteMap(files, "xml")};
        originals << convertedByTiled(originals[0], files.path("rich.tmj"))
                  << convertedByTiled(originals[1], files.path("endless.tmj"));
        for (int seed = 0; seed < 200; ++seed) {
            TiledContent content = opened(originals[seed % 4]);
            shuffle(content, seed);
            for (const char* name : {"out/a.tmx", "out/a.tmj"}) {
                const TiledContent read = opened(written(content, files.path(name)));
                QCOMPARE(outlineOf(read), outlineOf(content));
                QStringList ids;
                for (const TiledMap::Row& row : read.original->rows)
                    ids << row.element->value(u"id");
                ids.removeAll("");
                QCOMPARE(ids.removeDuplicates(), 0);
            }
            QVERIFY(QJsonDocument::fromJson(files.read("out/a.tmj")).isObject());
            if (seed < 8)
                QCOMPARE(drawnByTiled(files.path("out/a.tmj")),
                         drawnByTiled(files.path("out/a.tmx")));
        }
    }

    void aMapWithNothingInItGainsLayersAndTheTilesetsThatTheyUse() {
        const Scratch files;
        const Scene scene = opened(meadowMap(files)).scene;
        const QString bare =
            files.write("bare.tmx", QByteArray("<map orientation='orthogonal' width='1' height='1' "
                                               "tilewidth='8' tileheight='8'/>"));
        for (const QString& path : {convertedByTiled(bare, files.path("bare.tmj")), bare}) {
            TiledContent content = opened(path);
            for (const TilesetList::Entry& entry : scene.tilesets.entries())
                content.scene.tilesets.include(entry.set);
            content.layers = {{{{"A"}}, GidCells(content.size)}};
            content.layers[0].cells.set({}, 20);
            QCOMPARE(outlineOf(opened(written(content, path))), outlineOf(content));
            const QJsonArray tilesets = seenByTiled(files, path)["tilesets"].toArray();
            QCOMPARE(tilesets.size(), 1);
            QCOMPARE(tilesets[0]["source"], "ground.tsx");
        }
    }

    void aFiniteMapGrowsAndShrinksWithItsObjects() {
        const Scratch files;
        for (const QString coding : {"csv", "xml", "zstd"}) {
            const QString map = richMap(files, coding);
            for (const QString& path : {convertedByTiled(map, files.path("rich.tmj")), map}) {
                TiledContent content = opened(path);
                content.size = {6, 1};
                content.shift = {2, -1};
                for (TiledLayer& layer : content.layers)
                    if (layer.cells.hasCells())
                        layer.cells = layer.cells.reframed(content.size, content.shift);
                written(content, path);
                layerCalled(content, "Sky").style.offset = {18, -5};
                QCOMPARE(outlineOf(opened(path)), outlineOf(content));
                const QJsonDocument seen = seenByTiled(files, path);
                QCOMPARE(seen["width"], 6);
                QCOMPARE(seen["layers"][1]["height"], 1);
                const QJsonValue polygon = seen["layers"][2]["layers"][0]["objects"][2];
                QCOMPARE(polygon["x"], 16.1);
                QCOMPARE(polygon["y"], -8);
            }
        }
    }

    void anInfiniteMapKeepsItsCoordinatesAsItGrows() {
        const Scratch files;
        const QString path = infiniteMap(files, "csv");
        TiledContent content = opened(path);
        content.size.width += 40;
        content.shift = {40, 0};
        for (TiledLayer& layer : content.layers)
            layer.cells = layer.cells.reframed(content.size, content.shift);
        QCOMPARE(files.read(written(content, files.path("a.tmx"))), files.read(path));
        content.layers[0].cells.set({}, 5);
        VERIFY_CONTAINS(outlineOf(opened(written(content, path)))[0], " -88,-32=5");
    }

    void tiledSeesTheSameMapAfterAConversion() {
        const Scratch files;
        for (const QString coding : {"csv", "xml", "gzip"}) {
            for (const QString& tmx : {richMap(files, coding), infiniteMap(files, coding)}) {
                const QJsonDocument seen = seenByTiled(files, tmx);
                const QString ours = written(opened(tmx), files.path("json/a.tmj"));
                const QString tileds = convertedByTiled(tmx, files.path("b.tmj"));
                for (const QString& path : {ours, written(opened(ours), files.path("a.tmx")),
                                            written(opened(tileds), files.path("xml/b.tmx"))})
                    QCOMPARE(seenByTiled(files, path).toJson(), seen.toJson());
            }
        }
    }

    void oldTerrainsAndWangSetsAreConverted() {
        const Scratch files;
        const QString old =
            "<terraintypes><terrain name='T' tile='0'/></terraintypes>\n"
            "<tile id='0' terrain='0,,0,'/><wangsets><wangset name='W' tile='-1'>\n"
            "<wangcornercolor name='E' color='#ff0000' tile='-1' probability='1'/>\n"
            "<wangcornercolor name='C' color='#00ff00' tile='-1' probability='1'/>\n"
            "<wangtile tileid='1' wangid='0x10102010'/></wangset></wangsets></tileset>";
        const QString tmx = files.write(
            "a.tmx", mapText({1, 1}, noiseTileset(files).replace("</tileset>", old)).toUtf8());
        const QString json = written(opened(tmx), files.path("a.tmj"));
        for (const QString& path : {json, written(opened(json), files.path("b.tmx"))})
            QCOMPARE(seenByTiled(files, path).toJson(), seenByTiled(files, tmx).toJson());
    }

    // The installed Tiled may be too old to judge these.
    void theNewerFeaturesOfTiledGoThereAndBack() {
        const Scratch files;
        const QByteArray properties =
            R"([)"
            R"( {"name": "door", "type": "class", "propertytype": "Door", "value": {"code": "42",)"
            R"( "far": 1e30, "lock": {"image": "x", "visible": true}, "keys": [{"type": "int", "value": 1}]}},)"
            R"( {"name": "none", "type": "list", "value": []},)"
            R"( {"name": "loot", "type": "list", "value": [{"type": "file", "value": "a.ogg"},)"
            R"( {"type": "list", "value": [{"type": "bool", "value": false}]}]}])";
        const QString json = files.write(
            "a.tmj",
            R"({"orientation": "orthogonal", "width": 1,)"
            R"( "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [], "layers": [{"type":)"
            R"( "objectgroup", "objects": [{"id": 1, "capsule": true}]},)"
            R"( {"type": "imagelayer", "repeatx": true}], "properties": )" +
                properties + '}');
        const QString tmx = written(opened(json), files.path("deep/a.tmx"));
        VERIFY_CONTAINS(files.read(tmx), R"(<item type="file" value="../a.ogg"/>)");
        VERIFY_CONTAINS(files.read(tmx), "<capsule/>");
        const auto back =
            QJsonDocument::fromJson(files.read(written(opened(tmx), files.path("b.tmj"))));
        QCOMPARE(back["properties"].toArray(), QJsonDocument::fromJson(properties).array());
        QCOMPARE(back["layers"][0]["objects"][0]["capsule"], true);
        VERIFY_CONTAINS(files.read(tmx), "repeatx=\"1\"");
        QCOMPARE(back["layers"][1]["repeatx"], true);
    }

    void whatTheOtherSyntaxCannotHoldIsRefused() {
        const Scratch files;
        const auto refusalOf = [&](const QString& from, const QString& text, const QString& to) {
            const TiledContent content = opened(files.write(from, text.toUtf8()));
            return errorOf([&] { written(content, files.path(to)); });
        };
        for (const auto& [inside, reason] :
             {std::pair("<imagelayer><image><data>AA==</data></image></imagelayer>",
                        "a picture stored"),
              {"<future>words</future>", "the text in its <future>"},
              {"<future/><future/>", "more than one <future>"}})
            VERIFY_CONTAINS(refusalOf("a.tmx", mapText({1, 1}, inside), "out.tmj"), reason);
        const QString map =
            R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [], %1})";
        for (const auto& [inside, reason] : {std::pair(R"("two words": 1)", "\"two words\""),
                                             {R"("class": "\u0007")", "control character"}})
            VERIFY_CONTAINS(refusalOf("a.tmj", map.arg(inside), "out.tmx"), reason);
        QCOMPARE(files.names(), QStringList({"a.tmj", "a.tmx"}));
    }
};

REGISTER_TEST(TiledWriterTest)
#include "tiled_writer_test.moc"
