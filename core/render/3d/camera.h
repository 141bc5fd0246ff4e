// Where a 3D picture is seen from, and how it is lit. The screen and exported pictures use the same
// camera and light.
#pragma once

#include <climits>

#include <QSize>

#include "core/formats/models/mesh.h"
#include "core/formats/models/ray.h"

namespace tilewave {

struct Camera {
    float yaw = 30;      // degrees from the south towards the east
    float pitch = 35;    // degrees above the horizon
    QVector3D target{};  // the point in the middle of the picture
    float scale = 1;     // pixels a unit, at the target
    /// For perspective: how far the eye is from the target, in heights of the picture. At 0 there
    /// is none, so equal modules look equal.
    float lens = 0;

    bool operator==(const Camera&) const = default;

    static constexpr float usualLens = 1.6F;
    /// Nothing is drawn that is nearer the eye than this share of the way to the target.
    static constexpr float nearest = 0.02F;

    /// Maps the world to pixels from the picture's top left; z grows towards the viewer.
    QMatrix4x4 matrixFor(QSizeF picture) const;
    /// The ray from the eye through a pixel. Without perspective it starts `reach` in front of the
    /// target.
    Ray rayThrough(QPointF pixel, QSizeF picture, float reach) const;
    /// A camera at the same angles, moved and zoomed so that the points just fit inside the margin.
    Camera fittedTo(std::span<const QVector3D> points, QSizeF picture, float margin) const;
};

/// A surface is as bright as `ambient`, plus `sky` if it faces up, plus `sun` if it faces that way.
struct Lighting {
    static constexpr float ambient = 0.62F;
    static constexpr float sky = 0.12F;
    static constexpr QVector3D sun{-0.13F, 0.28F, 0.25F};
    /// What is left of a colour in shadow.
    static constexpr float shade = 0.74F;
    /// The texels each way of the depths that the sun sees.
    static constexpr int shadowMapSide = 2048;
    /// By how many of those texels something must be nearer the sun to cast a shadow. It keeps a
    /// slope from shading itself.
    static constexpr float shadowSlack = 3;

    /// Nothing is blended: what is less opaque than this is left out.
    static float faintestOf(const Material& material) {
        if (material.alphaMode == u"OPAQUE") return 0;
        return material.alphaMode == u"MASK" ? material.alphaCutoff : 0.4F;
    }

    static float on(QVector3D normal) {
        return ambient + sky * normal.y() + std::max(0.0F, QVector3D::dotProduct(normal, sun));
    }
};

/// What a view of a 3D map shows.
struct Shot3d {
    Camera camera;
    QSize size;
    int floors = INT_MAX;
    bool hasShadows = false;

    bool operator==(const Shot3d&) const = default;
};

/// The view from the sun, as a square of `side` pixels that holds the box.
Shot3d shotFromSun(const Bounds& box, int side);

}  // namespace tilewave
