#include "tests/support/models.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include "core/formats/models/model_file.h"
#include "core/formats/models/vox_file.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

const Bounds unitBox{{}, {1, 1, 1}};

Shape shapeIn(const QString& path) {
    return ModelReader(unwatched()).read(path);
}

/// Six times the volume, which is negative if the triangles face inwards.
float volumeOf(const Mesh& mesh) {
    float sum = 0;
    for (const MeshPart& part : mesh) {
        const auto at = [&](std::size_t i) { return part.vertices[part.indices[i]].position; };
        for (std::size_t i = 0; i < part.indices.size(); i += 3)
            sum += QVector3D::dotProduct(at(i), QVector3D::crossProduct(at(i + 1), at(i + 2)));
    }
    return sum;
}

QByteArray gltfWith(const QByteArray& before, const QByteArray& after) {
    return QJsonDocument(gltfOf(unitBox)).toJson(QJsonDocument::Compact).replace(before, after);
}

}  // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void voxelsAreNeitherMirroredNorInsideOut() {
        const Scratch files;
        const Shape shape = shapeIn(files.write("L.VOX", voxOf({{"1.", ".."}, {"2.", ".."}})));
        QCOMPARE(shape.name, "L");
        QCOMPARE(shape.voxels.at({0, 0, 0}), 0xffffffff);
        QCOMPARE(shape.voxels.at({0, 0, 1}), 0xffffffcc);
        QCOMPARE(boundsOf(shape.mesh).low, QVector3D(-1, 0, -1));
        QCOMPARE(boundsOf(shape.mesh).high, QVector3D(0, 2, 0));
        QCOMPARE(volumeOf(shape.mesh), 12.0F);
    }

    void aMirroringNodeStillFacesOutwards() {
        const Scratch files;
        const Shape shape = shapeIn(files.write(
            "a.gltf", gltfWith("\"children\":[1]", "\"children\":[1],\"scale\":[-2,1,1]")));
        QCOMPARE(boundsOf(shape.mesh).low.x(), -2.0F);
        QCOMPARE(volumeOf(shape.mesh), 12.0F);
        QCOMPARE(volumeOf(shapeIn(files.write("b.gltf.glb", glbOf(gltfOf(unitBox)))).mesh), 6.0F);
    }

    void anObjFindsItsMaterialsAsWindowsWritesThem() {
        const Scratch files;
        files.write("art/my wall.png", noisePicture(4, 1));
        files.write("my wall.mtl",
                    "\xEF\xBB\xBFnewmtl brick\r\nKd 1 0.5 0\r\nmap_Kd art\\my wall.png\r\n");
        const QString path = files.write(
            "my wall.obj", QByteArray("mtllib my wall.mtl\nusemtl brick\n" + objOf({unitBox}))
                               .replace("\n", "\r\n"));
        const Material material = shapeIn(path).mesh.at(0).material;
        QCOMPARE(material.colour, QVector4D(1, 0.5, 0, 1));
        QCOMPARE(material.maps[0]->picture.width(), 4);
        QFile::remove(files.path("art/my wall.png"));
        ModelReader reader(unwatched());
        QVERIFY(!reader.read(path).mesh.at(0).material.maps[0]);
        VERIFY_CONTAINS(reader.warnings.value(0), "my wall.png");
    }

    void aFileThatIsCutAnywhereIsRefused() {
        const Scratch files;
        for (const auto& [name, bytes] : {std::pair("a.vox", voxOf({{"12"}})),
                                          {"a.glb", glbOf(gltfOf(unitBox))},
                                          {"a.gltf", gltfWith("none", "")}})
            for (qsizetype length = 0; length < bytes.size(); length += 1 + length / 40)
                VERIFY_CONTAINS(
                    errorOf([&, path = files.write(name, bytes.first(length))] { shapeIn(path); }),
                    name);
        const QByteArray obj = objOf({unitBox});
        for (const qsizetype length : {qsizetype(20), obj.size() - 7})
            VERIFY_CONTAINS(errorOf([&] { shapeIn(files.write("a.obj", obj.first(length))); }),
                            "cut short");
    }

    void aFileThatLiesIsRefusedWithThePlace() {
        const Scratch files;
        const auto errorIn = [&](const char* name, const QByteArray& bytes) {
            return errorOf([&] { shapeIn(files.write(name, bytes)); });
        };
        const auto voxWith = [](int offset, int number) {
            return voxOf({{"12"}}).replace(offset, 4, littleEndian({number}));
        };
        VERIFY_CONTAINS(errorIn("a.vox", voxWith(32, 100000)), "1 to 256 voxels");
        VERIFY_CONTAINS(errorIn("a.vox", voxWith(32, 1)), "At byte 64: A voxel lies outside");
        VERIFY_CONTAINS(errorIn("a.vox", voxWith(56, INT_MAX)), "At byte 60");
        VERIFY_CONTAINS(errorIn("a.gltf", gltfWith("\"count\":8", "\"count\":9000000")),
                        "accessors[0]");
        VERIFY_CONTAINS(errorIn("a.gltf", gltfWith("\"count\":8", "\"count\":5")),
                        "primitives[0].indices");
        VERIFY_CONTAINS(errorIn("a.gltf", gltfWith("\"byteLength\":96", "\"byteLength\":960")),
                        "bufferViews[0]");
        VERIFY_CONTAINS(errorIn("a.gltf", gltfWith("\"children\":[1]", "\"children\":[0]")),
                        "nodes[0].children[0]");
        VERIFY_CONTAINS(
            errorIn("a.gltf",
                    gltfWith("\"scenes\"", "\"extensionsRequired\":[\"KHR_draco\"],\"scenes\"")),
            "needs the extension KHR_draco");
        VERIFY_CONTAINS(errorIn("a.obj", objOf({unitBox}) + "f 1 2 99\n"), "entry 99");
    }
};

REGISTER_TEST(ModelsTest)
#include "models_test.moc"
