// A picture of one cell, drawn with smooth edges in coordinates that run from 0 to 1.
#pragma once

#include <QImage>
#include <QPainter>

namespace tilewave {

template <typename Draw>
QImage sketch(int pixels, const QColor& ground, const Draw& draw) {
    QImage picture(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(ground);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(pixels, pixels);
    draw(painter);
    painter.end();
    return picture.convertToFormat(QImage::Format_ARGB32);
}

inline QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

}  // namespace tilewave
