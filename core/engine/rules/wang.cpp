#include "core/engine/rules/wang.h"

#include <map>

#include "core/engine/rules/orientation.h"

namespace tilewave {

WangId oriented(const WangId& id, int variant) {
    WangId laid{};
    for (int place = 0; place < 8; ++place) {
        const int turned = (place + 8 - 2 * turnsOf(variant)) % 8;
        laid[isMirrored(variant) ? (8 - turned) % 8 : turned] = id[place];
    }
    return laid;
}

RuleSet compileWang(const std::vector<WangId>& ids, const std::vector<double>& weights) {
    // The places along each side, by Direction, from the top or the left.
    constexpr std::array<std::array<int, 3>, 4> places = {
        {{1, 2, 3}, {7, 6, 5}, {5, 4, 3}, {7, 0, 1}}};
    const auto byColours = [&](Direction side) {
        const auto [a, b, c] = places[index(side)];
        std::map<std::array<std::uint8_t, 3>, std::vector<StateId>> states;
        for (std::size_t i = 0; i < ids.size(); ++i)
            states[{ids[i][a], ids[i][b], ids[i][c]}].push_back(stateAt(i));
        return states;
    };
    RuleSetBuilder builder(weights);
    for (const Direction side : {Direction::East, Direction::South}) {
        auto facing = byColours(opposite(side));
        for (const auto& [colours, states] : byColours(side))
            builder.allowAll(states, side, facing[colours]);
    }
    return builder.build();
}

}  // namespace tilewave
