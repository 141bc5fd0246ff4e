// Triangles with their materials. The axes are glTF's: x east, y up and z south. Colours are
// linear.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include <QImage>
#include <QMatrix4x4>
#include <QVector2D>

#include "core/engine/grid/direction.h"

namespace tilewave {

struct Texture {
    QByteArray file;  // PNG or JPEG
    QImage picture;
};

/// How a texture is looked up, by the numbers that glTF and OpenGL share.
struct Sampler {
    static constexpr int nearest = 9728;
    static constexpr int linear = 9729;
    static constexpr int trilinear = 9987;
    static constexpr int repeat = 10497;
    static constexpr int clamp = 33071;
    static constexpr int mirror = 33648;

    int magFilter = linear;
    int minFilter = trilinear;
    std::array<int, 2> wrap = {repeat, repeat};  // along u and v

    bool operator==(const Sampler&) const = default;
};

/// A material's use of a texture.
struct TextureMap {
    std::shared_ptr<const Texture> texture{};  // null if the material has no such map
    Sampler sampler{};
    std::size_t uvSet = 0;  // 0 for Vertex::uv, and from 1 for MeshPart::otherUvs
    float strength = 1;     // of a normal or an occlusion map

    explicit operator bool() const { return texture != nullptr; }
    bool operator==(const TextureMap&) const = default;
    /// The nearest texel, with each channel from 0 to 1.
    QVector4D at(QVector2D uv) const;
};

struct Material {
    /// In the order of mapNames.
    using Maps = std::array<TextureMap, 5>;
    /// glTF's names for the textures. The first two belong to its "pbrMetallicRoughness".
    static constexpr std::array mapNames = {"baseColorTexture", "metallicRoughnessTexture",
                                            "normalTexture", "occlusionTexture", "emissiveTexture"};
    /// glTF's name for the strength of each, if it has one.
    static constexpr std::array<const char*, 5> strengthNames = {nullptr, nullptr, "scale",
                                                                 "strength", nullptr};

    QString name{};
    QVector4D colour{1, 1, 1, 1};
    float metallic = 0;
    float roughness = 1;
    QVector3D emissive{};
    QString alphaMode = QStringLiteral("OPAQUE");
    float alphaCutoff = 0.5;
    bool isDoubleSided = false;
    Maps maps{};

    bool operator==(const Material&) const = default;
};

struct Vertex {
    QVector3D position;
    QVector3D normal{};
    QVector2D uv{};
    QVector4D colour{1, 1, 1, 1};
};

struct MeshPart {
    Material material{};
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};  // three a triangle, anticlockwise from outside
    /// Further sets of texture coordinates, each with an item for every vertex.
    std::vector<std::vector<QVector2D>> otherUvs{};

    /// Adds a convex polygon of one colour.
    void addPolygon(std::span<const QVector3D> corners, QRgb colour);
    /// Gives each triangle corners of its own, and a flat normal to those that have none.
    void completeNormals();
    /// Transforms the vertices. If the matrix mirrors, triangles are reversed to keep facing
    /// outwards.
    void transform(const QMatrix4x4& matrix);
};

using Mesh = std::vector<MeshPart>;

struct Bounds {
    QVector3D low;
    QVector3D high;

    QVector3D size() const { return high - low; }
    QVector3D centre() const { return (low + high) / 2; }
    std::array<QVector3D, 8> corners() const;
    void add(QVector3D point);
};

/// The mesh's bounding box; for an empty mesh, a point at the origin.
Bounds boundsOf(const Mesh& mesh);
std::size_t triangleCount(const Mesh& mesh);

/// The matrix that turns or mirrors a module as that variant of orientation.h.
QMatrix4x4 matrixOf(int variant, CellShape shape = CellShape::Square);

/// Converts an sRGB colour to an opaque linear one.
QVector4D linearOf(QRgb colour);
/// Converts a linear colour to sRGB, with each channel from 0 to 1.
QVector4D displayOf(QVector4D linear);

}  // namespace tilewave
