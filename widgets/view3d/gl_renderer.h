// Draws a 3D map with OpenGL, each tile's copies in one call. It draws off screen and hands the
// picture over, so the window itself never depends on OpenGL.
#pragma once

#include "core/render/3d/art_3d.h"
#include "core/render/3d/camera.h"

namespace tilewave {

struct Instance {
    QVector3D position;
    QVector3D scale{1, 1, 1};
    QVector3D tint{1, 1, 1};
    Bend bend{};

    bool operator==(const Instance&) const = default;
};

struct Frame3d {
    std::shared_ptr<const Art3d> art;
    Shot3d shot;
    Bounds bounds;                               // of all that is drawn
    std::vector<std::vector<Instance>> tiles{};  // by TileId
    std::vector<Instance> blocks{};              // white unit cubes, placed by their lowest corner
};

class GlRenderer {
public:
    /// Null where OpenGL 3.3 or OpenGL ES 3 cannot be had.
    static std::unique_ptr<GlRenderer> create();
    virtual ~GlRenderer() = default;

    /// Draws the frame on a transparent background. Returns a null image if OpenGL has failed.
    virtual QImage render(const Frame3d& frame) = 0;
};

}  // namespace tilewave
