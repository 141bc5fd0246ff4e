#include "core/io/art/pipe_art.h"

#include <QPainterPath>

#include "core/io/art/sketch.h"

namespace tilewave {
namespace {

constexpr QRgb wall = 0xff2c3a4a;
constexpr QPointF centre(0.5, 0.5);

/// Each run goes on past the tile's edge, so that its end is never seen.
QPainterPath courseThrough(const QList<QPointF>& mouths) {
    const auto beyond = [](QPointF mouth) { return mouth * 2 - centre; };
    QPainterPath course;
    if (mouths.size() == 2) {
        course.moveTo(beyond(mouths[0]));
        course.lineTo(mouths[0] * 0.8 + centre * 0.2);
        course.quadTo(centre, mouths[1] * 0.8 + centre * 0.2);
        course.lineTo(beyond(mouths[1]));
        return course;
    }
    for (const QPointF mouth : mouths) {
        course.moveTo(centre);
        course.lineTo(beyond(mouth));
    }
    return course;
}

void drawPipe(QPainter& painter, const QList<QPointF>& mouths) {
    const QPainterPath course = courseThrough(mouths);
    painter.strokePath(course, roundPen(QColor(0x1a232e), 0.46));
    painter.strokePath(course, roundPen(QColor(0xa65a2b), 0.375));
    painter.strokePath(course, roundPen(QColor(0xd9843f), 0.25));
    painter.strokePath(course, roundPen(QColor(0xf6bc7d), 0.0625));
    if (mouths.size() < 3) return;
    painter.setPen(roundPen(QColor(0x1a232e), 0.04));
    painter.setBrush(QColor(0xc9d3dc));
    painter.drawEllipse(centre, 0.28, 0.28);
    painter.setBrush(QColor(0x3fa7a0));
    painter.drawEllipse(centre, 0.14, 0.14);
}

void drawRivets(QPainter& painter) {
    painter.setBrush(QColor(0x3a4b5e));
    for (const qreal x : {0.25, 0.75})
        for (const qreal y : {0.25, 0.75}) painter.drawEllipse(QPointF(x, y), 0.045, 0.045);
}

}  // namespace

PipeArt::PipeArt(const std::vector<LabelledTile>& tiles, const std::vector<Tile>& variants) {
    constexpr std::array<QPointF, 4> middles = {{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
    for (const Tile& variant : variants) {
        const auto tile = std::ranges::find(tiles, variant.name, &LabelledTile::name);
        const EdgeLabels labels = turned(tile->labels, variant.variant);
        QList<QPointF>& mouths = mouths_.emplace_back();
        for (std::size_t side = 0; side < labels.size(); ++side)
            if (labels[side].find('B') != std::string::npos) mouths << middles[side];
    }
}

QImage PipeArt::draw(TileId tile, Look /*look*/, int pixels) const {
    const QList<QPointF>& mouths = mouths_[index(tile)];
    return sketch(blankCell(pixels, wall), [&](QPainter& painter) {
        if (mouths.isEmpty()) return drawRivets(painter);
        drawPipe(painter, mouths);
    });
}

QRgb PipeArt::colour(TileId tile) const {
    constexpr std::array<QRgb, 5> byMouths = {wall, wall, 0xffb9743c, 0xff6fb3b0, 0xff6fb3b0};
    return byMouths[mouths_[index(tile)].size()];
}

}  // namespace tilewave
