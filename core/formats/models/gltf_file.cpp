// The nodes and meshes of a glTF scene, with every node's transform baked in.
#include <climits>
#include <map>
#include <numeric>
#include <set>

#include <QQuaternion>
#include <QtMath>

#include "core/formats/models/gltf_material.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

QMatrix4x4 matrixOfNode(const JsonField& node) {
    if (node[u"matrix"].exists())
        return QMatrix4x4(floatsOr<16>(node[u"matrix"], {}).data()).transposed();
    const auto [x, y, z] = floatsOr<3>(node[u"translation"], {0, 0, 0});
    const auto [i, j, k, w] = floatsOr<4>(node[u"rotation"], {0, 0, 0, 1});
    const auto [width, height, depth] = floatsOr<3>(node[u"scale"], {1, 1, 1});
    QMatrix4x4 matrix;
    matrix.translate(x, y, z);
    matrix.rotate(QQuaternion(w, i, j, k).normalized());
    matrix.scale(width, height, depth);
    return matrix;
}

/// Converts the corners of a triangle list, strip or fan to a triangle list.
std::vector<std::uint32_t> trianglesOf(const std::vector<double>& corners, int mode) {
    constexpr int list = 4;
    constexpr int fan = 6;
    std::vector<std::uint32_t> indices;
    for (std::size_t i = 0; i + 2 < corners.size(); i += mode == list ? 3 : 1) {
        const std::size_t swap = mode == list || mode == fan ? 0 : i % 2;
        for (const std::size_t corner : {mode == fan ? 0 : i, i + 1 + swap, i + 2 - swap})
            indices.push_back(std::uint32_t(corners[corner]));
    }
    return indices;
}

class GltfScene {
public:
    GltfScene(const QString& path, ModelReader& reader) : data_(path, reader), reader_(reader) {}

    Mesh read() {
        const JsonField& root = data_.root();
        const std::vector<JsonField> scenes = root[u"scenes"].itemsIfAny();
        if (scenes.empty() && !root[u"scene"].exists())
            addNodesWithNoParent();
        else
            for (const JsonField& node :
                 (root[u"scene"].exists() ? data_.itemOf("scenes", root[u"scene"])
                                          : scenes.front())[u"nodes"]
                     .itemsIfAny())
                addNode(data_.itemOf("nodes", node), node, {}, 0);
        for (const QString list : {"animations", "skins"})
            if (!root[list].itemsIfAny().empty()) reader_.leaveOut(list, root.path());
        return std::move(mesh_);
    }

private:
    void addNodesWithNoParent() {
        const std::vector<JsonField> nodes = data_.root()[u"nodes"].itemsIfAny();
        std::set<int> children;
        for (const JsonField& node : nodes)
            for (const JsonField& child : node[u"children"].itemsIfAny())
                children.insert(child.integer(0, INT_MAX));
        for (int i = 0; i < std::ssize(nodes); ++i)
            if (!children.contains(i)) addNode(nodes[i], nodes[i], {}, 0);
    }

    void addNode(const JsonField& node, const JsonField& reference, QMatrix4x4 matrix, int depth) {
        constexpr int deepest = 256;

        if (depth > deepest || !seen_.insert(&node).second)
            reference.reject(
                Text::tr("a node that is used once, and at most %1 deep").arg(deepest));
        matrix *= matrixOfNode(node);
        if (node[u"mesh"].exists())
            for (const JsonField& primitive :
                 data_.itemOf("meshes", node[u"mesh"])[u"primitives"].items())
                addPrimitive(primitive, matrix);
        for (const JsonField& child : node[u"children"].itemsIfAny())
            addNode(data_.itemOf("nodes", child), child, matrix, depth + 1);
    }

    void addPrimitive(const JsonField& primitive, const QMatrix4x4& matrix) {
        const int mode = primitive[u"mode"].exists() ? primitive[u"mode"].integer(0, 6) : 4;
        // Points and lines are not drawn, nor is a primitive that has no positions.
        if (mode < 4 || !primitive[u"attributes"][u"POSITION"].exists()) return;
        MeshPart part = verticesOf(primitive[u"attributes"], materialOf(primitive));
        if (primitive[u"targets"].exists()) reader_.leaveOut("targets", primitive.path());
        if (part.material.maps[2] && primitive[u"attributes"][u"TANGENT"].exists())
            reader_.leaveOut("TANGENT", primitive.path());
        std::vector<double> corners(part.vertices.size());
        std::iota(corners.begin(), corners.end(), 0);
        if (primitive[u"indices"].exists())
            corners = data_.numbersOf(data_.itemOf("accessors", primitive[u"indices"]), 1);
        if (!std::ranges::all_of(corners, [&](double corner) {
                return corner >= 0 && corner < double(part.vertices.size());
            }))
            primitive[u"indices"].reject(Text::tr("numbers below %1").arg(part.vertices.size()));
        part.indices = trianglesOf(corners, mode);
        // Without normals, each corner of a triangle becomes a vertex.
        reader_.spendVertices(std::max(part.indices.size(), part.vertices.size()),
                              primitive.path());
        part.completeNormals();
        part.transform(matrix);
        mesh_.push_back(std::move(part));
    }

    /// A part that has no triangles yet.
    MeshPart verticesOf(const JsonField& attributes, const GltfMaterial& material) {
        const std::vector<double> positions =
            data_.numbersOf(data_.itemOf("accessors", attributes[u"POSITION"]), 3);
        MeshPart part{material.material, std::vector<Vertex>(positions.size() / 3)};
        std::vector<Vertex>& vertices = part.vertices;
        const auto attribute = [&](const QString& name, int width, double usual) {
            const std::vector<double> numbers =
                attributes[name].exists()
                    ? data_.numbersOf(data_.itemOf("accessors", attributes[name]), width)
                    : std::vector(vertices.size() * width, usual);
            if (numbers.size() != vertices.size() * width)
                attributes[name].reject(
                    Text::tr("an accessor of %1 elements").arg(vertices.size()));
            return numbers;
        };
        const std::vector<double> normals = attribute("NORMAL", 3, 0);
        const std::vector<double> colours = attribute("COLOR_0", 4, 1);
        for (const auto& [number, transform] : material.uvSets) {
            const std::vector<double> own = attribute("TEXCOORD_" + QString::number(number), 2, 0);
            std::vector<QVector2D>& uvs = part.otherUvs.emplace_back(vertices.size());
            for (std::size_t i = 0; i < uvs.size(); ++i)
                uvs[i] = QVector2D(transform.map(QPointF(own[2 * i], own[2 * i + 1])));
        }
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            for (int k = 0; k < 3; ++k) {
                vertices[i].position[k] = float(positions[3 * i + k]);
                vertices[i].normal[k] = float(normals[3 * i + k]);
            }
            for (int k = 0; k < 4; ++k)
                vertices[i].colour[k] = float(std::clamp(colours[4 * i + k], 0.0, 1.0));
            vertices[i].uv = part.otherUvs.front()[i];
        }
        part.otherUvs.erase(part.otherUvs.begin());
        return part;
    }

    const GltfMaterial& materialOf(const JsonField& primitive) {
        static const GltfMaterial usual;
        if (!primitive[u"material"].exists()) return usual;
        const JsonField& field = data_.itemOf("materials", primitive[u"material"]);
        if (!materials_.contains(&field))
            materials_[&field] = readGltfMaterial(field, data_, reader_);
        return materials_[&field];
    }

    GltfData data_;
    ModelReader& reader_;
    std::set<const JsonField*> seen_;
    std::map<const JsonField*, GltfMaterial> materials_;
    Mesh mesh_;
};

}  // namespace

Mesh readGltf(const QString& path, ModelReader& reader) {
    return GltfScene(path, reader).read();
}

}  // namespace tilewave
