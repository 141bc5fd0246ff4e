// Pins, borders, outlines, projects and autotiling, from the command line.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/formats/map_json/map_json.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

QString nameAt(const NamedMap& map, Point cell) {
    return QString::fromStdString(map.tiles[index(map.cells.at(cell))].name);
}

}  // namespace

class DesignTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedKeepsPinsAndBorder() {
        const Scratch files;
        QCOMPARE(files
                     .run("generate island --seed 1..4 --pin 6,6=mountain --border deep-sea "
                          "--border south=sea -o {seed}.json")
                     .exit,
                 0);
        for (const QString& name : files.names()) {
            const NamedMap map = readMapJson(files.path(name));
            QCOMPARE(nameAt(map, {6, 6}), "mountain");
            QCOMPARE(nameAt(map, {0, 9}), "deep-sea");
            QCOMPARE(nameAt(map, {9, 18}), "sea");
        }
    }

    void pinsThatClashAreNamed() {
        const Scratch files;
        const Ran ran =
            files.run("generate island --pin 2,2=mountain --pin 4,2=sea --pin 20,9=sand -o m.png");
        QCOMPARE(ran.exit, 3);
        VERIFY_CONTAINS(ran.errors, "\"mountain\" at (2, 2) and \"sea\" at (4, 2) together");
        QVERIFY(files.names().isEmpty());
        VERIFY_CONTAINS(files.run("generate island --pin 2,2=lava -o m.png").errors,
                        "deep-sea, sea");
    }

    void anOutlineIsTheCoast() {
        const Scratch files;
        const QStringList rows = {"........", ".###..#.", ".#####..", "..###...", "........"};
        files.write("mask.png", pictureOf(rows));
        QCOMPARE(files.run("generate island --outline mask.png --size 32x20 -o m.json").exit, 0);
        const NamedMap map = readMapJson(files.path("m.json"));
        forEachPoint({32, 20}, [&](Point cell) {
            QCOMPARE(nameAt(map, cell).endsWith("sea"), rows[cell.y / 4][cell.x / 4] == u'.');
        });
    }

    void aProjectsSettingsAreTheDefaults() {
        const Scratch files;
        const QString options = " --size 12x9 --pin 3,3=forest --smooth";
        files.run("generate island --seed 5 -o p.tilewave -o a.png" + options);
        files.run("generate p.tilewave -o b.png");
        files.run("generate p.tilewave --seed 6 -o c.png");
        files.run("generate island --seed 6 -o d.png" + options);
        QCOMPARE(files.names().size(), 5);
        QCOMPARE(files.read("a.png"), files.read("b.png"));
        QCOMPARE(files.read("c.png"), files.read("d.png"));
        QVERIFY(files.read("a.png") != files.read("c.png"));
    }

    void autotileWritesBitsAndUsesAnExportedSheet() {
        const Scratch files;
        files.write("mask.png", pictureOf({"##.", "##."}));
        QCOMPARE(files.run("autotile --export-coast s.png --layout blob-7x7 --tile-size 16").exit,
                 0);
        QCOMPARE(files
                     .run("autotile mask.png --tileset s.png --tile-size 16 --layout blob-7x7 -o "
                          "m.json -o m.png")
                     .exit,
                 0);
        const QJsonDocument map = QJsonDocument::fromJson(files.read("m.json"));
        QCOMPARE(map["bits8"].toArray(),
                 QJsonDocument::fromJson("[[28,112,-1],[7,193,-1]]").array());
        QCOMPARE(map["bits4"].toArray(), QJsonDocument::fromJson("[[6,12,-1],[3,9,-1]]").array());
        QCOMPARE(QImage(files.path("m.png")).size(), QSize(48, 32));
        QCOMPARE(files.run("autotile mask.png --tileset s.png --layout hex -o m.png").exit, 2);
    }
};

REGISTER_TEST(DesignTest)
#include "design_test.moc"
