// The nodes, meshes and materials of a glTF scene, with every node's transform baked in.
#include <cfloat>
#include <climits>
#include <numeric>
#include <set>

#include <QQuaternion>
#include <QtMath>

#include "core/formats/models/gltf_data.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// The field's list of numbers, or `usual` if it is not there.
template <std::size_t Count>
std::array<float, Count> floatsOr(const JsonField& list, std::array<float, Count> usual,
                                  double least = -FLT_MAX, double most = FLT_MAX) {
    if (list.exists())
        std::ranges::transform(list.items(Count), usual.begin(), [=](const JsonField& item) {
            return float(item.number(least, most));
        });
    return usual;
}

float floatOr(const JsonField& field, float usual, double least = 0, double most = 1) {
    return field.exists() ? float(field.number(least, most)) : usual;
}

/// A member of an object that may not be there.
JsonField within(const JsonField& object, QStringView key) {
    return object.exists() ? object[key] : object;
}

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

QTransform uvTransformOf(const JsonField& texture) {
    const JsonField own = within(within(texture, u"extensions"), u"KHR_texture_transform");
    const auto [x, y] = floatsOr<2>(within(own, u"offset"), {0, 0});
    const auto [width, height] = floatsOr<2>(within(own, u"scale"), {1, 1});
    return QTransform()
        .translate(x, y)
        .rotateRadians(-floatOr(within(own, u"rotation"), 0, -1e6, 1e6))
        .scale(width, height);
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
        const JsonField material = primitive[u"material"].exists()
                                       ? data_.itemOf("materials", primitive[u"material"])
                                       : primitive[u"material"];
        MeshPart part{
            material.exists() ? materialOf(material) : Material(),
            verticesOf(primitive[u"attributes"],
                       within(within(material, u"pbrMetallicRoughness"), u"baseColorTexture"))};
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

    std::vector<Vertex> verticesOf(const JsonField& attributes, const JsonField& texture) {
        const std::vector<double> positions =
            data_.numbersOf(data_.itemOf("accessors", attributes[u"POSITION"]), 3);
        std::vector<Vertex> vertices(positions.size() / 3);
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
        const std::vector<double> uvs = attribute(
            "TEXCOORD_" + QString::number(floatOr(within(texture, u"texCoord"), 0, 0, 7)), 2, 0);
        const std::vector<double> colours = attribute("COLOR_0", 4, 1);
        const QTransform uvTransform = uvTransformOf(texture);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            for (int k = 0; k < 3; ++k) {
                vertices[i].position[k] = float(positions[3 * i + k]);
                vertices[i].normal[k] = float(normals[3 * i + k]);
            }
            for (int k = 0; k < 4; ++k)
                vertices[i].colour[k] = float(std::clamp(colours[4 * i + k], 0.0, 1.0));
            vertices[i].uv = QVector2D(uvTransform.map(QPointF(uvs[2 * i], uvs[2 * i + 1])));
        }
        return vertices;
    }

    Material materialOf(const JsonField& field) {
        if (const auto known = materials_.find(field.name()); known != materials_.end())
            return *known;
        const JsonField pbr = field[u"pbrMetallicRoughness"];
        const auto [red, green, blue, alpha] =
            floatsOr<4>(within(pbr, u"baseColorFactor"), {1, 1, 1, 1}, 0, 1);
        const auto glow = floatsOr<3>(field[u"emissiveFactor"], {0, 0, 0}, 0, 1);
        Material material{.name = field[u"name"].exists() ? field[u"name"].text() : QString(),
                          .colour = {red, green, blue, alpha},
                          .metallic = floatOr(within(pbr, u"metallicFactor"), 1),
                          .roughness = floatOr(within(pbr, u"roughnessFactor"), 1),
                          .emissive = {glow[0], glow[1], glow[2]},
                          .alphaCutoff = floatOr(field[u"alphaCutoff"], 0.5, 0, FLT_MAX),
                          .isDoubleSided = field[u"doubleSided"].equals(true)};
        const QStringList modes = {"OPAQUE", "MASK", "BLEND"};
        if (field[u"alphaMode"].exists())
            material.alphaMode = modes[field[u"alphaMode"].oneOf(modes)];
        for (std::size_t i = 0; i < material.maps.size(); ++i) {
            const JsonField map = within(i < 2 ? pbr : field, QString(Material::mapNames[i]));
            if (!map.exists()) continue;
            const JsonField& texture = data_.itemOf("textures", map[u"index"]);
            if (texture[u"source"].exists())
                material.maps[i] = data_.textureOf(data_.itemOf("images", texture[u"source"]));
            constexpr int nearest = 9728;
            if (i == 0 && texture[u"sampler"].exists())
                material.isPixelated =
                    data_.itemOf("samplers", texture[u"sampler"])[u"magFilter"].equals(nearest);
        }
        return materials_[field.name()] = material;
    }

    GltfData data_;
    ModelReader& reader_;
    std::set<const JsonField*> seen_;
    QMap<QString, Material> materials_;
    Mesh mesh_;
};

}  // namespace

Mesh readGltf(const QString& path, ModelReader& reader) {
    return GltfScene(path, reader).read();
}

}  // namespace tilewave
