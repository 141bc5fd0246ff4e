// Rooms and passages cut into rock. A label's three letters are the thirds of a side.
#include <QPainterPath>

#include "core/render/art/cell_drawing.h"
#include "core/render/art/labelled_art.h"

namespace tilewave {
namespace {

/// The floor runs on past the tile's edge, so that no wall is drawn there.
QPainterPath floorOf(const LabelledTile& tile) {
    constexpr std::array<qreal, 4> edges = {-0.5, 0.28, 0.72, 1.5};
    constexpr std::array<Point, 12> thirds = {{{0, 0},
                                               {1, 0},
                                               {2, 0},
                                               {2, 0},
                                               {2, 1},
                                               {2, 2},
                                               {2, 2},
                                               {1, 2},
                                               {0, 2},
                                               {0, 2},
                                               {0, 1},
                                               {0, 0}}};
    QPainterPath floor;
    floor.setFillRule(Qt::WindingFill);
    for (std::size_t i = 0; i < thirds.size(); ++i)
        if (tile.labels[i / 3][i % 3] == 'F')
            for (const Point at : {thirds[i], Point{1, 1}})
                floor.addRect(QRectF(QPointF(edges[at.x], edges[at.y]),
                                     QPointF(edges[at.x + 1], edges[at.y + 1])));
    return floor.simplified();
}

void drawFlagstones(QPainter& painter, Jitter& jitter) {
    forEachPoint({3, 3}, [&](Point at) {
        painter.fillRect(QRectF(at.x / 3.0 + 0.015, at.y / 3.0 + 0.015, 0.303, 0.303),
                         QColor(0xb9a88c).lighter(int(jitter.between(92, 106))));
    });
}

void drawFurniture(QPainter& painter, const LabelledTile& tile) {
    if (tile.name == "brazier") {
        QRadialGradient glow(cellCentre, 0.5);
        glow.setStops({{0, QColor(255, 190, 80, 190)}, {1, QColor(255, 190, 80, 0)}});
        painter.fillRect(wholeCell, glow);
        for (const auto& [colour, radius] :
             {Stroke{0x3b3340, 0.19}, {0xe8642c, 0.13}, {0xffd765, 0.07}})
            disc(painter, cellCentre, radius, colour);
    } else if (tile.name == "chest") {
        painter.fillRect(QRectF(0.34, 0.38, 0.32, 0.25), QColor(0x7a4a24));
        painter.fillRect(QRectF(0.34, 0.47, 0.32, 0.035), QColor(0xf2c23d));
        disc(painter, {0.5, 0.5}, 0.04, 0xf2c23d);
    } else if (tile.name == "door") {
        const auto passage = std::ranges::find(tile.labels, "RFR") - tile.labels.begin();
        painter.translate(cellCentre);
        painter.rotate(90.0 * double(passage));
        painter.fillRect(QRectF(-0.22, -0.37, 0.44, 0.11), QColor(0x8c5a2b));
    }
}

}  // namespace

void drawDungeonTile(QPainter& painter, const LabelledTile& tile, Look look) {
    Jitter jitter(look);
    painter.fillRect(wholeCell, QColor(0x221e2b));
    for (int speck = 0; speck < 3; ++speck)
        disc(painter, jitter.within(0.1, 0.1, 0.9, 0.9), 0.035, 0x2e2939);
    const QPainterPath floor = floorOf(tile);
    strokeLayers(painter, floor, {{0x16131c, 0.34}, {0x5f5870, 0.27}, {0x837b96, 0.1}});
    painter.save();
    painter.setClipPath(floor);
    painter.fillRect(wholeCell, QColor(0x94846c));
    drawFlagstones(painter, jitter);
    painter.strokePath(floor.translated(0.02, 0.035), roundPen(QColor(20, 15, 30, 70), 0.1));
    painter.restore();
    drawFurniture(painter, tile);
}

}  // namespace tilewave
