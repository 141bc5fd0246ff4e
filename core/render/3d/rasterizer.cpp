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

QVector4D texelOf(const TextureMap& map, QVector2D uv) {
    const auto wrapped = [](float along, int mode, int length) {
        if (mode == Sampler::repeat) along -= std::floor(along);
        if (mode == Sampler::mirror) along = 1 - std::abs(along - 2 * std::floor(along / 2) - 1);
        return int(keptWithin(along * float(length), float(length - 1)));
    };
    const QImage& picture = map.texture->picture;
    const QRgb texel = picture.pixel(wrapped(uv.x(), map.sampler.wrap[0], picture.width()),
                                     wrapped(uv.y(), map.sampler.wrap[1], picture.height()));
    return QVector4D(float(qRed(texel)), float(qGreen(texel)), float(qBlue(texel)),
                     float(qAlpha(texel))) /
           255;
}

/// `turn` maps the mesh's normals to the world's, on the side that is seen.
Facet litFacet(const MeshPart& part, std::size_t first, const Corners& at, const QMatrix4x4& turn) {
    std::array<std::size_t, 3> order = {0, 1, 2};
    std::ranges::sort(order, {}, [&](std::size_t i) { return at[i].y(); });
    Facet facet{{}, {}, {}, &part.material, 0};
    for (std::size_t i = 0; i < 3; ++i) {
        const Vertex& corner = part.vertices[part.indices[first + order[i]]];
        const float light = Lighting::on(turn.mapVector(corner.normal));
        facet.at[i] = at[order[i]];
        facet.colours[i] =
            displayOf(corner.colour * part.material.colour) * QVector4D(light, light, light, 1);
        facet.uvs[i] = corner.uv;
    }
    if (!part.material.maps[0] && std::ranges::count(facet.colours, facet.colours[0]) == 3 &&
        facet.colours[0].w() >= Lighting::faintestOf(part.material))
        facet.flatColour = opaqueOf(facet.colours[0]);
    return facet;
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

std::optional<float> Facet::depthAt(QPointF point) const {
    const QVector3D inner{QVector2D(point)};
    for (std::size_t i = 0; i < 3; ++i)
        if (doubledAreaOf({at[i], at[(i + 1) % 3], inner}) * doubledAreaOf(at) < 0)
            return std::nullopt;
    return depthsOf(at)(inner.x() - at[0].x(), inner.y() - at[0].y());
}

std::vector<Facet> facetsOf(const Mesh& mesh, int variant, const QMatrix4x4& view) {
    const QMatrix4x4 front = matrixOf(variant);
    const QMatrix4x4 back = front * -1;
    const QMatrix4x4 matrix = view * front;
    std::vector<Facet> facets;
    for (const MeshPart& part : mesh) {
        const auto seen = [&](std::size_t i) {
            return matrix.mapVector(part.vertices[part.indices[i]].position);
        };
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const Corners at = {seen(i), seen(i + 1), seen(i + 2)};
            const float area = doubledAreaOf(at);
            const bool isFront = (area < 0) != isMirrored(variant);
            if (std::isnormal(area) && (isFront || part.material.isDoubleSided))
                facets.push_back(litFacet(part, i, at, isFront ? front : back));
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
            const QVector4D colour =
                map ? colourAt(x, y) * texelOf(map, uvAt(x, y)) : colourAt(x, y);
            if (faintest > 0 && colour.w() < faintest) continue;
            depths_[first + i] = depth;
            colours_[first + i] = opaqueOf(colour);
        }
    });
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
