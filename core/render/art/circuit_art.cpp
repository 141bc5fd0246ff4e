// A circuit board: thin traces, wide gold tracks, and the parts on them.
#include <QPainterPath>

#include "core/render/art/cell_drawing.h"
#include "core/render/art/labelled_art.h"

namespace tilewave {
namespace {

constexpr QRgb solderMask = 0x0f4a36;

/// A bend is cut at 45 degrees.
QPainterPath traceThrough(const QList<QPointF>& mouths) {
    if (mouths.size() != 2) return courseThrough(mouths);
    QPainterPath trace;
    trace.addPolygon(QPolygonF({mouths[0] * 2 - cellCentre, (mouths[0] + cellCentre) / 2,
                                (mouths[1] + cellCentre) / 2, mouths[1] * 2 - cellCentre}));
    return trace;
}

void drawChip(QPainter& painter) {
    painter.setPen(QPen(QColor(0xcfd6dc), 0.07, Qt::SolidLine, Qt::FlatCap));
    for (const qreal at : {0.32, 0.5, 0.68})
        painter.drawLines({QLineF(at, 0.1, at, 0.9), QLineF(0.1, at, 0.9, at)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1b1d22));
    painter.drawRoundedRect(QRectF(0.19, 0.19, 0.62, 0.62), 0.05, 0.05);
    disc(painter, {0.3, 0.3}, 0.04, 0x59606b);
}

void drawResistor(QPainter& painter, QPointF mouth, Look look) {
    painter.translate(cellCentre);
    painter.rotate(mouth.x() == 0.5 ? 90 : 0);
    painter.fillRect(QRectF(-0.42, -0.035, 0.84, 0.07), QColor(0xcfd6dc));
    painter.setBrush(QColor(0xe3c79a));
    painter.drawRoundedRect(QRectF(-0.29, -0.14, 0.58, 0.28), 0.1, 0.1);
    for (int band = 0; band < 3; ++band)
        painter.fillRect(
            QRectF(-0.17 + band * 0.13, -0.14, 0.07, 0.28),
            QColor(std::array{0xc0392b, 0x5b3a1e, 0x2f6fb5, 0xe08a1e}[(look + band) % 4]));
}

}  // namespace

void drawCircuitTile(QPainter& painter, const LabelledTile& tile, Look look) {
    painter.fillRect(wholeCell, QColor(solderMask));
    const QList<QPointF> traces = mouthsOf(tile, 'T');
    strokeLayers(painter, traceThrough(traces), {{0x3cb584, 0.11}});
    strokeLayers(painter, traceThrough(mouthsOf(tile, 'G')),
                 {{solderMask, 0.38}, {0xb8892f, 0.24}, {0xe6bd58, 0.14}});
    const auto rings = [&](std::initializer_list<Stroke> layers) {
        for (const Stroke& layer : layers) disc(painter, cellCentre, layer.width, layer.colour);
    };
    if (tile.name == "board") rings({{0x17604a, 0.04}});
    if (tile.name == "fork") rings({{0x3cb584, 0.12}});
    if (tile.name == "via") rings({{0xcfd6dc, 0.17}, {0x0a2a20, 0.08}});
    if (tile.name == "pad") rings({{0xe6bd58, 0.27}, {0x0a2a20, 0.12}});
    if (tile.name == "lamp")
        rings({{0x0a2a20, 0.25}, {look % 2 == 0 ? 0xe5484dU : 0x4cc3ffU, 0.2}, {0xfff1f0, 0.07}});
    if (tile.name == "chip") drawChip(painter);
    if (tile.name == "resistor") drawResistor(painter, traces.front(), look);
}

}  // namespace tilewave
