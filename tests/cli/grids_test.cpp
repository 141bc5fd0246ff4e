#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class GridsTest : public QObject {
    Q_OBJECT

private slots:
    void aMapOnAnyGridIsLegalAndItsProjectGivesItAgain_data() {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"island --grid hex --wrap xy --mix forest=30",
              "island --grid hex-flat --pin 3,3=mountain --border sand", "island --grid isometric",
              "island --grid irregular --grid-seed 4", "pipes --grid irregular",
              "strategy --grid hex-flat"})
            QTest::newRow(options) << QString(options);
    }

    void aMapOnAnyGridIsLegalAndItsProjectGivesItAgain() {
        QFETCH(const QString, options);
        const Scratch files;
        QCOMPARE(files
                     .run(QString("generate %1 --size 16x12 -o a.json -o a.png -o a.tilewave")
                              .arg(options))
                     .exit,
                 0);
        QCOMPARE(files.run("check a.json --from a.tilewave").exit, 0);
        QCOMPARE(files.run("export a.tilewave -o b.json -o b.png").exit, 0);
        QCOMPARE(files.read("b.json"), files.read("a.json"));
        QCOMPARE(files.read("b.png"), files.read("a.png"));
    }

    void tiledDrawsOurGridsAsWeDo() {
        for (const char* grid :
             {"island --grid hex", "strategy --grid hex-flat", "island --grid isometric"}) {
            const Scratch files;
            QCOMPARE(files.run(QString("generate %1 --size 7x6 -o a.tmx").arg(grid)).exit, 0);
            QCOMPARE_LE(differenceOf(drawnByUs(levelAt(files.path("a.tmx"))),
                                     drawnByTiled(files.path("a.tmx"))),
                        2);
        }
    }

    void aPieceKeepsItsShapeOnEveryRowOfHexagons() {
        const Scratch files;
        const auto hexagons = [&](const QString& name, Extent size, const QString& layer) {
            files.write(
                name,
                mapText(size, noiseTileset(files) + layer)
                    .replace("\"orthogonal\"",
                             R"("hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="odd")")
                    .toUtf8());
        };
        hexagons("land.tmx", {16, 16}, layerText("Ground", 16, std::vector<Gid>(256, 1)));
        hexagons("hill.tmx", {2, 2}, layerText("Hills", 2, {2, 3, 4, 0}));
        QCOMPARE(files.run("scatter land.tmx --piece hill.tmx --copies 12 -o out.tmx").exit, 0);
        const Project map = levelAt(files.path("out.tmx"));
        const GidCells hills = gidsOf(map).back();
        std::array<int, 2> byParity{};
        hills.forEachSet([&](Point cell, Gid gid) {
            const auto beside = [&](Direction side) {
                return hills.at(map.topology().linkOf(cell, side).cell);
            };
            if (gid == 2 && beside(Direction::East) == 3 && beside(Direction::South) == 4)
                ++byParity[cell.y % 2];
        });
        QCOMPARE(byParity[0] + byParity[1], 12);
    }

    void irregularQuadsAreExportedAsMeshes() {
        const Scratch files;
        for (const char* source : {"island --size 8x8", "town --size 4x4"}) {
            QCOMPARE(
                files.run(QString("generate %1 --grid irregular -o a.gltf -o a.png").arg(source))
                    .exit,
                0);
            QCOMPARE_GT(QJsonDocument::fromJson(files.read("a.gltf"))["meshes"].toArray().size(),
                        2);
        }
        VERIFY_CONTAINS(files.run("generate island --grid irregular -o a.tmx").errors, "rregular");
        VERIFY_CONTAINS(files.run("generate island --grid-seed 2 -o a.png").errors,
                        "--grid irregular");
    }

    void aPlanGivesTheTownItsShapeForEverySeed() {
        const Scratch files;
        QCOMPARE(files.run("generate town --storeys ..~/2.~ -o a.tilewave").exit, 0);
        for (const char* seed : {"1", "2"}) {
            QCOMPARE(files.run(QString("generate a.tilewave --seed %1 -o a.csv").arg(seed)).exit,
                     0);
            const QString rows = files.read("a.csv");
            QVERIFY(rows.contains(QRegularExpression(R"(\n2,0,0,.(water|boat|landing|bridge))")));
            QVERIFY(rows.contains("\n0,1,2,") && !rows.contains("\n0,1,3,") &&
                    !rows.contains("\n1,1,1,"));
        }
        VERIFY_CONTAINS(files.run("generate town --storeys 1x -o a.csv").errors, "rows of digits");
        VERIFY_CONTAINS(files.run("generate town --storeys 9 --size 2x2x3 -o a.csv").errors,
                        "larger --size");
        VERIFY_CONTAINS(files.run("generate island --storeys 1 -o a.csv").errors, "for the town");
    }
};

REGISTER_TEST(GridsTest)
#include "grids_test.moc"
