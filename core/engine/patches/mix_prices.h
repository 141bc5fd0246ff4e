// Steers part of a map towards the example's mix, layer by layer. Each picture has a price, which
// is above 0 while there is too much of it and below 0 while there is too little.
#pragma once

#include "core/engine/patches/patch_request.h"
#include "core/engine/random/random.h"

namespace tilewave {

/// What is wanted of every part of one map. An item is a picture in a layer.
struct WantedMix {
    WantedMix(const Atlas& atlas, const RuleSet& rules);

    struct Item {
        std::int64_t share = 0;  // of all cells, in units of 2^-20
        int weight = 0;  // the most that a lack of it pays; sparse layers count for more a cell
        std::vector<StateId> states{};
    };

    std::vector<Item> items;
    std::vector<std::vector<std::uint32_t>> itemsOf;  // by state
};

class MixPrices {
public:
    /// Starts with that many cells, none of which has a state. `wanted` must outlive this.
    MixPrices(const WantedMix& wanted, std::size_t cells);

    int priceOf(StateId state) const {
        int price = 0;
        if (state < StateId::Error)
            for (const std::uint32_t item : wanted_.itemsOf[index(state)]) price += prices_[item];
        return price;
    }

    /// Counts one cell's change, and returns what it costs. Either state may be None.
    int change(StateId from, StateId to);

    /// Brings the prices up to date once cells have gained their first states.
    void reprice();

    /// What the whole difference from the wanted mix costs.
    std::int64_t error() const;

    /// A state of which there is too little, the more likely the more is lacking; or None.
    StateId drawLacking(Random& random) const;

private:
    std::int64_t excessOf(std::size_t item) const;
    int priceAt(std::size_t item) const;

    const WantedMix& wanted_;
    std::int64_t cells_;
    std::int64_t filled_ = 0;
    std::int64_t pricedFor_ = 0;  // filled_, as it was at the last reprice()
    std::vector<std::int64_t> counts_;
    std::vector<std::int64_t> slopes_;
    std::vector<int> prices_;
};

}  // namespace tilewave
