// Files that Tiled opens are opened, and are drawn and written as it does.
#include <QUrl>

#include "core/files/png_file.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/sources/loading/load_source.h"
#include "tests/cli/tiled_row.h"
#include "tests/support/models.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void tilesThatAreGoneSurviveAndUnusedArtDoesNotBlock() {
        const Scratch files;
        const QByteArray absent = R"(<tileset firstgid="20" source="gone.tsx"/>)";
        writeRow(files, "1,9,3", sheetSet + absent);
        const Ran ran = files.run("export m.tmx -o out.png -o out.tmj -o p.tilewave");
        QCOMPARE(ran.exit, 0);
        VERIFY_CONTAINS(ran.errors, "has tile 9");
        VERIFY_CONTAINS(ran.errors, "gone.tsx");
        QCOMPARE(qAlpha(QImage(files.path("out.png")).pixel(12, 4)), 0);
        QCOMPARE(files.run("export out.tmj -o back.tmx").exit, 0);
        VERIFY_CONTAINS(files.read("back.tmx"), "1,9,3");
        VERIFY_CONTAINS(files.read("back.tmx"), "gone.tsx");
        QCOMPARE(files.run("export p.tilewave -o again.png").exit, 0);
        writeRow(files, "1,20,3", sheetSet + absent);
        QCOMPARE(files.run("export m.tmx -o out.png").exit, 1);
    }

    void aPictureMayBeEmbeddedOrMisnamed() {
        const Scratch files;
        writeRow(files, "1,2,3");
        files.run("export m.tmx -o plain.png");
        files.write("s.jpg", files.read("s.png"));
        for (const QByteArray& image :
             {QByteArray(R"(<image source="s.jpg"/>)"),
              QByteArray(R"(<image format="png"><data encoding="base64">)" +
                         files.read("s.png").toBase64() + "</data></image>")}) {
            writeRow(files, "1,2,3",
                     QByteArray(sheetSet).replace(R"(<image source="s.png"/>)", image));
            QCOMPARE(files.run("export m.tmx -o out.png").errors, "");
            QVERIFY(files.read("out.png") == files.read("plain.png"));
        }
    }

    void pathsMayBeUrlsOrInsideTiled() {
        const Scratch files;
        writeRow(files, "1,2,3",
                 QByteArray(sheetSet).replace(
                     "s.png", QUrl::fromLocalFile(files.path("s.png")).toEncoded()));
        QCOMPARE(files.run("export m.tmx -o out.png").errors, "");
        for (const QByteArray source : {":/automap-tiles.tsx", "ext:rules.tsx"}) {
            writeRow(files, "1,21,3",
                     sheetSet + "<tileset firstgid='20' source='" + source + "'/>");
            const Ran ran = files.run("export m.tmx -o out.png -o out.tmj");
            QCOMPARE(ran.exit, 0);
            VERIFY_CONTAINS(ran.errors, "drawn empty");
            VERIFY_CONTAINS(files.read("out.tmj"), source);
            VERIFY_CONTAINS(files.read("out.tmj"), "1,21,3");
        }
    }

    void csvFilesAreTiledsOwn() {
        const Scratch files;
        files.write("s.png", noisePicture(16, 1));
        const QString named = QString(sheetSet).replace(
            "</tileset>",
            R"(<tile id="0"><properties><property name="name" value="grass"/></properties></tile></tileset>)");
        const QString layer =
            R"(<layer name="%1"><data encoding="csv"><chunk x="-4" y="0" width="4" height="2">%2</chunk></data></layer>)";
        const QString map =
            files.write("m.tmx", mapText({4, 2},
                                         named + R"(<group name="Back">)" +
                                             layer.arg("Low", "0,1,2,0,0,0,3,0") + "</group>" +
                                             layer.arg("Top", "4,0,0,0,0,0,0,1"),
                                         R"( infinite="1")")
                                     .toUtf8());
        convertedByTiled(map, files.path("theirs.csv"));
        files.run("export m.tmx -o ours.csv");
        QCOMPARE(files.read("ours_Back_Low.csv"), "grass,1\n-1,2\n");
        QCOMPARE(files.read("ours_Back_Low.csv"), files.read("theirs_Back_Low.csv"));
        QCOMPARE(files.read("ours_Top.csv"), files.read("theirs_Top.csv"));
    }

    void newChunksHaveTheMapsSize() {
        const Scratch files;
        files.write("s.png", noisePicture(16, 1));
        const QString path = files.write(
            "m.tmx",
            mapText({1, 1},
                    R"(<editorsettings><chunksize width="5" height="4"/></editorsettings>)" +
                        sheetSet + R"(<layer name="Ground"><data encoding="csv"/></layer>)",
                    R"( infinite="1")")
                .toUtf8());
        Project project = levelAt(path);
        layerNamed(project, "Ground").gids->set(Point{-6, 5} - project.tiled->origin(), 2);
        saveTiled(path, project, unwatched());
        VERIFY_CONTAINS(files.read("m.tmx"), R"(<chunk x="-10" y="4" width="5" height="4">)");
    }

    void layersBlendAndFittedTilesStayCentred() {
        const Scratch files;
        QImage tall(8, 16, QImage::Format_RGB32);
        tall.fill(qRgb(200, 100, 0));
        files.write("tall.png", tall);
        const QString set =
            R"(<tileset firstgid="1" name="t" tilewidth="8" tileheight="16" tilerendersize="grid" fillmode="preserve-aspect-fit">
            <tile id="0"><image source="tall.png"/></tile></tileset>)";
        const QImage picture = drawnByUs(levelAt(files.write(
            "m.tmx",
            mapText({1, 1}, set + layerText("Upright", 1, {1}) +
                                layerText("Turned", 1, {0xA0000001}, "csv", R"( mode="add")"))
                .toUtf8())));
        QCOMPARE(picture.pixel(0, 1), 0U);
        QCOMPARE(picture.pixel(0, 2), qRgb(200, 100, 0));
        QCOMPARE(picture.pixel(7, 5), qRgb(200, 100, 0));
        QCOMPARE(picture.pixel(7, 6), 0U);
        QCOMPARE(picture.pixel(4, 4), qRgb(255, 200, 0));
    }

    void aTurnedRoadWeighsAsMuchAsTheDrawnOne() {
        const Scratch files;
        files.write("s.png", noisePicture(16, 1));
        const Model model =
            loadSource(requestFor(files.write(
                           "r.tsx",
                           "<tileset name='r' tilewidth='8' tileheight='8'>"
                           "<transformations hflip='1' vflip='1' rotate='1' "
                           "preferuntransformed='1'/><image source='s.png'/>"
                           "<wangsets><wangset name='w' type='edge'><wangcolor name='road' "
                           "color='#ff0000'/><wangcolor name='grass' color='#00ff00'/>"
                           "<wangtile tileid='0' "
                           "wangid='1,0,2,0,1,0,2,0'/></wangset></wangsets></tileset>")),
                       unwatched())
                .model;
        std::array<double, 3> byNorth{};
        for (std::size_t i = 0; i < model.tiles.size(); ++i)
            byNorth[model.wangIds[i][0]] += model.rules.givenWeight(stateAt(i));
        QCOMPARE(byNorth[1], 1.0);
        QCOMPARE(byNorth[2], 1.0);
    }

    void aFaultyColourProfileIsPassedOverQuietly() {
        const Scratch files;
        files.write("s.png", noisePicture(2, 1));
        // An sRGB chunk with a wrong intent and checksum, after the header.
        files.write("s.png", files.read("s.png").insert(
                                 33, QByteArray::fromHex("00000001 73524742 09 00000000")));
        const Ran ran = files.run("rules s.png --pattern 1");
        QCOMPARE(ran.errors, "");
        QCOMPARE(ran.exit, 0);
    }
};

REGISTER_TEST(OpeningTest)
#include "opening_test.moc"
