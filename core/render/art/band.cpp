#include "core/render/art/band.h"

#include <cmath>

namespace tilewave {
namespace {

/// The distance outside the quadrant x, y > -shift, whose corner is rounded.
float fromQuadrant(float x, float y, float shift, float radius) {
    const float dx = radius - shift - x;
    const float dy = radius - shift - y;
    return (dx > 0 && dy > 0 ? std::sqrt(dx * dx + dy * dy) : std::max(dx, dy)) - radius;
}

/// The distance outside the band, at a point counted from a corner into the cell. Bit 0 of `inside`
/// is that cell, 1 the one across, 2 the one above or below, and 3 the diagonal.
float fromOutline(const Band& band, unsigned inside, float x, float y) {
    switch (inside) {
    case 0b0101: return -x - band.shift;
    case 0b1010: return x - band.shift;
    case 0b0011: return -y - band.shift;
    case 0b1100: return y - band.shift;
    default: break;
    }
    const bool carved = std::popcount(inside) > (band.bridges ? 1 : 2);
    float distance = carved ? -1 : 1;
    for (unsigned cell = 0; cell < 4; ++cell) {
        if (((inside >> cell & 1U) != 0) == carved) continue;
        const float towardsX = cell % 2 == 0 ? x : -x;
        const float towardsY = cell < 2 ? y : -y;
        distance =
            carved ? std::max(distance, -fromQuadrant(towardsX, towardsY, -band.shift, band.fillet))
                   : std::min(distance, fromQuadrant(towardsX, towardsY, band.shift, band.radius));
    }
    return distance;
}

QRgb over(QRgb below, QRgb colour, float cover) {
    const int alpha = qRound(cover * float(qAlpha(colour)));
    const auto mix = [&](int under, int upper) {
        return (upper * alpha + under * (255 - alpha) + 127) / 255;
    };
    return qRgba(mix(qRed(below), qRed(colour)), mix(qGreen(below), qGreen(colour)),
                 mix(qBlue(below), qBlue(colour)), mix(qAlpha(below), 255));
}

}  // namespace

void paintBand(QImage& picture, const Band& band, bool isInside, Ring ring) {
    if (!isInside && ring == 0) return;
    std::array<unsigned, 4> quarters{};
    for (int i = 0; i < 4; ++i) {
        const Point out{i % 2 * 2 - 1, i / 2 * 2 - 1};
        quarters[i] = unsigned(isInside) | unsigned(holds(ring, {out.x, 0})) << 1U |
                      unsigned(holds(ring, {0, out.y})) << 2U | unsigned(holds(ring, out)) << 3U;
    }
    const int pixels = picture.width();
    const auto fromCorner = [&](int at) {
        return (float(std::min(at, pixels - 1 - at)) + 0.5F) / float(pixels);
    };
    for (int y = 0; y < pixels; ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < pixels; ++x) {
            const unsigned inside = quarters[2 * y / pixels * 2 + 2 * x / pixels];
            if (inside == 0) continue;
            const float distance = fromOutline(band, inside, fromCorner(x), fromCorner(y));
            const float cover = std::min(0.5F - distance * float(pixels), 1.0F);
            if (cover > 0) row[x] = over(row[x], band.colour, cover);
        }
    }
}

}  // namespace tilewave
