#include "tests/support/models.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include "core/formats/models/model_file.h"
#include "core/formats/models/vox_file.h"
#include "core/render/3d/art_3d.h"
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

Mesh meshIn(const QString& path) {
    return shapeIn(path).mesh;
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

/// A glTF square that lies flat on one cell, with two sets of coordinates and the picture t.png.
QByteArray squareWith(const QByteArray& material, const QByteArray& sampler = "{}") {
    const std::array<float, 28> numbers = {-0.5F, 0,    -0.5F, -0.5F, 0, 0.5F, 0.5F, 0, -0.5F, 0.5F,
                                           0,     0.5F, 0,     0,     0, 1,    2,    0, 2,     1,
                                           5,     5,    5,     6,     6, 5,    6,    6};
    return R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"mode": 5, "material": 0,
            "attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
            {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "count": 4, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 112}], "images": [{"uri": "t.png"}],
        "textures": [{"source": 0, "sampler": 0}], "samplers": [)" +
           sampler + R"(], "materials": [)" + material +
           R"(], "buffers": [{"uri": "data:;base64,)" +
           QByteArray(reinterpret_cast<const char*>(numbers.data()), sizeof numbers).toBase64() +
           "\"}]}";
}

/// The only module of the kit in that folder, as it is after an export.
MeshPart exported(const Scratch& files, const QString& kit) {
    files.run("generate " + kit + " --size 1x1x1 --pin 0,0,0=m -o out.glb");
    return meshIn(files.path("out.glb")).at(0);
}

QImage fromAbove(const QString& path) {
    const auto set = std::make_shared<ShapeSet>(ShapeSet{.shapes = {shapeIn(path)}});
    return Art3d(set, {{set->shapes[0].name}}).draw(tileAt(0), 0, 8);
}

QByteArray voxChunk(const char* id, const QByteArray& content) {
    return id + littleEndian({int(content.size()), 0}) + content;
}

QByteArray voxDictionary(const QByteArray& key, const QByteArray& value) {
    return littleEndian({1, int(key.size())}) + key + littleEndian({int(value.size())}) + value;
}

/// Two voxels in a row, under nodes that each have a layer and one entry in their frame.
QByteArray voxSceneOf(const QList<std::pair<int, QByteArray>>& frames, const QByteArray& layers) {
    QByteArray group = littleEndian({0, 0, int(frames.size())});
    QByteArray chunks =
        voxOf({{"12"}}).sliced(20) + layers + voxChunk("nSHP", littleEndian({1, 0, 1, 0, 0}));
    for (int id = 2; const auto& [layer, frame] : frames) {
        group += littleEndian({id});
        chunks += voxChunk("nTRN", littleEndian({id++, 0, 1, -1, layer, 1}) + frame);
    }
    chunks += voxChunk("nGRP", group);
    return "VOX " + littleEndian({150}) + "MAIN" + littleEndian({0, int(chunks.size())}) + chunks;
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
        QCOMPARE(material.maps[0].texture->picture.width(), 4);
        QFile::remove(files.path("art/my wall.png"));
        ModelReader reader(unwatched());
        QVERIFY(!reader.read(path).mesh.at(0).material.maps[0]);
        VERIFY_CONTAINS(reader.warnings.value(0), "my wall.png");
    }

    void objFilesAreReadAsBlenderMeansThem() {
        const Scratch files;
        const QByteArray letterU =
            "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n";
        QCOMPARE(areaOf(meshIn(files.write("u.obj", letterU + "f 1 2 3 4 \\\r\n 5 6 7 8 \r\n"))),
                 7.0F);
        QVERIFY(meshIn(files.write("air.obj", "o air\n")).empty());

        files.write("t.png", noisePicture(4, 1));
        files.write("a b.mtl", "newmtl red\nKd 1 0 0\n");
        files.write("c.mtl", "newmtl brick\nmap_Kd t.png\n");
        const Mesh mesh =
            meshIn(files.write("m.obj", "mtllib a b.mtl \nmtllib c.mtl\n" + letterU +
                                            "usemtl red\nf 1 2 3\nusemtl brick\nf 1 3 8\n"));
        QCOMPARE(mesh.at(0).material.colour, QVector4D(1, 0, 0, 1));
        QCOMPARE(mesh.at(1).material.colour, QVector4D(1, 1, 1, 1));
    }

    void aGltfNeedsNoSceneViewOrPositions() {
        const Scratch files;
        QCOMPARE(triangleCount(meshIn(files.write("m.gltf", R"({"asset": {"version": "2.0"},
            "nodes": [{"mesh": 0}, {"children": [0]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}, {"attributes": {"NORMAL": 0}}]}],
            "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}]})"))),
                 1U);
    }

    void anObjsTextureOptionsAndSmoothingApply() {
        const Scratch files;
        files.write("t.tga", QByteArray::fromHex(
                                 "000002000000000000000000010001001820 0000ff 0000000000000000") +
                                 QByteArray("TRUEVISION-XFILE.", 18));
        files.write("m.mtl",
                    "newmtl a\nmap_Kd -s 2 4 1 -o 0.5 0.25 0 -clamp on t.tga\nmap_Ks t.tga\n");
        const QByteArray roof =
            "mtllib m.mtl\nusemtl a\nv 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\nvt 1 1\n";
        const QByteArray faces = "f 1/1 2/1 3/1\nf 2/1 1/1 4/1\n";
        ModelReader reader(unwatched());
        const MeshPart smooth =
            reader.read(files.write("m.obj", roof + "s 1\n" + faces)).mesh.at(0);
        QCOMPARE(smooth.material.maps[0].texture->picture.pixel(0, 0), 0xffff0000);
        QCOMPARE(smooth.material.maps[0].sampler.wrap[1], Sampler::clamp);
        QCOMPARE(smooth.vertices[0].uv, QVector2D(2.5, 1 - 4.25));
        QCOMPARE(smooth.vertices[0].normal, QVector3D(0, 1, 0));
        VERIFY_CONTAINS(reader.warnings.value(0), "map_Ks");
        QVERIFY(meshIn(files.write("m.obj", roof + "s off\n" + faces))[0].vertices[0].normal.x() >
                0.7F);
    }

    void samplersAndCoordinatesSurviveAnExport() {
        const Scratch files;
        files.write("kit/t.png", noisePicture(4, 1));
        files.write("kit/m.gltf",
                    squareWith(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}},
            "occlusionTexture": {"index": 0, "texCoord": 1, "strength": 0.25},
            "emissiveTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [10, 20]}}},
            "extensions": {"KHR_materials_sheen": {}}})",
                               R"({"wrapS": 33071, "wrapT": 33648, "minFilter": 9728})"));
        VERIFY_CONTAINS(files.run("rules kit").errors, "KHR_materials_sheen");
        const MeshPart part = exported(files, "kit");
        const Material::Maps& maps = part.material.maps;
        QVERIFY((maps[0].sampler ==
                 Sampler{Sampler::linear, Sampler::nearest, {Sampler::clamp, Sampler::mirror}}));
        QCOMPARE(maps[3].strength, 0.25F);
        QCOMPARE(part.vertices[0].uv, QVector2D(0, 0));
        QCOMPARE(part.otherUvs.at(maps[3].uvSet - 1)[0], QVector2D(5, 5));
        QCOMPARE(part.otherUvs.at(maps[4].uvSet - 1)[0], QVector2D(10, 20));

        files.write("kit/m.gltf",
                    squareWith(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness":
            {"diffuseTexture": {"index": 0}, "glossinessFactor": 0.75}}})"));
        const Material older = exported(files, "kit").material;
        QVERIFY(older.maps[0] && older.metallic == 0 && older.roughness == 0.25F);
    }

    void picturesKeepToTheCutoffAndTheWrap() {
        const Scratch files;
        QImage halves(2, 1, QImage::Format_ARGB32);
        halves.setPixel(0, 0, 0xffff0000);
        halves.setPixel(1, 0, 0xb00000ff);
        files.write("t.png", halves);
        const auto rowOf = [&](const QByteArray& cutoff, const QByteArray& wrap) {
            const QImage picture = fromAbove(files.write(
                "m.gltf",
                squareWith(
                    R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "alphaMode": "MASK", "alphaCutoff": )" +
                        cutoff + '}',
                    R"({"wrapS": )" + wrap + '}')));
            QString row;
            for (int x = 0; x < 8; x += 2)
                row += qAlpha(picture.pixel(x, 4)) == 0 ? '.'
                       : qRed(picture.pixel(x, 4)) > 0  ? 'r'
                                                        : 'b';
            return row;
        };
        QCOMPARE(rowOf("0.5", "10497"), "rbrb");
        QCOMPARE(rowOf("0.9", "10497"), "r.r.");
        QCOMPARE(rowOf("0.5", "33071"), "rbbb");
        QCOMPARE(rowOf("0.5", "33648"), "rbbr");
    }

    void voxScenesAreAsMagicaVoxelShowsThem() {
        const Scratch files;
        const auto sizeOf = [&](const QByteArray& bytes) {
            return readVox(files.write("m.vox", bytes)).extent();
        };
        const QList<std::pair<int, QByteArray>> two = {{0, voxDictionary("_t", "0 0 0")},
                                                       {1, voxDictionary("_t", "0 0 4")}};
        QVERIFY((sizeOf(voxSceneOf(two, {})) == Extent{2, 1, 5}));
        QVERIFY((sizeOf(voxSceneOf(
                     two, voxChunk("LAYR", littleEndian({1}) + voxDictionary("_hidden", "1")))) ==
                 Extent{2, 1, 1}));
        QVERIFY((sizeOf(voxSceneOf({{0, voxDictionary("_r", "17")}}, {})) == Extent{1, 2, 1}));
        QVERIFY(std::abs(linearOf(0x808080).x() - 0.2159F) < 1e-4F);
        QVERIFY(std::abs(linearOf(0x0a0a0a).x() - 0.003035F) < 1e-4F);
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
