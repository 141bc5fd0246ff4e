// A project's layers as the renderer takes them.
#pragma once

#include "core/document/project.h"
#include "core/render/map_renderer.h"
#include "core/render/object_painter.h"

namespace tilewave {

/// Gives a tile layer its cells and art from somewhere else than the project, or returns false.
using LayerOverride = std::function<bool(const Layer& layer, DrawnLayer& drawn)>;

/// The visible layers that have art. The drawing holds its own copy of the cells that it gets from
/// them. `frameOf` animates tile objects. With `showsValues`, a layer's own cells are drawn even if
/// it has derived art.
Drawing drawingOf(const Project& project, const LayerOverride& override = {},
                  const FrameOf& frameOf = {}, bool showsValues = false);

/// What the linked file has for an object layer or an image layer. It is empty for a new layer.
const LayerContents& contentsOf(const Project& project, const Layer& layer);

}  // namespace tilewave
