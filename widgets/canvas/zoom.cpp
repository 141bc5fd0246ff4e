#include "widgets/canvas/zoom.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace tilewave {
namespace {

constexpr double smallestScale = 1.0 / 64;
constexpr double smallestWholeScale = 4;

std::set<double> scalesFor(int tileSize) {
    const double largest = tileSize == 1 ? 256 : std::max(512, tileSize);
    std::set<double> scales;
    for (int power = -20; power <= 8; ++power) {
        for (const double between : {1.0, 1.5}) {
            const double scale = std::ldexp(tileSize * between, power);
            if (scale >= smallestScale && scale <= largest)
                scales.insert(scale < 1 ? scale : std::round(scale));
        }
    }
    return scales;
}

}  // namespace

double zoomToFit(QSizeF cells, QSizeF pixels) {
    const double scale =
        std::clamp(std::min(pixels.width() / cells.width(), pixels.height() / cells.height()),
                   smallestScale, 512.0);
    return scale < smallestWholeScale ? scale : std::floor(scale);
}

double zoomStep(double cellPixels, int tileSize, bool inwards) {
    const std::set<double> scales = scalesFor(tileSize);
    if (inwards) {
        const auto next = scales.upper_bound(cellPixels);
        return next == scales.end() ? cellPixels : *next;
    }
    const auto next = scales.lower_bound(cellPixels);
    return next == scales.begin() ? cellPixels : *std::prev(next);
}

}  // namespace tilewave
