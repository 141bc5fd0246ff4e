#include "core/engine/examples/swatch_clusters.h"

#include <algorithm>

namespace tilewave {
namespace {

/// Starts from the commonest swatch, and adds whichever the kinds so far serve worst.
std::vector<Swatch> firstKinds(const std::vector<Swatch>& swatches,
                               const std::vector<std::size_t>& counts, std::size_t most,
                               int leastApart) {
    std::vector<Swatch> kinds = {swatches[std::ranges::max_element(counts) - counts.begin()]};
    while (kinds.size() < most) {
        std::uint64_t worst = 0;
        Swatch next{};
        for (std::size_t i = 0; i < swatches.size(); ++i) {
            const std::uint64_t apart =
                differenceOf(swatches[i], kinds[nearestOf(kinds, swatches[i])]);
            if (apart < std::uint64_t(leastApart) || apart * apart * counts[i] <= worst) continue;
            worst = apart * apart * counts[i];
            next = swatches[i];
        }
        if (worst == 0) break;
        kinds.push_back(next);
    }
    return kinds;
}

}  // namespace

std::vector<Swatch> clustersOf(const std::vector<Swatch>& swatches,
                               const std::vector<std::size_t>& counts, std::size_t most,
                               int leastApart) {
    constexpr int rounds = 3;
    std::vector<Swatch> kinds = firstKinds(swatches, counts, most, leastApart);
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::array<std::uint64_t, 16>> sums(kinds.size());
        std::vector<std::uint64_t> totals(kinds.size());
        for (std::size_t i = 0; i < swatches.size(); ++i) {
            const std::size_t kind = nearestOf(kinds, swatches[i]);
            totals[kind] += counts[i];
            for (std::size_t channel = 0; channel < 16; ++channel)
                sums[kind][channel] += swatches[i][channel] * counts[i];
        }
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            for (std::size_t channel = 0; channel < 16 && totals[kind] > 0; ++channel)
                kinds[kind][channel] = std::uint8_t(sums[kind][channel] / totals[kind]);
    }
    return kinds;
}

std::size_t nearestOf(const std::vector<Swatch>& kinds, const Swatch& swatch) {
    return std::ranges::min_element(
               kinds, {}, [&](const Swatch& kind) { return differenceOf(kind, swatch); }) -
           kinds.begin();
}

}  // namespace tilewave
