// Exact work on ARGB32 pictures. QPainter would round the colours of translucent pixels.
#pragma once

#include <algorithm>
#include <span>

#include <QImage>
#include <QTransform>

#include "core/engine/grid/lattice.h"
#include "core/engine/rules/orientation.h"

namespace tilewave {

inline std::span<QRgb> pixelsOf(QImage& picture) {
    return {reinterpret_cast<QRgb*>(picture.bits()),
            std::size_t(picture.width()) * picture.height()};
}

inline std::span<const QRgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const QRgb*>(picture.constBits()),
            std::size_t(picture.width()) * picture.height()};
}

/// A copy of the picture's bytes, as a key for finding equal pictures.
inline QByteArray bytesOf(const QImage& picture) {
    return {reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()};
}

inline QImage transparent(int width, int height) {
    QImage picture(width, height, QImage::Format_ARGB32);
    if (picture.isNull()) throw std::bad_alloc();
    picture.fill(0);
    return picture;
}

inline bool isTransparent(const QImage& picture) {
    return std::ranges::all_of(pixelsOf(picture), [](QRgb pixel) { return qAlpha(pixel) == 0; });
}

/// The picture turned or mirrored as a variant of orientation.h. A sixth of a turn enlarges it, to
/// hold its corners.
inline QImage oriented(const QImage& picture, int variant, CellShape shape = CellShape::Square) {
    const int degrees = 360 * turnsOf(variant, shape) / turnCountOf(shape);
    return picture
        .transformed(QTransform().rotate(-degrees),
                     degrees % 90 == 0 ? Qt::FastTransformation : Qt::SmoothTransformation)
        .mirrored(isMirrored(variant, shape), false);
}

/// Copies `part` into `target` without blending. It must lie wholly inside.
inline void paste(QImage& target, QPoint corner, const QImage& part) {
    for (int y = 0; y < part.height(); ++y)
        std::copy_n(reinterpret_cast<const QRgb*>(part.constScanLine(y)), part.width(),
                    reinterpret_cast<QRgb*>(target.scanLine(corner.y() + y)) + corner.x());
}

/// The outermost pixels on that side, from left to right or from top to bottom.
inline std::vector<QRgb> borderOf(const QImage& tile, Direction side) {
    const int edge = isForward(side) ? tile.width() - 1 : 0;
    std::vector<QRgb> line(tile.width());
    for (int i = 0; i < tile.width(); ++i)
        line[i] = axisOf(side) == 0 ? tile.pixel(edge, i) : tile.pixel(i, edge);
    return line;
}

/// The picture, as large as fits in the middle of a square one.
inline QImage inSquare(const QImage& box, int pixels) {
    const QImage fitted =
        box.scaled(box.size().scaled(pixels, pixels, Qt::KeepAspectRatio).expandedTo({1, 1}),
                   Qt::IgnoreAspectRatio,
                   pixels < box.width() ? Qt::SmoothTransformation : Qt::FastTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    QImage square = transparent(pixels, pixels);
    paste(square, {(pixels - fitted.width()) / 2, (pixels - fitted.height()) / 2}, fitted);
    return square;
}

}  // namespace tilewave
