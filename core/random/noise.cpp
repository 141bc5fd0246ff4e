#include "core/random/noise.h"

#include <algorithm>

#include "core/random/random.h"

namespace tilewave {
namespace {

struct Gradient {
    int x;
    int y;
};

/// Twelve directions, 30 degrees apart and none along an axis, of length 256.
constexpr std::array<Gradient, 12> gradients = {{{247, 66},
                                                 {181, 181},
                                                 {66, 247},
                                                 {-66, 247},
                                                 {-181, 181},
                                                 {-247, 66},
                                                 {-247, -66},
                                                 {-181, -181},
                                                 {-66, -247},
                                                 {66, -247},
                                                 {181, -181},
                                                 {247, -66}}};

/// Where a cell lies between two knots of one axis.
struct Station {
    int before;
    int after;
    int offset;  // from `before`, in noiseUnits
    int blend;   // the offset, eased
};

int knotCount(int length, int wavelength) {
    return std::max(1, (length + wavelength / 2) / wavelength);
}

std::vector<Station> stations(int length, int knots, int phase) {
    std::vector<Station> found(length);
    for (int i = 0; i < length; ++i) {
        const std::int64_t position = std::int64_t(i) * knots * noiseUnit / length + phase;
        const auto knot = static_cast<int>(position / noiseUnit);
        const auto offset = static_cast<int>(position % noiseUnit);
        const int blend = offset * offset / noiseUnit * (3 * noiseUnit - 2 * offset) / noiseUnit;
        found[i] = {knot % knots, (knot + 1) % knots, offset, blend};
    }
    return found;
}

int mix(int from, int to, int blend) {
    return from + (to - from) * blend / noiseUnit;
}

void addOctave(Grid<std::int16_t>& noise, int wavelength, int divisor, Random& random) {
    Grid<Gradient> knots(
        {knotCount(noise.width(), wavelength), knotCount(noise.height(), wavelength)});
    for (Gradient& knot : knots.values()) knot = gradients[random.below(gradients.size())];
    // Gradient noise is 0 at its knots; a phase keeps the octaves' knots from lining up.
    const auto columns = stations(noise.width(), knots.width(), int(random.below(noiseUnit)));
    const auto rows = stations(noise.height(), knots.height(), int(random.below(noiseUnit)));

    forEachPoint(noise.extent(), [&](Point point) {
        const Station& column = columns[point.x];
        const Station& row = rows[point.y];
        const auto along = [&](int knotRow, int dy) {
            const Gradient left = knots.at({column.before, knotRow});
            const Gradient right = knots.at({column.after, knotRow});
            return mix((left.x * column.offset + left.y * dy) / 256,
                       (right.x * (column.offset - noiseUnit) + right.y * dy) / 256, column.blend);
        };
        const int value =
            mix(along(row.before, row.offset), along(row.after, row.offset - noiseUnit), row.blend);
        noise.at(point) = static_cast<std::int16_t>(noise.at(point) + value * 3 / (4 * divisor));
    });
}

}  // namespace

Grid<std::int16_t> smoothNoise(Extent extent, int wavelength, std::uint64_t seed) {
    Grid<std::int16_t> noise(extent);
    Random random(seed);
    for (const int divisor : {1, 2, 4})
        addOctave(noise, std::max(2, wavelength / divisor), divisor, random);
    return noise;
}

}  // namespace tilewave
