#include "tests/support/models.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include "core/engine/grid/lattice.h"

namespace tilewave::test {
namespace {

/// Of Bounds::corners(), anticlockwise from outside.
constexpr std::array<std::array<char, 4>, 6> boxQuads = {
    {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}}};

}  // namespace

QByteArray littleEndian(std::initializer_list<int> numbers) {
    QByteArray bytes(qsizetype(4 * numbers.size()), 0);
    qToLittleEndian<qint32>(numbers.begin(), qsizetype(numbers.size()), bytes.data());
    return bytes;
}

QByteArray voxOf(const QList<QStringList>& floors) {
    const Extent size{int(floors[0][0].size()), int(floors[0].size()), int(floors.size())};
    QByteArray voxels;
    forEachPoint(size, [&](Point at) {
        if (const int colour = floors[at.z][at.y][at.x].digitValue(); colour > 0)
            voxels.append(char(at.x))
                .append(char(size.height - 1 - at.y))
                .append(char(at.z))
                .append(char(colour));
    });
    const int length = int(voxels.size());
    const QByteArray chunks = "SIZE" + littleEndian({12, 0, size.width, size.height, size.depth}) +
                              "XYZI" + littleEndian({4 + length, 0, length / 4}) + voxels;
    return "VOX " + littleEndian({150}) + "MAIN" + littleEndian({0, int(chunks.size())}) + chunks;
}

QByteArray objOf(const std::vector<Bounds>& boxes) {
    QString text;
    for (const Bounds& box : boxes) {
        for (const QVector3D corner : box.corners())
            text += QString::asprintf("v %g %g %g\n", corner.x(), corner.y(), corner.z());
        for (const auto& [a, b, c, d] : boxQuads)
            text += QString::asprintf("f %d %d %d %d\n", a - 8, b - 8, c - 8, d - 8);
    }
    return text.toUtf8();
}

QJsonObject gltfOf(const Bounds& box, QVector3D childShift) {
    const std::array<QVector3D, 8> corners = box.corners();
    QByteArray bytes(reinterpret_cast<const char*>(corners.data()), sizeof corners);
    for (const auto& [a, b, c, d] : boxQuads)
        bytes.append(a).append(b).append(c).append(a).append(c).append(d);
    const QString text = QStringLiteral(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"children": [1]}, {"mesh": 0, "translation": [%1, %2, %3]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
        "materials": [{"name": "red", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5121, "count": 36, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 96}, {"buffer": 0, "byteOffset": 96, "byteLength": 36}],
        "buffers": [{"byteLength": 132, "uri": "data:application/octet-stream;base64,%4"}]})");
    return QJsonDocument::fromJson(text.arg(childShift.x())
                                       .arg(childShift.y())
                                       .arg(childShift.z())
                                       .arg(bytes.toBase64().constData())
                                       .toUtf8())
        .object();
}

QByteArray glbOf(QJsonObject gltf) {
    const QByteArray binary = QByteArray::fromBase64(
        gltf.value("buffers")[0]["uri"].toString().section(u',', 1).toLatin1());
    gltf["buffers"] = QJsonArray{QJsonObject{{"byteLength", binary.size()}}};
    QByteArray json = QJsonDocument(gltf).toJson(QJsonDocument::Compact);
    json.append((4 - json.size() % 4) % 4, ' ');
    return "glTF" + littleEndian({2, int(28 + json.size() + binary.size()), int(json.size())}) +
           "JSON" + json + littleEndian({int(binary.size())}) + QByteArray("BIN", 4) + binary;
}

QString writePillarKit(const Scratch& files) {
    const Bounds slab{{-0.5, 0, -0.5}, {0.5, 0.1F, 0.5}};
    files.write("kit/floor.obj", objOf({slab}));
    files.write("kit/pillar.obj", objOf({slab, {{-0.1F, 0.1F, -0.1F}, {0.1F, 1, 0.1F}}}));
    return files.path("kit");
}

}  // namespace tilewave::test
