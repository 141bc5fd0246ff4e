// fill, export and check, on Tiled's maps.
#include "core/files/input_file.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"
#include "tests/support/village.h"

using namespace tilewave;
using namespace tilewave::test;

class FillTest : public QObject {
    Q_OBJECT

private slots:
    void aFillStaysInItsRegionAndItsFormat() {
        const Scratch files;
        const std::vector<GidCells> before = gidsOf(levelAt(meadowMap(files)));
        convertedByTiled(
            files.write("a.tmx", files.read("level.tmx").replace("template='door.tx'", "")),
            files.path("a.tmj"));
        const QString options = " --region 1,1,7,4 --region 1,5,3,5 --wang-set Ground --seed 3 -o ";
        QCOMPARE(files.run("fill level.tmx" + options + "b.tmx").exit, 0);
        QCOMPARE(files.run("fill a.tmj" + options + "b.json").exit, 0);
        const std::vector<GidCells> after = gidsOf(levelAt(files.path("b.tmx")));
        QVERIFY(after == gidsOf(levelAt(files.path("b.json"))) && after != before);
        QVERIFY(after[1] == before[1]);
        after[0].forEachDifference(before[0], [](Point at) {
            QVERIFY(QRect(1, 1, 7, 4).contains(at.x, at.y) ||
                    QRect(1, 5, 3, 5).contains(at.x, at.y));
        });
        QCOMPARE(files.run("check b.json --from ground.tsx").exit, 0);
        QCOMPARE(files.run("check b.json --from level.tmx").exit, 3);
    }

    void aRimThatCannotBeMetChangesNoFile() {
        const Scratch files;
        const QString path = meadowMap(files);
        const QByteArray broken = files.read(path).replace("17\n</data>", "47\n</data>");
        files.write(path, broken);
        const QString words = "fill level.tmx --region 10,11,1,1 --from ground.tsx -o level.tmx";
        const Ran ran = files.run(words);
        QCOMPARE(ran.exit, 3);
        VERIFY_CONTAINS(ran.errors, "(10, 11)");
        VERIFY_CONTAINS(ran.errors, "--widen 1");
        QCOMPARE(files.read(path), broken);
        QCOMPARE(files.run(words + " --widen 2").exit, 0);
        QCOMPARE(files.run("check level.tmx --from ground.tsx").exit, 0);
    }

    void mendingChangesOnlyWhatBreaksARule() {
        const Scratch files;
        const QString path = meadowMap(files);
        files.write(path, files.read(path).replace("17\n</data>", "47\n</data>"));
        QCOMPARE(files.run("check level.tmx --from ground.tsx").exit, 3);
        QCOMPARE(
            files.run("fill level.tmx --region 4,4,8,8 --mend --from ground.tsx -o b.tmx").exit, 0);
        QCOMPARE(files.run("check b.tmx --from ground.tsx").exit, 0);
        int changes = 0;
        gidsOf(levelAt(path))[0].forEachDifference(gidsOf(levelAt(files.path("b.tmx")))[0],
                                                   [&](Point) { ++changes; });
        QVERIFY2(changes >= 1 && changes <= 4, qPrintable(QString::number(changes)));
    }

    void aCropIsThatPartOfThePicture() {
        const Scratch files;
        const QImage whole = drawnByUs(levelAt(villageMap(files)));
        QCOMPARE(files.run("export village.tmx --crop 2,3,5,4 -o part.tmx").exit, 0);
        const int tile =
            whole.width() / gidsOf(levelAt(files.path("village.tmx")))[0].extent().width;
        QCOMPARE(differenceOf(drawnByTiled(files.path("part.tmx")),
                              whole.copy(2 * tile, 3 * tile, 5 * tile, 4 * tile)),
                 0);
        QCOMPARE(files.run("export village.tmx --crop 2,3,500,4 -o wide.tmx").exit, 1);
    }

    void aPictureHasTileObjectsWhenAsked() {
        const Scratch files;
        const QString path = files.write(
            "a.tmx",
            mapText(
                {12, 12},
                noiseTileset(files) + layerText("Ground", 12, std::vector<Gid>(144, 1)) +
                    R"(<objectgroup name="Props"><object id="1" gid="2" x="9" y="30" width="8" height="8"/></objectgroup>)")
                .toUtf8());
        QCOMPARE(files.run("export a.tmx -o plain.png").exit, 0);
        QCOMPARE(files.run("export a.tmx --objects -o full.png").exit, 0);
        QCOMPARE(differenceOf(readPicture(files.path("plain.png")), drawnByTiled(path, {"Props"})),
                 0);
        QCOMPARE(differenceOf(readPicture(files.path("full.png")), drawnByTiled(path)), 0);
    }

    void anExportCanBeFilledFromItsOwnSource() {
        const Scratch files;
        for (const QString source : {"island", "pipes"}) {
            QCOMPARE(files.run("generate " + source + " --size 14x14 -o a.tmx").exit, 0);
            QCOMPARE(
                files.run("fill a.tmx --region 3,3,8,8 --seed 5 -o b.tmx --from " + source).exit,
                0);
            QVERIFY(files.read("a.tmx") != files.read("b.tmx"));
            QCOMPARE(files.run("check b.tmx --from " + source).exit, 0);
        }
        VERIFY_CONTAINS(files.run("fill a.tmx --region 3,3,8,8 -o b.tmx --from dungeon").errors,
                        "has the picture of");
    }

    void mistakesAreToldApart() {
        const Scratch files;
        meadowMap(files);
        for (const char* words :
             {"fill level.tmx -o b.tmx", "fill level.tmx --region 1,1,0,2 -o b.tmx",
              "generate island --layer A -o b.tmx", "generate ground.tsx --pattern 2 -o b.tmx",
              "generate level.tmx --keep-edges up -o b.tmx",
              "generate island --keep-edges all -o b.tmx"})
            QVERIFY2(files.run(words).exit == 2, words);
        for (const char* words :
             {"fill level.tmx --region 8,8,5,5 -o b.tmx",
              "fill level.tmx --region 1,1,2,2 --layer Sky -o b.tmx",
              "generate ground.tsx --wang-set Sky -o b.tmx", "export ground.tsx -o b.tmx",
              "fill gone.tmx --region 1,1,2,2 -o b.tmx"})
            QVERIFY2(files.run(words).exit == 1, words);
        QVERIFY(!files.names().contains("b.tmx"));
    }

    void keptEdgesCloseAPicture() {
        const Scratch files;
        files.write("room.png", pictureOf({"#####", "#...#", "#...#", "#####"}));
        QCOMPARE(files
                     .run("generate room.png --pattern 2 --keep-edges all --size 7x5 -o a.png -o "
                          "a.tilewave")
                     .exit,
                 0);
        QCOMPARE(files.run("generate a.tilewave --seed 2 -o b.png").exit, 0);
        for (const char* name : {"a.png", "b.png"})
            forEachPoint({7, 5}, [picture = QImage(files.path(name))](Point at) {
                if (at.x % 6 == 0 || at.y % 4 == 0) QCOMPARE(picture.pixel(at.x, at.y), 0xffffffff);
            });
    }
};

REGISTER_TEST(FillTest)
#include "fill_test.moc"
