// Fills triangles into a picture, with a depth buffer.
#pragma once

#include <functional>
#include <optional>

#include "core/formats/models/mesh.h"

namespace tilewave {

/// A lit triangle. x and y count samples, and z grows towards the viewer.
struct Facet {
    std::array<QVector3D, 3> at;  // from the top down
    std::array<QVector4D, 3> colours;
    std::array<QVector2D, 3> uvs;
    const Material* material;
    QRgb flatColour;  // 0 unless it is opaque and of one colour all over
};

/// The triangles of a mesh in that pose that face the viewer or have two sides, as the view shows
/// them. In perspective, what is nearer than Camera::nearest is cut off. The mesh must outlive
/// them.
std::vector<Facet> facetsOf(const Mesh& mesh, const QMatrix4x4& pose, const QMatrix4x4& view);

class Rasterizer {
public:
    /// Each pixel is the mean of this many samples each way.
    static constexpr int samples = 2;

    explicit Rasterizer(const QRect& pixels);

    /// Draws the facets, moved by the offset.
    void fill(std::span<const Facet> facets, QVector3D offset);

    /// Of a sample of the whole picture; the lowest float where nothing is drawn.
    float depthAt(QPoint sample) const;
    /// Darkens each drawn sample whose place is in shadow.
    void shade(const std::function<bool(QVector3D)>& isInShadow);
    /// As ARGB32, transparent where there is nothing.
    QImage picture() const;

private:
    template <typename FillSpan>
    void forEachSpan(const Facet& facet, QVector3D offset, const FillSpan& fillSpan);
    void fillFlat(const Facet& facet, QVector3D offset);
    void fillShaded(const Facet& facet, QVector3D offset);

    QRect area_;  // in samples
    std::vector<QRgb> colours_;
    std::vector<float> depths_;
};

}  // namespace tilewave
