#include "core/formats/models/mesh.h"

#include <cmath>
#include <numeric>
#include <utility>

#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

/// The normalised vector, or straight up if it has no direction: glTF requires unit normals.
QVector3D unitOf(QVector3D vector) {
    const float length = vector.length();
    return length > 0 && std::isfinite(length) ? vector / length : QVector3D(0, 1, 0);
}

QVector3D normalOf(QVector3D a, QVector3D b, QVector3D c) {
    return unitOf(QVector3D::crossProduct(b - a, c - a));
}

}  // namespace

QVector4D TextureMap::at(QVector2D uv) const {
    const auto wrapped = [](float along, int mode, int length) {
        if (mode == Sampler::repeat) along -= std::floor(along);
        if (mode == Sampler::mirror) along = 1 - std::abs(along - 2 * std::floor(along / 2) - 1);
        return along > 0 ? int(std::min(along * float(length), float(length - 1))) : 0;
    };
    const QImage& picture = texture->picture;
    const QRgb texel = picture.pixel(wrapped(uv.x(), sampler.wrap[0], picture.width()),
                                     wrapped(uv.y(), sampler.wrap[1], picture.height()));
    return QVector4D(float(qRed(texel)), float(qGreen(texel)), float(qBlue(texel)),
                     float(qAlpha(texel))) /
           255;
}

void MeshPart::addPolygon(std::span<const QVector3D> corners, QRgb colour) {
    const auto first = std::uint32_t(vertices.size());
    const QVector3D normal = normalOf(corners[0], corners[1], corners[2]);
    const QVector4D linear = linearOf(colour);
    for (const QVector3D corner : corners) vertices.push_back({corner, normal, {}, linear});
    for (std::uint32_t i = 2; i < corners.size(); ++i)
        indices.insert(indices.end(), {first, first + i - 1, first + i});
}

void MeshPart::completeNormals() {
    if (std::ranges::none_of(vertices, &QVector3D::isNull, &Vertex::normal)) return;
    std::vector<Vertex> corners;
    for (const std::uint32_t number : indices) corners.push_back(vertices[number]);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vertex* triangle = &corners[i - i % 3];
        if (corners[i].normal.isNull())
            corners[i].normal =
                normalOf(triangle[0].position, triangle[1].position, triangle[2].position);
    }
    vertices = std::move(corners);
    for (std::vector<QVector2D>& uvs : otherUvs) {
        const std::vector<QVector2D> shared = std::exchange(uvs, {});
        for (const std::uint32_t number : indices) uvs.push_back(shared[number]);
    }
    std::iota(indices.begin(), indices.end(), 0U);
}

void MeshPart::transform(const QMatrix4x4& matrix) {
    const QMatrix4x4 forNormals(matrix.normalMatrix());
    for (Vertex& vertex : vertices) {
        vertex.position = matrix.map(vertex.position);
        vertex.normal = unitOf(forNormals.mapVector(vertex.normal));
    }
    if (matrix.determinant() >= 0) return;
    for (std::size_t i = 0; i < indices.size(); i += 3) std::swap(indices[i + 1], indices[i + 2]);
}

std::array<QVector3D, 8> Bounds::corners() const {
    std::array<QVector3D, 8> all;
    for (int i = 0; i < 8; ++i)
        for (int axis = 0; axis < 3; ++axis)
            all[i][axis] = (i >> axis & 1) != 0 ? high[axis] : low[axis];
    return all;
}

void Bounds::add(QVector3D point) {
    for (int axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], point[axis]);
        high[axis] = std::max(high[axis], point[axis]);
    }
}

Bounds boundsOf(const Mesh& mesh) {
    std::optional<Bounds> bounds;
    for (const MeshPart& part : mesh) {
        for (const Vertex& vertex : part.vertices) {
            if (!bounds) bounds = {vertex.position, vertex.position};
            bounds->add(vertex.position);
        }
    }
    return bounds.value_or(Bounds());
}

std::size_t triangleCount(const Mesh& mesh) {
    std::size_t count = 0;
    for (const MeshPart& part : mesh) count += part.indices.size() / 3;
    return count;
}

QMatrix4x4 matrixOf(int variant, CellShape shape) {
    QMatrix4x4 matrix;
    if (isMirrored(variant, shape)) matrix.scale(-1, 1, 1);
    matrix.rotate(360.0F / float(turnCountOf(shape)) * float(turnsOf(variant, shape)), 0, 1,
                  0);  // Qt makes quarter turns exactly
    return matrix;
}

QVector4D linearOf(QRgb colour) {
    // Rounded, since pow() differs between processors and these numbers are exported.
    const auto linear = [](int level) {
        const double shown = level / 255.0;
        const double light =
            shown <= 0.04045 ? shown / 12.92 : std::pow((shown + 0.055) / 1.055, 2.4);
        return float(std::round(light * 65536) / 65536);
    };
    return {linear(qRed(colour)), linear(qGreen(colour)), linear(qBlue(colour)), 1};
}

QVector4D displayOf(QVector4D linear) {
    for (int channel = 0; channel < 3; ++channel) {
        const float light = linear[channel];
        linear[channel] =
            light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
    }
    return linear;
}

}  // namespace tilewave
