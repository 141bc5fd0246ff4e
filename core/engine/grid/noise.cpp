#include "core/engine/grid/noise.h"

#include <algorithm>
#include <numeric>

#include "core/engine/grid/box.h"
#include "core/engine/random/random.h"
#include "core/engine/work/row_bands.h"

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

/// `position` is in noiseUnits from the first knot.
Station stationAt(std::int64_t position, int knots) {
    const auto knot = static_cast<int>(position / noiseUnit);
    const auto offset = static_cast<int>(position % noiseUnit);
    const int blend = offset * offset / noiseUnit * (3 * noiseUnit - 2 * offset) / noiseUnit;
    return {knot % knots, (knot + 1) % knots, offset, blend};
}

std::vector<Station> stations(int length, int knots, int phase) {
    std::vector<Station> found(length);
    for (int i = 0; i < length; ++i)
        found[i] = stationAt(std::int64_t(i) * knots * noiseUnit / length + phase, knots);
    return found;
}

int mix(int from, int to, int blend) {
    return from + (to - from) * blend / noiseUnit;
}

class Octave {
public:
    Octave(Extent extent, int wavelength, int strength, Random& random)
        : knots_({knotCount(extent.width, wavelength), knotCount(extent.height, wavelength)}),
          strength_(strength) {
        // The gradients are shuffled and used in turn: a direction that was commoner than the
        // others would give the noise a grain.
        std::vector<std::uint8_t> deck;
        for (std::uint8_t& knot : knots_.values()) {
            if (deck.empty()) {
                deck.resize(gradients.size());
                std::iota(deck.begin(), deck.end(), 0);
            }
            std::swap(deck[random.below(deck.size())], deck.back());
            knot = deck.back();
            deck.pop_back();
        }
        // Gradient noise is 0 at its knots; a phase keeps the octaves' knots from lining up.
        columns_ = stations(extent.width, knots_.width(), int(random.below(noiseUnit)));
        rows_ = stations(extent.height, knots_.height(), int(random.below(noiseUnit)));
    }

    Octave(const Box& window, int wavelength, int strength, Random& random)
        : knots_({window.extent.width / wavelength + 3, window.extent.height / wavelength + 3}),
          strength_(strength) {
        constexpr std::int64_t toPositive = std::int64_t(1) << 31U;
        std::array<std::int64_t, 2> firstKnot{};
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const auto phase = std::int64_t(random.below(noiseUnit));
            const auto positionOf = [&](int i) {
                return (toPositive + window.origin[axis] + i) * noiseUnit / wavelength + phase;
            };
            firstKnot[axis] = positionOf(0) / noiseUnit;
            for (int i = 0; i < window.extent[axis]; ++i)
                (axis == 0 ? columns_ : rows_)
                    .push_back(stationAt(positionOf(i) - firstKnot[axis] * noiseUnit,
                                         knots_.extent()[axis]));
        }
        const std::uint64_t seed = random.next();
        forEachPoint(knots_.extent(), [&](Point knot) {
            knots_.at(knot) = hashOf(hashOf(seed, firstKnot[0] + knot.x), firstKnot[1] + knot.y) %
                              gradients.size();
        });
    }

    void addTo(std::span<std::int16_t> noise, int y) const {
        // Along a row, each column of knots comes down to a slope and a height.
        const Station& row = rows_[y];
        std::vector<Gradient> lines(knots_.width());
        for (int x = 0; x < knots_.width(); ++x) {
            const Gradient above = gradients[knots_.at({x, row.before})];
            const Gradient below = gradients[knots_.at({x, row.after})];
            lines[x] = {mix(above.x, below.x, row.blend),
                        mix(above.y * row.offset / 256, below.y * (row.offset - noiseUnit) / 256,
                            row.blend)};
        }
        for (std::size_t x = 0; x < noise.size(); ++x) {
            const Station& column = columns_[x];
            const Gradient left = lines[column.before];
            const Gradient right = lines[column.after];
            const int value =
                mix(left.x * column.offset / 256 + left.y,
                    right.x * (column.offset - noiseUnit) / 256 + right.y, column.blend);
            noise[x] = std::int16_t(noise[x] + value * strength_ / 256);
        }
    }

private:
    Grid<std::uint8_t> knots_;
    int strength_;  // in 256ths
    std::vector<Station> columns_;
    std::vector<Station> rows_;
};

}  // namespace

Grid<std::int16_t> smoothNoise(Extent extent, int wavelength, std::uint64_t seed, const Job& job,
                               std::optional<Point> origin) {
    constexpr int cove = 6;
    Random random(seed);
    std::vector<Octave> octaves;
    // Each octave has a little more than half the strength of the last, which makes coasts ragged.
    int strength = 170;
    for (int divisor = 1; divisor <= 4 || (wavelength / divisor >= cove && divisor <= 128);
         divisor *= 2) {
        job.checkpoint();
        const int own = std::max(2, wavelength / divisor);
        octaves.push_back(origin ? Octave(Box{*origin, extent}, own, strength, random)
                                 : Octave(extent, own, strength, random));
        strength = strength * 9 / 16;
    }
    Grid<std::int16_t> noise(extent);
    RowBands(extent.width, extent.height).forEachRow(job, [&](int y, std::size_t) {
        for (const Octave& octave : octaves)
            octave.addTo({&noise.at({0, y}), std::size_t(extent.width)}, y);
    });
    return noise;
}

}  // namespace tilewave
