#include "core/engine/rules/built_in.h"

namespace tilewave {
namespace {

enum StrategyRung : std::uint8_t { Ocean, Sea, Lowland, Hills, Mountains };

/// `sides` has a character for each side, clockwise: r for a road, i and o where a river flows in
/// and out, and a dot for any other.
RungTile strategyTile(const char* name, StrategyRung rung, double weight,
                      std::string_view sides = "......") {
    RungTile tile{{name, {}, weight}, rung};
    for (const char side : sides)
        tile.labels.push_back(side == 'i' ? "io" : side == 'o' ? "oi" : std::string(1, side));
    return tile;
}

}  // namespace

// A weight counts for each turn. The tiles that end a river or a road have slight ones, so that
// they come only where one arrives: there the landscape favours them over carrying on.
std::vector<RungTile> strategyTiles() {
    return {strategyTile("ocean", Ocean, 160),
            strategyTile("sea", Sea, 130),
            strategyTile("river-mouth", Sea, 0.002, "i....."),
            strategyTile("harbour", Sea, 0.002, "r....."),
            strategyTile("plain", Lowland, 240),
            strategyTile("wood", Lowland, 190),
            strategyTile("field", Lowland, 95),
            strategyTile("road", Lowland, 8, "r..r.."),
            strategyTile("road-bend", Lowland, 3.5, "r.r..."),
            strategyTile("fork", Lowland, 1.2, "r.r.r."),
            strategyTile("village", Lowland, 2.5, "r....."),
            strategyTile("town", Lowland, 0.7, "r.r..."),
            strategyTile("castle", Lowland, 0.3, "r.r.r."),
            strategyTile("river", Lowland, 0.2, "i..o.."),
            strategyTile("river-left", Lowland, 0.1, "i.o..."),
            strategyTile("river-right", Lowland, 0.1, "i...o."),
            strategyTile("confluence", Lowland, 0.01, "i.i.o."),
            strategyTile("bridge", Lowland, 0.05, "ir.or."),
            strategyTile("ford", Lowland, 0.05, "i.ro.r"),
            strategyTile("lake", Lowland, 0.00002, "i....."),
            strategyTile("hills", Hills, 75),
            strategyTile("pines", Hills, 45),
            strategyTile("spring", Hills, 1.5, "o....."),
            strategyTile("brook", Hills, 0.1, "i..o.."),
            strategyTile("brook-left", Hills, 0.03, "i.o..."),
            strategyTile("brook-right", Hills, 0.03, "i...o."),
            strategyTile("mine", Hills, 0.05, "r....."),
            strategyTile("mountain", Mountains, 50)};
}

}  // namespace tilewave
