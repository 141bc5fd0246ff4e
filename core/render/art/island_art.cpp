#include "core/render/art/island_art.h"

#include <QPainterPath>

#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

void drawWave(QPainter& painter, Jitter& jitter, int alpha) {
    const qreal crest = jitter.between(0.17, 0.23);
    const QPointF start = jitter.within(0.1, 0.25, 0.9 - 2 * crest, 0.75);
    QPainterPath wave(start);
    for (const int i : {0, 1})
        wave.quadTo(start + QPointF(crest * (i + 0.5), 0.13), start + QPointF(crest * (i + 1), 0));
    painter.strokePath(wave, roundPen(QColor(255, 255, 255, alpha), 0.05));
}

void drawDeepSea(QPainter& painter, Jitter& jitter) {
    drawWave(painter, jitter, int(jitter.between(16, 44)));
}

void drawSea(QPainter& painter, Jitter& jitter) {
    drawWave(painter, jitter, int(jitter.between(60, 130)));
}

void drawSand(QPainter& painter, Jitter& jitter) {
    for (int grain = 0; grain < 6; ++grain) {
        painter.setBrush(grain % 3 == 0 ? QColor(0xfaedc6) : QColor(0xd0b26f));
        const qreal radius = jitter.between(0.02, 0.036);
        painter.drawEllipse(jitter.within(0.1, 0.1, 0.9, 0.9), radius, radius);
    }
}

void drawGrass(QPainter& painter, Jitter& jitter) {
    const QPointF root = jitter.within(0.25, 0.38, 0.75, 0.84);
    const qreal height = jitter.between(0.15, 0.22);
    QPainterPath tuft;
    for (const int blade : {-1, 0, 1}) {
        const QPointF foot = root + QPointF(blade * 0.05, 0);
        tuft.moveTo(foot);
        tuft.quadTo(foot + QPointF(0, -height / 2),
                    foot + QPointF(blade * 0.08, blade == 0 ? -height : -height * 0.7));
    }
    painter.strokePath(tuft, roundPen(QColor(0x58a23f), 0.042));
    if (!jitter.oneIn(5)) return;
    const QPointF flower(root.x() < 0.5 ? 0.78 : 0.22, jitter.between(0.2, 0.8));
    painter.setBrush(QColor(0xfdfbea));
    painter.drawEllipse(flower, 0.055, 0.055);
    painter.setBrush(QColor(0xf2c23d));
    painter.drawEllipse(flower, 0.024, 0.024);
}

void drawTree(QPainter& painter, Jitter& jitter) {
    const qreal radius = jitter.between(0.27, 0.33);
    const QPointF crown = jitter.within(0.4, 0.37, 0.58, 0.45);
    const QPointF foot = crown + QPointF(0, radius + 0.12);
    const int shade = int(jitter.between(92, 112));
    painter.setBrush(QColor(10, 40, 20, 80));
    painter.drawEllipse(foot + QPointF(0.06, -0.01), radius * 0.95, 0.095);
    painter.fillRect(QRectF(foot + QPointF(-0.045, -0.2), QSizeF(0.09, 0.2)), QColor(0x6b4527));
    painter.setBrush(QColor(0x236a35).lighter(shade));
    painter.drawEllipse(crown, radius, radius);
    painter.setBrush(QColor(0x4aa650).lighter(shade));
    painter.drawEllipse(crown - QPointF(0.035, 0.045), radius * 0.8, radius * 0.78);
    painter.setBrush(QColor(0x7cc867).lighter(shade));
    painter.drawEllipse(crown - QPointF(radius * 0.35, radius * 0.42), radius * 0.3, radius * 0.24);
}

void drawPeak(QPainter& painter, Jitter& jitter) {
    const QPointF top = jitter.within(0.42, 0.07, 0.58, 0.24);
    const QPointF left(jitter.between(0.04, 0.12), 0.88);
    const QPointF right(jitter.between(0.88, 0.96), 0.88);
    const QPointF ridge(top.x() + jitter.between(0.02, 0.12), 0.93);
    const qreal snowLine = jitter.between(0.34, 0.46);
    const auto down = [&](QPointF to, qreal share) { return top + (to - top) * share; };
    const auto face = [&](QPointF foot, QRgb rock, QRgb snow) {
        painter.setBrush(QColor(rock));
        painter.drawPolygon(QPolygonF({top, foot, ridge}));
        painter.setBrush(QColor(snow));
        painter.drawPolygon(
            QPolygonF({top, down(foot, snowLine), down((foot + ridge) / 2, snowLine - 0.08),
                       down(ridge, snowLine + 0.06)}));
    };
    painter.setBrush(QColor(0x6d6557));
    painter.drawPolygon(QPolygonF({top, left, ridge, right}));
    face(left, 0xbdb4a2, 0xffffff);
    face(right, 0x6d6557, 0xcfd9e6);
}

void drawSpecks(QPainter& painter, Jitter& jitter) {
    for (int speck = 0; speck < 6; ++speck) {
        painter.setBrush(speck % 2 == 0 ? QColor(255, 255, 255, 50) : QColor(0, 0, 0, 35));
        painter.drawEllipse(jitter.within(0.12, 0.12, 0.88, 0.88), 0.04, 0.03);
    }
}

constexpr std::array ornaments = {drawDeepSea, drawSea,  drawSand,  drawGrass,
                                  drawTree,    drawPeak, drawSpecks};

}  // namespace

IslandArt::IslandArt() {
    for (const QRgb ground :
         {0xff1f4f8c, 0xff3a88c8, 0xffecd59a, 0xff7cc35a, 0xff3f8f48, 0xff9a907e})
        grounds_.push_back({ground, grounds_.size()});
}

Look IslandArt::lookAt(const TileMap& /*map*/, Point cell) const {
    constexpr Look lookCount = 16;
    return hashOf(0, cell.x, cell.y) % lookCount;
}

QImage IslandArt::draw(TileId tile, Look look, int pixels) const {
    return drawCell(blankCell(pixels, colour(tile)),
                    [&](QPainter& painter) { decorate(painter, tile, look); });
}

void IslandArt::decorate(QPainter& painter, TileId tile, Look look) const {
    Jitter jitter(hashOf(index(tile), look));
    ornaments[grounds_[index(tile)].ornament](painter, jitter);
}

QImage IslandArt::drawGround(TileId tile, Look /*look*/, int pixels) const {
    return blankCell(pixels, colour(tile));
}

}  // namespace tilewave
