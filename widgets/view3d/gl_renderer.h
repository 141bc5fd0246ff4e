// Draws a 3D map with OpenGL, each tile's copies in one call. It draws off screen and hands the
// picture over, so the window itself never depends on OpenGL. While the camera stays, only what has
// changed is drawn again.
#pragma once

#include "widgets/view3d/frame_3d.h"

namespace tilewave {

class GlRenderer {
public:
    /// Null where OpenGL 3.3 or OpenGL ES 3 cannot be had.
    static std::unique_ptr<GlRenderer> create();
    virtual ~GlRenderer() = default;

    /// Draws the frame on a transparent background. Returns a null image if OpenGL has failed.
    virtual QImage render(const Frame3d& frame) = 0;
};

}  // namespace tilewave
