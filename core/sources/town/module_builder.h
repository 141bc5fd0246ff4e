// Builds a module out of convex blocks. A cell runs from -0.5 to 0.5 each way, and up from 0.
// Everything is described facing south, and turned to the side that it is for.
#pragma once

#include <functional>

#include "core/formats/models/mesh.h"

namespace tilewave {

class ModuleBuilder {
public:
    using Ring = std::vector<QVector3D>;

    Mesh mesh() const { return {part_}; }

    /// Calls `build`, and turns what it adds anticlockwise by quarter turns.
    void turned(int turns, const std::function<void()>& build);
    /// Calls `build`, and moves what it adds.
    void moved(QVector3D by, const std::function<void()>& build);

    /// A block between two outlines that have equally many corners. The second's may all coincide.
    void loft(const Ring& first, const Ring& second, QRgb colour);
    void box(QVector3D low, QVector3D high, QRgb colour);
    /// A box that is centred on x = 0.
    void block(float halfWidth, float bottom, float top, float back, float front, QRgb colour) {
        box({-halfWidth, bottom, back}, {halfWidth, top, front}, colour);
    }
    /// An outline in x and y, drawn out from back to front.
    void prism(const std::vector<QVector2D>& outline, float back, float front, QRgb colour);
    /// A cone or column with flat sides, upright on the origin. Radii reach the middles of the
    /// sides.
    void frustum(int sides, float lowRadius, float highRadius, float bottom, float top,
                 QRgb colour);
    /// A rectangle that faces south.
    void panel(float left, float right, float bottom, float top, float front, QRgb colour);

private:
    void face(Ring corners, QVector3D inside, QRgb colour);

    MeshPart part_{{.name = "town"}};
    QMatrix4x4 matrix_;
};

}  // namespace tilewave
