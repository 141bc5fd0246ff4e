// No command loses work, or goes wrong without saying so.
#include "core/files/png_file.h"
#include "core/formats/map_files/map_files.h"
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

namespace {

/// The row "1,2,3", with its middle cell changed to 4.
Project editedRow(const Scratch& files) {
    Project project = openTiled(writeRow(files, "1,2,3"), unwatched());
    layerNamed(project, "Ground").gids->set({1, 0}, 4);
    return project;
}

}  // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void whatARunReadsIsReplacedOnlyIfItIsEditedOrForced() {
        const Scratch files;
        writeRow(files, "1,2,3");
        const QByteArray before = files.read("m.tmx") + files.read("s.png");
        for (const char* words :
             {"generate m.tmx --pattern 1 --size 3x1 -o ./m.tmx", "export m.tmx -o s.png",
              "generate s.png --pattern 1 --size 2x1 -o s.png", "rules m.tmx -o s.png"}) {
            const Ran ran = files.run(words);
            QCOMPARE(ran.exit, 1);
            VERIFY_CONTAINS(ran.errors, "--force");
            QVERIFY(files.read("m.tmx") + files.read("s.png") == before);
        }
        QCOMPARE(files.run("fill m.tmx --region 1,0,1,1 -o m.tmx").exit, 0);
        QCOMPARE(files.run("export m.tmx -o s.png --force").exit, 0);
        QCOMPARE(QImage(files.path("s.png")).size(), QSize(24, 8));
    }

    void aSmallerSizeSaysWhatItDrops() {
        const Scratch files;
        files.run("generate island --size 40x40 --pin 35,35=mountain -o p.tilewave");
        VERIFY_CONTAINS(files.run("generate p.tilewave --size 20x20 -o m.json").errors,
                        "Pins are dropped (1)");
    }

    void editsFollowARenamedLayerAndAResizeIsNamed() {
        const Scratch files;
        saveProject(files.path("p.tilewave"), editedRow(files), unwatched());
        writeRow(files, "1,2,3", sheetSet, "Floor");
        QCOMPARE(layerNamed(loadProject(files.path("p.tilewave"), unwatched()), "Floor")
                     .gids->at({1, 0}),
                 4U);
        writeRow(files, "0,1,2,3");
        VERIFY_CONTAINS(files.run("export p.tilewave -o out.tmx").errors, "resized elsewhere");
    }

    void aProjectOutlivesAMoveOfItsMap() {
        const Scratch files;
        const QString path = files.path("p.tilewave");
        saveProject(path, editedRow(files), unwatched());
        files.write("moved/s.png", files.read("s.png"));
        QVERIFY(QFile::rename(files.path("m.tmx"), files.path("moved/n.tmx")) &&
                QFile::remove(files.path("s.png")));
        QCOMPARE(loadProject(path, unwatched()).lostMap()->path, files.path("m.tmx"));
        const Ran ran = files.run("export p.tilewave -o p.tilewave");
        QCOMPARE(ran.exit, 1);
        VERIFY_CONTAINS(ran.errors, "m.tmx");

        Project found =
            loadProject(path, unwatched(), {{files.path("m.tmx"), files.path("moved/n.tmx")}});
        QVERIFY(found.lostMap() == nullptr);
        QCOMPARE(layerNamed(found, "Ground").gids->at({0, 0}), 1U);
        QCOMPARE(layerNamed(found, "Ground").gids->at({1, 0}), 4U);
    }

    void editsToALayerThatIsGoneBecomeALayer() {
        const Scratch files;
        saveProject(files.path("p.tilewave"), editedRow(files), unwatched());
        writeRow(files, "1,2,3", sheetSet, "Other");
        files.write("m.tmx", files.read("m.tmx").replace(R"(id="5")", R"(id="6")"));
        VERIFY_CONTAINS(files.run("export p.tilewave -o out.tmx").errors,
                        "no longer has the layer \"Ground\"");
        VERIFY_CONTAINS(files.read("out.tmx"), "0,4,0");
        VERIFY_CONTAINS(files.read("out.tmx"), "1,2,3");
    }

    void aSheetThatAnotherMapUsesKeepsItsContent() {
        const Scratch files;
        files.run("generate pipes -o m.tmx");
        files.run("generate circuit -o m.tmx");
        QVERIFY(!files.names().contains("m-tmx-tiles-2.png"));
        files.write("copy.tmx", files.read("m.tmx"));
        const QByteArray sheet = files.read("m-tmx-tiles.png");
        files.run("generate circuit -o m.tmx");
        QVERIFY(!files.names().contains("m-tmx-tiles-2.png"));
        files.run("generate pipes -o m.tmx");
        QVERIFY(files.read("m-tmx-tiles.png") == sheet);
        VERIFY_CONTAINS(files.read("m.tmx"), "m-tmx-tiles-2.png");
    }

    void anExamplesPropertiesCarryOver() {
        const Scratch files;
        writeRow(files, "1,2,1,2");
        files.write("m.tmx", files.read("m.tmx")
                                 .replace("<map ", "<map backgroundcolor='#123456' ")
                                 .replace("id=\"5\"", "class='Solid' parallaxx='0.5' mode='screen'")
                                 .replace("<data",
                                          "<properties><property name='step' type='file' "
                                          "value='a.ogg'/></properties><data"));
        QVERIFY(QDir(files.path(".")).mkdir("out"));
        QCOMPARE(files.run("generate m.tmx --pattern 1 --size 4x1 -o out/a.tmx -o out/a.tmj").exit,
                 0);
        for (const QString name : {"out/a.tmx", "out/a.tmj"}) {
            const auto map = readMapFile({files.path(name)}, unwatched());
            const Element& layer = *map->rows.front().element;
            QCOMPARE(map->markup.root().value(u"backgroundcolor"), "#123456");
            QCOMPARE(layer.value(u"class") + layer.value(u"parallaxx") + layer.value(u"mode"),
                     "Solid0.5screen");
            QCOMPARE(layer.all(u"properties", u"property").at(0)->value(u"value"), "../a.ogg");
        }
    }

    void aPathInAClassIsCorrected() {
        const Scratch files;
        writeRow(files, "1");
        files.write("a.ogg", "");
        files.write("m.tmx",
                    files.read("m.tmx").replace(
                        "<tileset", R"(<properties><property name="door" type="class"><properties>
            <property name="sound" type="file" value="a.ogg"/></properties></property></properties><tileset)"));
        files.write("out/other", "");
        QCOMPARE(files.run("export m.tmx -o m.tmj -o out/m.tmx").errors, "");
        VERIFY_CONTAINS(files.read("out/m.tmx"), "../a.ogg");
        files.run("export m.tmj -o out/m.tmj");
        VERIFY_CONTAINS(files.read("out/m.tmj"), "../a.ogg");
    }

    void onlyARealConflictStopsASave() {
        const Scratch files;
        const Project project = editedRow(files);
        const auto conflictWith = [&](const QByteArray& cells) {
            return conflictInSaving(writeRow(files, cells), project, unwatched());
        };
        QCOMPARE(conflictWith("3,2,3") + conflictWith("1,4,3"), "");
        VERIFY_CONTAINS(conflictWith("1,1,3"), "(1, 0)");
        VERIFY_CONTAINS(conflictWith("1,2,3,3"), "resized");
    }

    void qtsOwnOptionsAreForTheEditor() {
        const Scratch files;
        VERIFY_CONTAINS(files.run("-style fusion -reverse island").errors, "no display");
        VERIFY_CONTAINS(files.run("-platform offscreen one two").errors,
                        "\"one\" is not a command");
    }

    void whatCannotWorkIsRefusedBeforeSolving() {
        const Scratch files;
        // With a budget of 1, a run that got as far as solving would give up.
        const Ran tooLarge = files.run("generate town --size 2048x2048x3 --budget 1 -o t.glb");
        QCOMPARE(tooLarge.exit, 1);
        VERIFY_CONTAINS(tooLarge.errors, "4,000,000");
        QCOMPARE(files
                     .run("generate island --size 900x900 --pin 800,800=mountain --pin "
                          "800,801=deep-sea --budget 1 -o m.json")
                     .exit,
                 3);
    }

    void aWrongCellInAMapJsonIsNamed() {
        const Scratch files;
        const auto checked = [&](const QByteArray& cells) {
            files.write("m.json",
                        "{\"format\": \"tilewave-map\", \"version\": 1, \"width\": 2, \"height\": "
                        "2, \"note\": \"\\\"cells\\\": [9]\",\n"
                        "\"tiles\": [{\"name\": \"sand\"}], \"cells\": " +
                            cells + '}');
            return files.run("check m.json --from island").errors;
        };
        QCOMPARE(checked("[[0, 0],\r\n\t[0,0] ]") + checked("[[0.0, 0], [0, 0]]"), "");
        VERIFY_CONTAINS(checked("[[0, 0], [1, 0]]"), "cells[1][0]");
        VERIFY_CONTAINS(checked("[[0, 0], [0, 0, 0]]"), "cells[1]");
        VERIFY_CONTAINS(checked("[[0, 0],\n[0, 0]],\n oops"), "m.json:4");
    }

    void namesStayText() {
        const Scratch files;
        files.write("kit/=1+1.obj", objOf({{{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}}}));
        QCOMPARE(
            files.run("generate kit --size 1x1x1 --mix =1+1=100 --pin 0,0,0==1+1 -o m.csv").exit,
            0);
        VERIFY_CONTAINS(files.read("m.csv"), "0,0,0,\"'=1+1\",");
    }

    void anUnusedSubsetMayNameAnUnknownTile() {
        const Scratch files;
        files.writeTileset(
            "set",
            R"(<set><tiles><tile name="a" symmetry="X"/></tiles><neighbors><neighbor left="a" right="a"/></neighbors>
            <subsets><subset name="old"><tile name="gone"/></subset></subsets></set>)",
            {"a"});
        const Ran ran = files.run("rules set.xml");
        QCOMPARE(ran.exit, 0);
        VERIFY_CONTAINS(ran.errors, "gone");
        QCOMPARE(files.run("rules set.xml --subset old").exit, 1);
    }

    void aProjectGrowsInStepWithItsTiles() {
        const Scratch files;
        const auto bytesFor = [&](int columns) {
            QImage sheet(3 * columns, 3 * 20, QImage::Format_RGB32);
            sheet.fill(Qt::white);
            forEachPoint({columns, 20}, [&](Point tile) {
                sheet.setPixel(3 * tile.x + 1, 3 * tile.y + 1, qRgb(tile.x, tile.y, 0));
            });
            files.write("sheet.png", sheet);
            files.run("generate sheet.png --sheet --tile-size 3 --size 2x2 -o p.tilewave");
            const Generator saved = loadGenerator(files.path("p.tilewave"), unwatched());
            return saved.source->isOutdated ? 0 : files.read("p.tilewave").size();
        };
        const qsizetype few = bytesFor(10);
        const qsizetype many = bytesFor(40);
        QVERIFY(many > 3 * few && many < 5 * few);
    }

    void turnedLookalikesInAnExportAreRecognised() {
        const Scratch files;
        files.run("generate circuit -o c.tmx");
        QCOMPARE(files.run("check c.tmx --from circuit").exit, 0);
    }

    void aPngIsTheSameOnAnyNumberOfThreads() {
        const Scratch files;
        const QImage picture = noisePicture(1100, 2).convertToFormat(QImage::Format_ARGB32);
        for (const unsigned threads : {1U, 3U}) {
            Job job(threads);
            writeTogether({files.path(QString("%1.png").arg(threads))}, [&](OutputFile& file) {
                writePng(
                    file, picture.rect(), 9000,
                    [&] { return [&](const QRect& strip) { return picture.copy(strip); }; }, job);
            });
        }
        QVERIFY(files.read("1.png") == files.read("3.png"));
        QCOMPARE(QImage(files.path("1.png")), picture);
    }
};

REGISTER_TEST(SafetyTest)
#include "safety_test.moc"
