// No command loses work, and files that other programs open are opened.
#include "core/files/png_file.h"
#include "core/formats/models/model_file.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

const QByteArray sheetSet =
    R"(<tileset firstgid="1" name="s" tilewidth="8" tileheight="8"><image source="s.png"/></tileset>)";

/// A map of one row, beside a sheet of four tiles.
QString writeRow(const Scratch& files, const QByteArray& cells,
                 const QByteArray& tilesets = sheetSet, const QByteArray& layer = "Ground") {
    files.write("s.png", noisePicture(16, 1));
    const QByteArray size =
        " width=\"" + QByteArray::number(cells.count(',') + 1) + R"(" height="1")";
    return files.write("m.tmx", R"(<map orientation="orthogonal" tilewidth="8" tileheight="8")" +
                                    size + '>' + tilesets + R"(<layer id="5" name=")" + layer +
                                    '"' + size + R"(><data encoding="csv">)" + cells +
                                    "</data></layer></map>");
}

/// The row "1,2,3", with its middle cell changed to 4.
Project editedRow(const Scratch& files) {
    Project project = openTiled(writeRow(files, "1,2,3"), unwatched());
    layerNamed(project, "Ground").gids->set({1, 0}, 4);
    return project;
}

Mesh meshOf(const QString& path) {
    return ModelReader(unwatched()).read(path).mesh;
}

float areaOf(const Mesh& mesh) {
    float area = 0;
    for (const MeshPart& part : mesh) {
        const auto at = [&](std::size_t i) { return part.vertices[part.indices[i]].position; };
        for (std::size_t i = 0; i < part.indices.size(); i += 3)
            area += QVector3D::crossProduct(at(i + 1) - at(i), at(i + 2) - at(i)).length() / 2;
    }
    return area;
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

    void turnedLookalikesInAnExportAreRecognised() {
        const Scratch files;
        files.run("generate circuit -o c.tmx");
        QCOMPARE(files.run("check c.tmx --from circuit").exit, 0);
    }

    void objFilesAreReadAsBlenderMeansThem() {
        const Scratch files;
        const QByteArray letterU =
            "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n";
        QCOMPARE(areaOf(meshOf(files.write("u.obj", letterU + "f 1 2 3 4 \\\r\n 5 6 7 8 \r\n"))),
                 7.0F);
        QVERIFY(meshOf(files.write("air.obj", "o air\n")).empty());

        files.write("t.png", noisePicture(4, 1));
        files.write("a b.mtl", "newmtl red\nKd 1 0 0\n");
        files.write("c.mtl", "newmtl brick\nmap_Kd t.png\n");
        const Mesh mesh =
            meshOf(files.write("m.obj", "mtllib a b.mtl \nmtllib c.mtl\n" + letterU +
                                            "usemtl red\nf 1 2 3\nusemtl brick\nf 1 3 8\n"));
        QCOMPARE(mesh.at(0).material.colour, QVector4D(1, 0, 0, 1));
        QCOMPARE(mesh.at(1).material.colour, QVector4D(1, 1, 1, 1));
    }

    void aGltfNeedsNoSceneViewOrPositions() {
        const Scratch files;
        QCOMPARE(triangleCount(meshOf(files.write("m.gltf", R"({"asset": {"version": "2.0"},
            "nodes": [{"mesh": 0}, {"children": [0]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}, {"attributes": {"NORMAL": 0}}]}],
            "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}]})"))),
                 1U);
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
