// Draws the art of object layers and image layers as Tiled does. The painter's unit is one of the
// layer's own pixels, and `area` is the part that is wanted.
#pragma once

#include <functional>

#include "core/formats/tiled/layer_contents.h"
#include "core/formats/tiled/scene.h"

class QPainter;

namespace tilewave {

/// The visible tile objects, in the order in which they are drawn.
MapObjects tileObjectsOf(const MapObjects& objects, bool drawsInOrder,
                         const QTransform& projection = {});

/// Gives the gid that an animated tile shows now.
using FrameOf = std::function<Gid(Gid)>;

/// Without `frameOf`, animated tiles show their first frames.
void paintTileObjects(QPainter& painter, const QRectF& area, const MapObjects& objects,
                      const Scene& scene, const QColor& tint, const FrameOf& frameOf);

void paintLayerPicture(QPainter& painter, const QRectF& area, const LayerContents& layer,
                       const QColor& tint);

}  // namespace tilewave
