#include "core/render/art/coast_art.h"

#include "core/render/art/band.h"
#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

constexpr QRgb grass = 0xff7fc45c;

/// Foam, sand and grass. The fillets share a centre, so bands keep their widths in concave corners.
constexpr std::array<Band, 3> bands = {{{qRgba(255, 255, 255, 140), 0.24F, 0.50F, 0.14F},
                                        {0xffe9d39a, 0.10F, 0.38F, 0.28F},
                                        {grass, -0.14F, 0.26F, 0.52F}}};

// A Look has the ring of land neighbours in its low bits, and the ornament above them (0 for none).
constexpr unsigned ringBits = 8;
constexpr Look ornamentCount = 12;

void drawBush(QPainter& painter, Jitter& jitter) {
    const QPointF centre = jitter.within(0.4, 0.42, 0.6, 0.58);
    painter.setBrush(QColor(20, 60, 20, 50));
    painter.drawEllipse(centre + QPointF(0.02, 0.14), 0.22, 0.07);
    for (const auto& [colour, scale] : {std::pair(0x3f8f48U, 1.0), {0x5aab4eU, 0.68}}) {
        painter.setBrush(QColor(colour));
        for (const QPointF lobe : {QPointF(-0.11, 0.04), {0.11, 0.04}, {0, -0.05}})
            painter.drawEllipse(centre + lobe - QPointF(0.04, 0.07) * (1 - scale), 0.13 * scale,
                                0.12 * scale);
    }
}

void drawFlower(QPainter& painter, Jitter& jitter) {
    const QPointF centre = jitter.within(0.33, 0.33, 0.67, 0.67);
    painter.setBrush(jitter.oneIn(2) ? QColor(0xfffaf0) : QColor(0xf7a8c4));
    for (const QPointF petal :
         {QPointF(0, -1), {0.95, -0.31}, {0.59, 0.81}, {-0.59, 0.81}, {-0.95, -0.31}})
        painter.drawEllipse(centre + petal * 0.065, 0.048, 0.048);
    painter.setBrush(QColor(0xf2b92e));
    painter.drawEllipse(centre, 0.04, 0.04);
}

void drawRipple(QPainter& painter, Jitter& jitter) {
    const QPointF start = jitter.within(0.15, 0.3, 0.45, 0.7);
    painter.setPen(roundPen(QColor(255, 255, 255, 70), 0.05));
    painter.drawLine(start, start + QPointF(jitter.between(0.2, 0.38), 0));
}

}  // namespace

Look CoastArt::lookAt(const TileMap& map, Point cell) const {
    if (!autotiled_) return 0;
    const Ring ring = ringAt(cell, [&](Point point) { return isLandAt(map, point); });
    const bool hasRoom = isLandAt(map, cell) ? bits4(ring) == 15 : ring == 0 && water_ != 0;
    const Look ornament = hashOf(0, cell.x, cell.y) % (ornamentCount * 4);
    return (hasRoom && ornament < ornamentCount ? ornament << ringBits : 0) | ring;
}

QImage CoastArt::draw(TileId tile, Look look, int pixels) const {
    QImage picture = blankCell(pixels, autotiled_ ? water_ : colour(tile));
    if (autotiled_)
        for (const Band& band : bands)
            paintBand(picture, band, tile != waterTile, Ring(look % 256));
    return drawCell(std::move(picture), [&](QPainter& painter) {
        const Look ornament = look >> ringBits;
        if (ornament == 0) return;
        Jitter jitter(ornament);
        if (tile == waterTile) return drawRipple(painter, jitter);
        (ornament % 2 == 0 ? drawBush : drawFlower)(painter, jitter);
    });
}

QRgb CoastArt::colour(TileId tile) const {
    return tile == waterTile ? water_ : grass;
}

QImage selfContainedCoast(Ring ring, int pixels) {
    QImage picture = blankCell(pixels, 0);
    for (Band band : bands) {
        band.shift -= bands.front().shift;
        band.radius = std::min(band.radius, 0.5F + band.shift);
        // A fillet any larger would reach into the water's cell, where the sheet has no tile.
        band.fillet = -band.shift;
        paintBand(picture, band, true, ring);
    }
    return picture.convertToFormat(QImage::Format_ARGB32);
}

}  // namespace tilewave
