// One layer of a shore, drawn over one cell. Each quarter of the cell depends only on the four
// cells round its corner, and is computed from the distance to their joint outline. So bands run on
// from cell to cell, and a translucent one is never laid twice.
#pragma once

#include <QImage>

#include "core/engine/autotile/mask.h"

namespace tilewave {

/// Lengths are in cells. Neither `radius - shift` nor `fillet + shift` may exceed 0.5.
struct Band {
    QRgb colour;
    float shift;           // of the exposed sides, outwards
    float radius;          // of a corner with two exposed sides
    float fillet;          // of a concave corner
    bool bridges = false;  // joins cells that touch only at a corner
};

/// `picture` is one cell, as premultiplied ARGB32. `ring` says which neighbours are inside.
void paintBand(QImage& picture, const Band& band, bool isInside, Ring ring);

}  // namespace tilewave
