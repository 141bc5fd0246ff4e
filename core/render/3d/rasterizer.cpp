#include "core/render/3d/rasterizer.h"

#include <cfloat>
#include <cmath>

#include "core/engine/rules/orientation.h"
#include "core/render/3d/camera.h"

namespace tilewave {
namespace {

using Corners = std::array<QVector3D, 3>;

/// Twice the area, which is negative if the corners run anticlockwise on the screen.
float doubledAreaOf(const Corners& at) {
    return (at[1].x() - at[0].x()) * (at[2].y() - at[0].y()) -
           (at[1].y() - at[0].y()) * (at[2].x() - at[0].x());
}

/// A value that changes evenly over a triangle.
template <typename Value>
struct Gradient {
    Gradient(const Corners& at, const std::array<Value, 3>& values) : first(values[0]) {
        const QVector3D a = at[1] - at[0];
        const QVector3D b = at[2] - at[0];
        const float scale = 1 / doubledAreaOf(at);
        across = ((values[1] - first) * b.y() - (values[2] - first) * a.y()) * scale;
        down = ((values[2] - first) * a.x() - (values[1] - first) * b.x()) * scale;
    }

    /// At that distance from the first corner.
    Value operator()(float x, float y) const { return first + across * x + down * y; }

    Value first;
    Value across{};
    Value down{};
};

Gradient<float> depthsOf(const Corners& at) {
    return {at, {at[0].z(), at[1].z(), at[2].z()}};
}

/// The number between 0 and `limit`, or the nearer of those if it is outside or not a number.
float keptWithin(float number, float limit) {
    return number > 0 ? std::min(number, limit) : 0;
}

QRgb opaqueOf(QVector4D colour) {
    const auto level = [](float share) { return int(keptWithin(share, 1) * 255); };
    return qRgb(level(colour.x()), level(colour.y()), level(colour.z()));
}

using Triangle = std::array<Vertex, 3>;

/// `turn` maps the mesh's normals to the world's, on the side that is seen.
Facet litFacet(const Material& material, const Triangle& corners, const Corners& at,
               const QMatrix4x4& turn) {
    std::array<std::size_t, 3> order = {0, 1, 2};
    std::ranges::sort(order, {}, [&](std::size_t i) { return at[i].y(); });
    Facet facet{{}, {}, {}, &material, 0};
    for (std::size_t i = 0; i < 3; ++i) {
        const Vertex& corner = corners[order[i]];
        const float light = Lighting::on(turn.mapVector(corner.normal));
        facet.at[i] = at[order[i]];
        facet.colours[i] =
            displayOf(corner.colour * material.colour) * QVector4D(light, light, light, 1);
        facet.uvs[i] = corner.uv;
    }
    if (!material.maps[0] && std::ranges::count(facet.colours, facet.colours[0]) == 3 &&
        facet.colours[0].w() >= Lighting::faintestOf(material))
        facet.flatColour = opaqueOf(facet.colours[0]);
    return facet;
}

/// The corners of the part of a triangle that is not too near the eye, and how many they are.
std::pair<std::array<Vertex, 4>, std::size_t> clipped(const Triangle& corners,
                                                      const QMatrix4x4& view) {
    const auto room = [&](const Vertex& corner) {
        return QVector4D::dotProduct(view.row(3), QVector4D(corner.position, 1)) - Camera::nearest;
    };
    std::array<Vertex, 4> kept;
    std::size_t count = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vertex& a = corners[i];
        const Vertex& b = corners[(i + 1) % 3];
        if (room(a) >= 0) kept[count++] = a;
        if ((room(a) >= 0) == (room(b) >= 0)) continue;
        const float share = room(a) / (room(a) - room(b));
        kept[count++] = {a.position + (b.position - a.position) * share, a.normal,
                         a.uv + (b.uv - a.uv) * share, a.colour};
    }
    return {kept, count};
}

/// The mean of four colours, each of which is opaque or 0.
QRgb meanOfFour(std::array<QRgb, 4> colours) {
    constexpr QRgb redAndBlue = 0x00ff00ff;
    QRgb low = 0;
    QRgb high = 0;
    for (const QRgb colour : colours) {
        low += colour & redAndBlue;
        high += colour >> 8U & redAndBlue;
    }
    return (low >> 2U & redAndBlue) | (high >> 2U & redAndBlue) << 8U;
}

}  // namespace

std::vector<Facet> facetsOf(const Mesh& mesh, const QMatrix4x4& pose, const QMatrix4x4& view) {
    const QMatrix4x4 back = pose * -1;
    const QMatrix4x4 matrix = view * pose;
    const bool isMirror = pose.determinant() < 0;
    std::vector<Facet> facets;
    const auto add = [&](const Material& material, const Triangle& corners) {
        const Corners at = {matrix.map(corners[0].position), matrix.map(corners[1].position),
                            matrix.map(corners[2].position)};
        const float area = doubledAreaOf(at);
        const bool isFront = (area < 0) != isMirror;
        if (std::isnormal(area) && (isFront || material.isDoubleSided))
            facets.push_back(litFacet(material, corners, at, isFront ? pose : back));
    };
    for (const MeshPart& part : mesh) {
        const auto corner = [&](std::size_t i) { return part.vertices[part.indices[i]]; };
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const auto [kept, count] = clipped({corner(i), corner(i + 1), corner(i + 2)}, matrix);
            for (std::size_t last = 2; last < count; ++last)
                add(part.material, {kept[0], kept[last - 1], kept[last]});
        }
    }
    return facets;
}

Rasterizer::Rasterizer(const QRect& pixels)
    : area_(pixels.topLeft() * samples, pixels.size() * samples),
      colours_(std::size_t(area_.width()) * area_.height()),
      depths_(colours_.size(), -FLT_MAX) {}

void Rasterizer::fill(std::span<const Facet> facets, QVector3D offset) {
    // From here on, whole numbers are the middles of this picture's samples.
    offset -= QVector3D(float(area_.x()) + 0.5F, float(area_.y()) + 0.5F, 0);
    for (const Facet& facet : facets) {
        if (facet.at[2].y() + offset.y() < -1 ||
            facet.at[0].y() + offset.y() > float(area_.height()))
            continue;
        facet.flatColour != 0 ? fillFlat(facet, offset) : fillShaded(facet, offset);
    }
}

/// Calls `fillSpan(first sample, count, x, y)` for each row, where x and y are the distance of that
/// sample from the facet's first corner.
template <typename FillSpan>
void Rasterizer::forEachSpan(const Facet& facet, QVector3D offset, const FillSpan& fillSpan) {
    constexpr float slack = 0.004F;  // which closes the cracks between triangles
    const QVector3D top = facet.at[0] + offset;
    const QVector3D middle = facet.at[1] - facet.at[0];
    const QVector3D bottom = facet.at[2] - facet.at[0];
    const auto slopeOf = [](QVector3D edge) { return edge.y() > 0 ? edge.x() / edge.y() : 0; };
    const float longSlope = slopeOf(bottom);
    const float upperSlope = slopeOf(middle);
    const float lowerSlope = slopeOf(bottom - middle);
    const auto width = float(area_.width());
    const auto height = float(area_.height());
    const int end = int(keptWithin(top.y() + bottom.y() + 1 + slack, height));
    for (int row = int(keptWithin(top.y() + 1 - slack, height)); row < end; ++row) {
        const float y = keptWithin(float(row) - top.y(), bottom.y());
        const float one = y * longSlope;
        const float other =
            y < middle.y() ? y * upperSlope : middle.x() + (y - middle.y()) * lowerSlope;
        const int left = int(keptWithin(top.x() + std::min(one, other) + 1 - slack, width));
        const int right = int(keptWithin(top.x() + std::max(one, other) + 1 + slack, width));
        if (left < right)
            fillSpan(std::size_t(row) * area_.width() + left, right - left, float(left) - top.x(),
                     y);
    }
}

void Rasterizer::fillFlat(const Facet& facet, QVector3D offset) {
    Gradient<float> depthAt = depthsOf(facet.at);
    depthAt.first += offset.z();
    forEachSpan(facet, offset,
                [depthAt, colour = facet.flatColour, colours = colours_.data(),
                 depths = depths_.data()](std::size_t first, int count, float x, float y) {
                    const float start = depthAt(x, y);
                    for (int i = 0; i < count; ++i) {
                        const float depth = start + depthAt.across * float(i);
                        if (depth <= depths[first + i]) continue;
                        depths[first + i] = depth;
                        colours[first + i] = colour;
                    }
                });
}

void Rasterizer::fillShaded(const Facet& facet, QVector3D offset) {
    const Gradient<float> depthAt = depthsOf(facet.at);
    const Gradient colourAt(facet.at, facet.colours);
    const Gradient uvAt(facet.at, facet.uvs);
    const TextureMap& map = facet.material->maps[0];
    const float faintest = Lighting::faintestOf(*facet.material);
    forEachSpan(facet, offset, [&](std::size_t first, int count, float left, float y) {
        for (int i = 0; i < count; ++i) {
            const float x = left + float(i);
            const float depth = depthAt(x, y) + offset.z();
            if (depth <= depths_[first + i]) continue;
            const QVector4D colour = map ? colourAt(x, y) * map.at(uvAt(x, y)) : colourAt(x, y);
            if (faintest > 0 && colour.w() < faintest) continue;
            depths_[first + i] = depth;
            colours_[first + i] = opaqueOf(colour);
        }
    });
}

float Rasterizer::depthAt(QPoint sample) const {
    const QPoint own = sample - area_.topLeft();
    return area_.contains(sample) ? depths_[std::size_t(own.y()) * area_.width() + own.x()]
                                  : -FLT_MAX;
}

void Rasterizer::shade(const std::function<bool(QVector3D)>& isInShadow) {
    const auto darker = [](int level) { return int(float(level) * Lighting::shade); };
    std::size_t i = 0;
    for (int y = area_.top(); y <= area_.bottom(); ++y)
        for (int x = area_.left(); x <= area_.right(); ++x, ++i)
            if (QRgb& colour = colours_[i];
                colour != 0 && isInShadow({float(x) + 0.5F, float(y) + 0.5F, depths_[i]}))
                colour = qRgb(darker(qRed(colour)), darker(qGreen(colour)), darker(qBlue(colour)));
}

QImage Rasterizer::picture() const {
    static_assert(samples == 2);
    QImage picture(area_.size() / samples, QImage::Format_ARGB32_Premultiplied);
    const std::size_t width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        const QRgb* upper = &colours_[width * y * samples * samples];
        const QRgb* lower = upper + width * samples;
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (std::size_t x = 0; x < width; ++x)
            row[x] = meanOfFour({upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]});
    }
    return std::move(picture).convertToFormat(QImage::Format_ARGB32);
}

}  // namespace tilewave
