// Maps made of patches of a level: generate, fill and extend.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"
#include "tests/support/village.h"

using namespace tilewave;
using namespace tilewave::test;

struct Village : Scratch {
    Village() { villageMap(*this); }

    /// Ground, things and collision of the map that the command writes.
    std::vector<GidCells> made(const QString& words) const {
        const Ran ran = run(words + " -o made.tmx");
        if (ran.exit != 0) qFatal("%s: %s", qPrintable(words), qPrintable(ran.errors));
        return gidsOf(levelAt(path("made.tmx")));
    }

    std::vector<GidCells> generated(const QString& options) const {
        return made("generate village.tmx --size 64x48 " + options);
    }
};

namespace {

int countIn(const GidCells& cells, Gid wanted, const QRect& block = {0, 0, 999, 999}) {
    int count = 0;
    cells.forEachSet(
        [&](Point at, Gid gid) { count += int(gid == wanted && block.contains(at.x, at.y)); });
    return count;
}

constexpr Gid openWater = 13;
const QString waterTile = "village:12+-+-";

}  // namespace

class PatchesTest : public QObject {
    Q_OBJECT

private slots:
    void thingsAreFoundAndListed() {
        const Village files;
        QStringList found;
        for (const auto thing :
             QJsonDocument::fromJson(files.run("rules village.tmx --json").output.toUtf8())
                 .object()
                 .value("things")
                 .toArray())
            found << QString("%1x%2*%3")
                         .arg(thing.toObject()["width"].toInt())
                         .arg(thing.toObject()["height"].toInt())
                         .arg(thing.toObject()["copies"].toInt());
        QCOMPARE(found.join(u' '), "3x3*4 2x2*9 2x2*1");
        VERIFY_CONTAINS(files.run("rules village.tmx").output, "Thing at 14,11");
    }

    void everySeedKeepsThingsWholeAndAboutAsCommon() {
        const Village files;
        for (int seed = 1; seed <= 6; ++seed) {
            const auto layers =
                files.generated(QString("--seed %1 --invention %2").arg(seed).arg(seed * 20 - 20));
            // The map has four times the example's area.
            QVERIFY(std::abs(copiesOf(villageHouse, layers[1]) - 16) <= 6);
            QVERIFY(std::abs(copiesOf(villageTree, layers[1]) - 36) <= 12);
            QVERIFY(copiesOf(villageWell, layers[1]) >= 0);
            forEachPoint({64, 48},
                         [&](Point at) { QCOMPARE(layers[2].at(at) != 0, layers[1].at(at) != 0); });
            QCOMPARE(files.run("check made.tmx --from village.tmx").exit, 0);
        }
    }

    void aThingIsAsCommonAsAsked() {
        const Village files;
        const auto houses = [&](const QString& how) {
            return copiesOf(villageHouse, files.generated("--thing 10,7=" + how)[1]);
        };
        QCOMPARE(houses("absent"), 0);
        QCOMPARE(houses("unique"), 1);
        const int rarer = houses("rarer");
        QVERIFY(rarer > 0 && rarer < 10);
        QVERIFY(houses("commoner") > 24);
        VERIFY_CONTAINS(files.run("generate village.tmx --thing 0,0=absent -o a.png").errors,
                        "No thing");
        QCOMPARE(files.run("generate village.tmx --thing 10,7=twice -o a.png").exit, 2);
        QCOMPARE(files.run("generate village.tmx --pattern 2 --invention 9 -o a.png").exit, 2);
        QCOMPARE(files.run("generate pipes --guide patches -o a.png").exit, 2);
    }

    void pinsBordersAndSketchesHold() {
        const Village files;
        const auto layers = files.generated("--pin 40,30=" + waterTile +
                                            " --border village:0+- --sketch 14,14,7=" + waterTile);
        QCOMPARE(layers[0].at({40, 30}), openWater);
        for (const QRect edge :
             {QRect(0, 0, 64, 1), QRect(0, 47, 64, 1), QRect(0, 0, 1, 48), QRect(63, 0, 1, 48)})
            QCOMPARE(countIn(layers[0], 1, edge), edge.width() * edge.height());
        QVERIFY(countIn(layers[0], openWater, {10, 10, 9, 9}) > 40);
        QVERIFY(copiesOf(villageHouse, layers[1]) > 0);
    }

    void theMixAndGoalsSteerIt() {
        const Village files;
        const int usual = countIn(files.generated({})[0], openWater);
        QVERIFY(countIn(files.generated("--mix " + waterTile + "=25")[0], openWater) > 2 * usual);
        const auto layers = files.generated("--count " + waterTile + "=20..30");
        QVERIFY(std::abs(countIn(layers[0], openWater) - 25) <= 5);
        QVERIFY(copiesOf(villageHouse, layers[1]) > 0 && copiesOf(villageTree, layers[1]) > 0);
    }

    void aForbiddenSeamAndAWrappedEdgeHold() {
        const Village files;
        const GidCells ground =
            files.generated("--wrap xy --forbid " + waterTile + ".east=" + waterTile)[0];
        ground.forEachSet([&](Point at, Gid gid) {
            QVERIFY(gid != openWater || ground.at(at + Point{1, 0}) != openWater);
        });
        QCOMPARE(files.run("check made.tmx --from village.tmx --wrap xy").exit, 0);
    }

    void whatCannotBeMadeIsSaid() {
        const Village files;
        QCOMPARE(files
                     .run("generate village.tmx --pin 5,5=" + waterTile +
                          " --pin 6,5=village:0+-+- -o a.png")
                     .exit,
                 3);
        QCOMPARE(files.run("generate village.tmx --budget 3 -o a.png").exit, 4);
        QCOMPARE(files.run("generate village.tmx --size 1x1 -o a.png").exit, 0);
    }

    void threadsStepsAndProjectsGiveTheSameMap() {
        const Village files;
        const QString words =
            "generate village.tmx --size 250x165 --thing 14,11=unique --invention 70 ";
        QCOMPARE(files.run(words + "--threads 1 -o a.json").exit, 0);
        QCOMPARE(files.run(words + "--threads 3 -o b.json").exit, 0);
        QCOMPARE(files.read("a.json"), files.read("b.json"));

        const QString small =
            "generate village.tmx --size 24x20 --thing 14,11=unique --invention 70 ";
        QCOMPARE(files.run(small + "--seed 1 -o a.tilewave").exit, 0);
        QCOMPARE(files.run(small + "--seed 2 -o a.json").exit, 0);
        QCOMPARE(files.run(small + "--seed 2 --trace log.jsonl -o b.json").exit, 0);
        QFile::remove(files.path("village.tmx"));
        QCOMPARE(files.run("generate a.tilewave --seed 2 -o c.json").exit, 0);
        QCOMPARE(files.read("b.json"), files.read("a.json"));
        QCOMPARE(files.read("c.json"), files.read("a.json"));
    }

    void aSampleOfPixelsTakesPatchesToo() {
        const Scratch files;
        QCOMPARE(files.run("generate streets --guide patches --size 30x30 -o a.json").exit, 0);
        QCOMPARE(files.run("generate streets --size 30x30 -o b.json").exit, 0);
        QVERIFY(files.read("a.json") != files.read("b.json"));
        QCOMPARE(files.run("check a.json --from streets").exit, 0);
    }

    void aFillIsNewAndSparesThingsThatItWouldCut() {
        const Village files;
        const auto before = gidsOf(levelAt(files.path("village.tmx")));
        std::vector<GidCells> seen = {before[1]};
        for (int seed = 1; seed <= 3; ++seed) {
            const QRect region(10, 3, 14, 16);
            const auto after =
                files.made(QString("fill village.tmx --region 10,3,14,16 --seed %1").arg(seed));
            QCOMPARE(std::ranges::count(seen, after[1]), 0);
            seen.push_back(after[1]);
            QCOMPARE(after[1].at({11, 7}), before[1].at({11, 7}));
            QVERIFY(copiesOf(villageHouse, after[1]) > 0);
            for (std::size_t layer = 0; layer < 3; ++layer)
                after[layer].forEachDifference(
                    before[layer], [&](Point at) { QVERIFY(region.contains(at.x, at.y)); });
        }
    }

    void upperLayersKeepToTheirGround() {
        const Village files;
        for (int seed = 1; seed <= 3; ++seed) {
            const auto layers = files.made(
                QString("fill village.tmx --layer Things --region 0,0,32,24 --seed %1").arg(seed));
            QVERIFY(copiesOf(villageTree, layers[1]) > 3);
            layers[1].forEachSet([&](Point at, Gid) { QVERIFY(layers[0].at(at) <= 2); });
        }
    }

    void extendingKeepsTheOldCellsAndMovesObjects() {
        const Village files;
        files.write(
            "village.tmx",
            files.read("village.tmx").replace(R"(name="Ground")", R"(name="Ground" locked='1')"));
        const auto before = gidsOf(levelAt(files.path("village.tmx")));
        const auto after = files.made(
            "extend village.tmx --add west=30,north=4 --add south=2 --thing 14,11=unique");
        for (std::size_t layer = 0; layer < 3; ++layer)
            QVERIFY(after[layer].reframed(villageSize, {-30, -4}) == before[layer]);
        forEachPoint({62, 30}, [&](Point at) { QVERIFY(after[0].at(at) != 0); });
        QVERIFY(copiesOf(villageHouse, after[1]) > 6);
        QCOMPARE(copiesOf(villageWell, after[1]), 1);
        QVERIFY(QString(files.read("made.tmx")).contains(QRegularExpression("x=.520. y=.88.")));
        VERIFY_CONTAINS(files.read("made.tmx"), "locked='1'");
        QCOMPARE(files.run("check made.tmx --from village.tmx").exit, 0);
        for (const QString add : {"", " --add up=3", " --add east=1,east=2"})
            QCOMPARE(files.run("extend village.tmx -o a.tmx" + add).exit, 2);
        QCOMPARE(files.run("extend village.tmx --add east=99999 -o a.tmx").exit, 1);
    }

    void anEdgeThatCannotGoOnIsListed() {
        const Scratch files;
        std::vector<Gid> gids(std::size_t(14) * 14, 1);
        gids[5 * 14 + 13] = 2;
        files.write(
            "a.tmx",
            mapText({14, 14}, noiseTileset(files) + layerText("Ground", 14, gids)).toUtf8());
        const Ran ran = files.run("extend a.tmx --add east=6 -o b.tmx");
        QCOMPARE(ran.exit, 0);
        VERIFY_CONTAINS(ran.errors, "(1): (14, 5)");
    }

    void likenessIsReported() {
        const Village files;
        const QRegularExpressionMatch figures =
            QRegularExpression(R"(kept (\d+)%, copied (\d+)%, cells of altered things 0)")
                .match(files.run("generate village.tmx --likeness -o a.png").output);
        QVERIFY(figures.captured(1).toInt() > 75 && figures.captured(2).toInt() < 20);
        VERIFY_CONTAINS(
            files.run("generate village.tmx --thing 10,7=absent --thing 1,1=absent -o a.png")
                .errors,
            "plainer than the example");

        // Tiles that each occur once leave nothing to do but copy.
        std::vector<Gid> gids(16);
        std::iota(gids.begin(), gids.end(), 1);
        files.write("a.tmx",
                    mapText({4, 4}, noiseTileset(files) + layerText("Ground", 4, gids)).toUtf8());
        const QString errors = files.run("generate a.tmx --size 4x4 -o a.png").errors;
        VERIFY_CONTAINS(errors, "only 16 cells");
        VERIFY_CONTAINS(errors, "a copy of the example");
    }
};

REGISTER_TEST(PatchesTest)
#include "patches_test.moc"
