// A picture of one cell, drawn with smooth edges in coordinates that run from 0 to 1.
#pragma once

#include <QImage>
#include <QPainter>

#include "core/engine/random/random.h"

namespace tilewave {

inline constexpr QPointF cellCentre(0.5, 0.5);

/// A little more than the cell, so that its edge is not smoothed.
inline constexpr QRectF wholeCell(-1, -1, 3, 3);

inline QImage blankCell(int pixels, QRgb ground) {
    QImage picture(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(qPremultiply(ground));
    return picture;
}

/// Draws on a blankCell(), and returns it as ARGB32.
template <typename Draw>
QImage drawCell(QImage picture, const Draw& draw) {
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(picture.width(), picture.height());
    draw(painter);
    painter.end();
    return picture.convertToFormat(QImage::Format_ARGB32);
}

inline QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

struct Stroke {
    QRgb colour;
    qreal width;
};

inline void strokeLayers(QPainter& painter, const QPainterPath& path,
                         std::initializer_list<Stroke> layers) {
    for (const Stroke& layer : layers)
        painter.strokePath(path, roundPen(QColor(layer.colour), layer.width));
}

inline void disc(QPainter& painter, QPointF centre, qreal radius, QRgb colour) {
    painter.setBrush(QColor(colour));
    painter.drawEllipse(centre, radius, radius);
}

/// Seeded random numbers, with which one Look varies its drawing.
class Jitter {
public:
    explicit Jitter(std::uint64_t seed) : random_(seed) {}

    qreal between(qreal low, qreal high) {
        return low + (high - low) * qreal(random_.below(1001)) / 1000;
    }

    QPointF within(qreal left, qreal top, qreal right, qreal bottom) {
        const qreal x = between(left, right);
        return {x, between(top, bottom)};
    }

    bool oneIn(int times) { return random_.below(times) == 0; }

private:
    Random random_;
};

}  // namespace tilewave
