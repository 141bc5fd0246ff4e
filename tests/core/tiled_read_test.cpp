// Reading Tiled's maps, and drawing them as it does.
#include "core/engine/random/random.h"
#include "core/files/pixels.h"
#include "core/formats/tiled/compression.h"
#include "core/project/tiled_file.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class TiledReadTest : public QObject {
    Q_OBJECT

    Scratch files_;

    QString write(const QString& text) { return files_.write("map.tmx", text.toUtf8()); }

    static std::vector<Gid> randomGids(std::size_t count, Gid first, Gid kinds) {
        Random random(count);
        std::vector<Gid> gids(count);
        for (Gid& gid : gids) {
            const Gid number = first + Gid(random.below(kinds));
            gid = random.below(3) == 0 ? 0
                                       : laidAs(number, int(number * 5 + (&gid - gids.data())) % 8);
        }
        return gids;
    }

    /// As TMX, and as the JSON that Tiled makes of it.
    void compareWithTiled(const QString& text, int tolerance = 0) {
        const QString map = write(text);
        QCOMPARE_LE(differenceOf(drawnByUs(levelAt(map)), drawnByTiled(map)), tolerance);
        const QString json = convertedByTiled(map, files_.path("map.tmj"));
        QCOMPARE_LE(differenceOf(drawnByUs(levelAt(json)), drawnByTiled(map)), tolerance);
    }

private slots:
    void aLetterFIsDrawnAsTiledDoesUnderAllFlags() {
        files_.write("f.png", pictureOf({"#####...", "#.......", "###.....", "#.......", "#.......",
                                         "........", "........", "........"}));
        std::vector<Gid> gids;
        for (Gid flags = 0; flags < 8; ++flags) gids.push_back(flags << 29U | 1);
        compareWithTiled(mapText(
            {8, 1},
            R"(<tileset firstgid="1" name="f" tilewidth="8" tileheight="8"><image source="f.png"/></tileset>)" +
                layerText("F", 8, gids)));
        for (const char* name : {"map.tmx", "map.tmj"}) {
            const Project level = levelAt(files_.path(name));
            for (int x = 0; x < 8; ++x) QCOMPARE(gidsOf(level)[0].at({x, 0}), gids[x]);
            QCOMPARE(gidsOf(level)[0].at({5, 0}), 2684354561U);
            // Turned clockwise, its upright runs along the top from the right.
            const QImage turned = drawnByUs(level).copy(40, 0, 8, 8);
            QCOMPARE(turned, pictureOf({"...#####", ".....#.#", ".....#.#", ".......#", ".......#",
                                        "........", "........", "........"}));
        }
    }

    void everyEncodingGivesTheSameCells() {
        const std::vector<Gid> gids = randomGids(35, 1, 16);
        for (const QString coding : {"csv", "xml", "base64", "zlib", "gzip", "zstd"}) {
            compareWithTiled(
                mapText({7, 5}, noiseTileset(files_) + layerText("A", 7, gids, coding)));
            for (const char* name : {"map.tmx", "map.tmj"})
                QVERIFY2(gidsOf(levelAt(files_.path(name)))[0] == GidCells(Grid<Gid>({7, 5}, gids)),
                         qPrintable(coding));
        }
    }

    void anInfiniteMapGivesTheSameCellsInAllFourForms() {
        for (const QString coding : {"csv", "zlib"}) {
            QString chunks;
            for (const auto& [x, y, slot, gid] :
                 {std::tuple(-16, -16, 255, 1), {0, 0, 0, 2}, {16, 0, 0, 3}}) {
                std::vector<Gid> gids(256);
                gids[slot] = gid;
                chunks += QString(R"(<chunk x="%1" y="%2" width="16" height="16">%3</chunk>)")
                              .arg(x)
                              .arg(y)
                              .arg(cellsText(coding, gids, 16));
            }
            compareWithTiled(mapText({3, 3},
                                     noiseTileset(files_) +
                                         R"(<layer name="A" width="3" height="3">)" +
                                         dataTag(coding) + chunks + "</data></layer>",
                                     "infinite=\"1\""));
            for (const char* name : {"map.tmx", "map.tmj"}) {
                const Project level = levelAt(files_.path(name));
                QStringList found;
                gidsOf(level)[0].forEachSet([&](Point cell, Gid gid) {
                    const Point own = cell + level.tiled->origin();
                    found << QString("%1 at %2,%3").arg(gid).arg(own.x).arg(own.y);
                });
                found.sort();
                QCOMPARE(found.join("; "), "1 at -1,-1; 2 at 0,0; 3 at 16,0");
            }
        }
    }

    void tilesetsOfEveryShapeAreDrawnAsTiledDoes() {
        QImage keyed = noisePicture(33, 2);
        for (int i = 0; i < 33; ++i) keyed.setPixel(i, i * 7 % 33, 0xffff00ff);
        files_.write("art/keyed.png", keyed);
        files_.write("art/tall.png", noisePicture(48, 3));
        files_.write("art/post.png", noisePicture(20, 4).copy(0, 0, 6, 20));
        files_.write("art/rock.png", noisePicture(4, 5));
        files_.write(
            "art/keyed.tsx",
            R"(<tileset name="keyed" tilewidth="8" tileheight="8" margin="2" spacing="3" columns="99">
            <image source="keyed.png" trans="ff00ff"/><tile id="1"><animation><frame tileid="4" duration="9"/></animation></tile></tileset>)");
        const QString tilesets = R"(<tileset firstgid="1" source="art/keyed.tsx"/>
            <tileset firstgid="10" name="tall" tilewidth="12" tileheight="24"><tileoffset x="-3" y="2"/><image source="art/tall.png"/></tileset>
            <tileset firstgid="18" name="loose" tilewidth="6" tileheight="20" columns="0">
            <tile id="2"><image source="art/post.png"/></tile><tile id="3"><image source="art/rock.png"/></tile></tileset>)";
        const QString layers = layerText("Floor", 9, randomGids(63, 1, 9)) +
                               R"(<group name="G" offsetx="3" offsety="-2">)" +
                               layerText("Tall", 9, randomGids(63, 10, 8), "csv", "offsetx=\"2\"") +
                               "</group>" + layerText("Loose", 9, randomGids(63, 20, 2)) +
                               R"(<group name="Off" visible="0">)" +
                               layerText("Hidden", 9, randomGids(63, 1, 9)) + "</group>";
        for (const QString order : {"right-down", "left-up"})
            compareWithTiled(mapText({9, 7}, tilesets + layers, "renderorder=\"" + order + u'"'));
    }

    void cellsNeedNotBeSquareAndLayersMayBeFaintOrTinted() {
        const QString content =
            noiseTileset(files_) +
            layerText("A", 6, std::vector<Gid>(24, 2), "csv", "tintcolor=\"#ff8040\"") +
            R"(<group name="G" opacity="0.8">)" +
            layerText("B", 6, randomGids(24, 1, 16), "csv", "opacity=\"0.5\"") + "</group>";
        compareWithTiled(mapText({6, 4}, content).replace("tileheight=\"8\" ", "tileheight=\"5\" "),
                         1);
    }

    void aCollectionMayCutItsTilesFromOnePicture() {
        const QImage atlas = noisePicture(32, 6);
        files_.write("atlas.png", atlas);
        const Project level = levelAt(
            write(mapText({1, 1}, R"(<tileset firstgid="1" name="c" tilewidth="8" tileheight="8">
            <tile id="6" x="5" y="9" width="8" height="8"><image source="atlas.png"/></tile></tileset>)" +
                                      layerText("A", 1, {7}))));
        QCOMPARE(drawnByUs(level), atlas.copy(5, 9, 8, 8));
    }

    void aFileAsPeopleSaveItReadsAlikeAndKeepsItsBytes() {
        const QString map = meadowMap(files_);
        for (const QString& path :
             {map, convertedByTiled(
                       write(mapText({2, 1}, noiseTileset(files_) + layerText("땅 😀", 2, {1, 2}))),
                       files_.path("k.tmj"))}) {
            const QString text = QString::fromUtf8(files_.read(path)).replace("\n", "\r\n");
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
                const QByteArray bytes =
                    QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
                Project level = levelAt(files_.write("SAVED.TMX", bytes));
                QVERIFY(gidsOf(level) == gidsOf(levelAt(path)));
                level.layers.back().gids->set({1, 0}, 9);
                const QString out = files_.path("out." + QFileInfo(path).suffix());
                Project saved = saveTiled(out, level, unwatched()).project;
                QCOMPARE(gidsOf(levelAt(out))[0].at({1, 0}), 9U);
                saved.layers.back().gids = gidsOf(levelAt(path))[0];
                saveTiled(out, saved, unwatched());
                QCOMPARE(files_.read(out), bytes);
            }
        }
    }

    void badInputIsNamedWithItsPlace() {
        const auto errorIn = [&](const QString& layer, const QString& before = {},
                                 const QString& after = {}) {
            return errorOf([&] {
                levelAt(
                    write(mapText({2, 2}, noiseTileset(files_) + layer).replace(before, after)));
            });
        };
        const auto packed = [](const QString& coding, const QByteArray& bytes) {
            return R"(<layer name="A" width="2" height="2">)" + dataTag(coding) + bytes.toBase64() +
                   "</data></layer>";
        };
        const QString good = layerText("A", 2, {1, 2, 3, 4});
        VERIFY_CONTAINS(errorIn(good, "3,4", "3,-4"),
                        "map.tmx:7: The layer \"A\" is damaged: \"-4\"");
        VERIFY_CONTAINS(errorIn(good, "3,4", "3"), "only 3 of its 4 cells");
        VERIFY_CONTAINS(errorIn(good, "3,4", "3,4,5"), "more than its 4 cells");
        VERIFY_CONTAINS(errorIn(good, "firstgid=\"1\"", "firstgid=\"2\""),
                        "tile 1 at (0, 0), and no tileset");
        VERIFY_CONTAINS(errorIn(good, "orthogonal", "oblique"), "one of orthogonal, isometric");
        VERIFY_CONTAINS(errorIn(good, "noise.png", "gone.png"), "gone.png, which is not there");
        VERIFY_CONTAINS(errorIn(good + R"(<tileset firstgid="4" source="gone.tsx"/>)"),
                        "gone.tsx, which is not there");
        VERIFY_CONTAINS(errorIn(good, "</map>", ""), "malformed");
        VERIFY_CONTAINS(
            errorIn(good, "width=\"2\" height=\"2\" tile", "width=\"30000\" height=\"30000\" tile"),
            "a map may have");
        VERIFY_CONTAINS(errorIn(QString("<group>").repeated(5000)), "nested");
        const QByteArray endless(qsizetype(64) << 20U, 0);
        VERIFY_CONTAINS(errorIn(packed("zlib", deflateZlib(endless, false))),
                        "more than its 4 cells");
        VERIFY_CONTAINS(errorIn(packed("zstd", deflateZstd(endless))), "more than its 4 cells");
        for (const char* coding : {"zlib", "gzip", "zstd"})
            VERIFY_CONTAINS(errorIn(packed(coding, "rubbish")), "cannot be decompressed");
        VERIFY_CONTAINS(
            errorOf([&] { levelAt(files_.write("a.tmj", "{\"layers\": [],\n\"width\": 2,,}")); }),
            "a.tmj:2: The JSON is malformed");
    }

    void aCutOrChangedFileNeverCrashes() {
        const QString map = meadowMap(files_);
        const QString small =
            write(mapText({2, 2}, noiseTileset(files_) + layerText("A", 2, {1, 2, 3, 4})));
        Random random(1);
        int refused = 0;
        for (const QByteArray& whole :
             {files_.read(map), files_.read(convertedByTiled(small, files_.path("a.tmj")))}) {
            for (int trial = 0; trial < 150; ++trial) {
                QByteArray bytes = whole;
                const auto at = qsizetype(random.below(bytes.size()));
                if (trial % 3 == 0)
                    bytes.truncate(at);
                else
                    bytes[at] = "<>\"/{}[],09-x\\"[random.below(14)];
                refused += int(!errorOf([&] {
                                    drawnByUs(levelAt(files_.write("bad.tmx", bytes)));
                                }).isEmpty());
            }
        }
        QVERIFY(refused > 100 && refused < 300);
    }
};

REGISTER_TEST(TiledReadTest)
#include "tiled_read_test.moc"
