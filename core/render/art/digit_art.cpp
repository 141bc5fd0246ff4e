#include "core/render/art/digit_art.h"

#include <QPainterPath>

#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

QPainterPath strokesOfDigit(std::size_t digit) {
    QPainterPath path;
    if (digit == 1) {
        path.addPolygon(QPolygonF({{0.38, 0.35}, {0.52, 0.24}, {0.52, 0.76}}));
    } else if (digit == 2) {
        path.moveTo(0.35, 0.35);
        path.cubicTo(0.4, 0.17, 0.74, 0.22, 0.62, 0.47);
        path.lineTo(0.35, 0.76);
        path.lineTo(0.67, 0.76);
    } else {
        path.moveTo(0.35, 0.29);
        path.cubicTo(0.62, 0.13, 0.78, 0.45, 0.47, 0.49);
        path.cubicTo(0.82, 0.52, 0.64, 0.88, 0.34, 0.71);
    }
    return path;
}

}  // namespace

QImage DigitArt::draw(TileId tile, Look /*look*/, int pixels) const {
    return drawCell(blankCell(pixels, colour(tile)), [&](QPainter& painter) {
        strokeLayers(painter, strokesOfDigit(index(tile) + 1), {{0x1c2433, 0.1}});
    });
}

QRgb DigitArt::colour(TileId tile) const {
    return std::array{0xfff6e7b4, 0xffbfe0f5, 0xfff5c6bd}[index(tile)];
}

}  // namespace tilewave
