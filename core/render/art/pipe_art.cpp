// Copper pipes on a riveted wall.
#include <QPainterPath>

#include "core/render/art/cell_drawing.h"
#include "core/render/art/labelled_art.h"

namespace tilewave {

void drawPipeTile(QPainter& painter, const LabelledTile& tile, Look /*look*/) {
    painter.fillRect(wholeCell, QColor(0x2c3a4a));
    const QList<QPointF> mouths = mouthsOf(tile, 'B');
    if (mouths.isEmpty())
        for (const QPointF rivet : {QPointF(0.25, 0.25), {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}})
            disc(painter, rivet, 0.045, 0x3a4b5e);
    strokeLayers(painter, courseThrough(mouths),
                 {{0x1a232e, 0.46}, {0xa65a2b, 0.375}, {0xd9843f, 0.25}, {0xf6bc7d, 0.0625}});
    if (mouths.size() < 3) return;
    for (const auto& [colour, radius] :
         {Stroke{0x1a232e, 0.3}, {0xc9d3dc, 0.26}, {0x1a232e, 0.16}, {0x3fa7a0, 0.12}})
        disc(painter, cellCentre, radius, colour);
}

}  // namespace tilewave
