#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/sheets.h"

using namespace tilewave;
using namespace tilewave::test;

class RulesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void itListsTilesAndProblemsAndDrawsTheGuide() {
        const Scratch files;
        files.write("s.png", sheetOf({pathTile(0), pathTile(2)}, 2, 0, 1));
        const QString command = "rules s.png --sheet --tile-size 16 --spacing 1";
        const Ran ran = files.run(command + " --json -o guide.png");
        QCOMPARE(ran.exit, 0);
        const QJsonDocument rules = QJsonDocument::fromJson(ran.output.toUtf8());
        QCOMPARE(rules["tiles"][1]["name"], "1,0");
        QCOMPARE(rules["problems"][0]["side"], "east");
        QVERIFY(QImage(files.path("guide.png")).width() > 128);
        QCOMPARE(files.run(command + " --strict").exit, 3);
        QCOMPARE(files.run(command + " --strict --symmetry 4").exit, 0);
        QCOMPARE(files.run("rules island --tolerance 3").exit, 2);
    }

    void aFailureNamesTheMissingTileAndWritesItsTemplate() {
        const Scratch files;
        files.write("s.png", sheetOf({pathTile(2)}, 1));
        const Ran ran =
            files.run("generate s.png --sheet --tile-size 16 --size 3x3 -o m.png --template t.png");
        QCOMPARE(ran.exit, 3);
        VERIFY_CONTAINS(ran.errors, "\"0,0\" on its left");
        const QImage tile(files.path("t.png"));
        QCOMPARE(tile.pixel(0, 8), pathTile(2).pixel(15, 8));
        QCOMPARE(qAlpha(tile.pixel(8, 8)), 0);
    }

    void builtInArtIsSwappedForAFile() {
        const Scratch files;
        const QImage sea = noisePicture(32, 4);
        files.write("sea.png", sea);
        QCOMPARE(
            files.run("generate island --size 1x1 --pin 0,0=sea --art sea=sea.png -o m.png").exit,
            0);
        QCOMPARE(QImage(files.path("m.png")).convertToFormat(sea.format()), sea);
        VERIFY_CONTAINS(files.run("generate island --art lava=sea.png -o m.png").errors, "lava");
    }
};

REGISTER_TEST(RulesCommandTest)
#include "rules_test.moc"
