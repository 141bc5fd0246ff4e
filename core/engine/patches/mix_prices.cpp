#include "core/engine/patches/mix_prices.h"

#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace tilewave {
namespace {

constexpr int shareBits = 20;
constexpr int fullLayerWeight = 20;  // of a picture in a layer that covers the map

}  // namespace

WantedMix::WantedMix(const Atlas& atlas, const RuleSet& rules) : itemsOf(rules.stateCount()) {
    const std::span<const Weight> weights = rules.weights();
    const auto total =
        std::max<std::int64_t>(1, std::accumulate(weights.begin(), weights.end(), std::int64_t(0)));
    std::map<std::pair<std::size_t, PictureId>, std::uint32_t> numbers;
    for (std::size_t state = 0; state < weights.size(); ++state) {
        atlas.example.forEachPicture(
            atlas.model.tileOf(stateAt(state)), [&](std::size_t layer, PictureId picture) {
                const auto [number, isNew] = numbers.try_emplace({layer, picture}, items.size());
                if (isNew) items.emplace_back();
                items[number->second].share += (std::int64_t(weights[state]) << shareBits) / total;
                items[number->second].states.push_back(stateAt(state));
                itemsOf[state].push_back(number->second);
            });
    }
    std::vector<std::int64_t> covered(atlas.example.data.layers.size(), 1);
    for (const auto& [key, number] : numbers) covered[key.first] += items[number].share;
    for (const auto& [key, number] : numbers)
        items[number].weight =
            int(fullLayerWeight *
                std::min(3.0, std::sqrt(double(1 << shareBits) / double(covered[key.first]))));
}

MixPrices::MixPrices(const WantedMix& wanted, std::size_t cells)
    : wanted_(wanted),
      cells_(std::int64_t(cells)),
      counts_(wanted.items.size()),
      prices_(counts_.size()) {
    // A price reaches the weight once the count is off by a quarter and two cells. A small area
    // cannot have the whole mix, so it is judged as if it were larger.
    for (const WantedMix::Item& item : wanted.items)
        slopes_.push_back((std::int64_t(item.weight) << 40) /
                          (item.share * (cells_ + 900) / 4 + (std::int64_t(2) << shareBits)));
}

/// How many more cells have the item than should, in units of 2^-20.
std::int64_t MixPrices::excessOf(std::size_t item) const {
    return (counts_[item] << shareBits) - wanted_.items[item].share * pricedFor_;
}

int MixPrices::priceAt(std::size_t item) const {
    const std::int64_t most = wanted_.items[item].weight;
    return int(
        std::clamp(excessOf(item) * slopes_[item] / (std::int64_t(1) << 40), -most, 3 * most));
}

int MixPrices::change(StateId from, StateId to) {
    if (from == to) return 0;
    int twice = 0;
    const auto count = [&](StateId state, int step) {
        if (state >= StateId::Error) return;
        filled_ += step;
        for (const std::uint32_t item : wanted_.itemsOf[index(state)]) {
            counts_[item] += step;
            const int before = std::exchange(prices_[item], priceAt(item));
            twice += step * (before + prices_[item]);
        }
    };
    count(from, -1);
    count(to, 1);
    return twice / 2;
}

void MixPrices::reprice() {
    if (pricedFor_ == filled_) return;
    pricedFor_ = filled_;
    for (std::size_t item = 0; item < prices_.size(); ++item) prices_[item] = priceAt(item);
}

StateId MixPrices::drawLacking(Random& random) const {
    std::vector<std::int64_t> sums(prices_.size());
    std::int64_t total = 0;
    for (std::size_t item = 0; item < sums.size(); ++item)
        sums[item] = total +=
            std::max<std::int64_t>(0, -excessOf(item)) * -std::min(0, prices_[item]);
    if (total == 0) return StateId::None;
    const auto drawn = std::int64_t(random.below(total));
    const std::vector<StateId>& states =
        wanted_.items[std::ranges::upper_bound(sums, drawn) - sums.begin()].states;
    return states[random.below(states.size())];
}

std::int64_t MixPrices::error() const {
    std::int64_t sum = 0;
    for (std::size_t item = 0; item < counts_.size(); ++item)
        sum += std::abs(excessOf(item)) * wanted_.items[item].weight;
    return sum >> shareBits;
}

}  // namespace tilewave
