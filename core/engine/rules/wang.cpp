#include "core/engine/rules/wang.h"

#include <map>

#include "core/engine/rules/orientation.h"

namespace tilewave {

namespace {

using SidePlaces = std::array<int, 3>;

/// Lets two tiles meet at that side if the first has, at its `own` places, the colours that the
/// second has at `facing`.
template <typename Id>
void allowAlike(RuleSetBuilder& builder, const std::vector<Id>& ids, Direction side, SidePlaces own,
                SidePlaces facing) {
    const auto byColours = [&](SidePlaces places) {
        const auto [a, b, c] = places;
        std::map<std::array<std::uint8_t, 3>, std::vector<StateId>> states;
        for (std::size_t i = 0; i < ids.size(); ++i)
            states[{ids[i][a], ids[i][b], ids[i][c]}].push_back(stateAt(i));
        return states;
    };
    auto others = byColours(facing);
    for (const auto& [colours, states] : byColours(own))
        builder.allowAll(states, side, others[colours]);
}

}  // namespace

WangId oriented(const WangId& id, int variant) {
    WangId laid{};
    for (int place = 0; place < 8; ++place) {
        const int turned = (place + 8 - 2 * turnsOf(variant)) % 8;
        laid[isMirrored(variant) ? (8 - turned) % 8 : turned] = id[place];
    }
    return laid;
}

RuleSet compileWang(const std::vector<WangId>& ids, const std::vector<double>& weights) {
    RuleSetBuilder builder(weights);
    allowAlike(builder, ids, Direction::East, {1, 2, 3}, {7, 6, 5});
    allowAlike(builder, ids, Direction::South, {5, 4, 3}, {7, 0, 1});
    return builder.build();
}

RuleSet compileWang(const std::vector<HexWangId>& ids, const std::vector<double>& weights,
                    CellShape shape) {
    RuleSetBuilder builder(weights, shape);
    for (const int first : {0, 2, 4})
        allowAlike(builder, ids, clockwiseSidesOf(shape)[first / 2], {first, first + 1, first + 2},
                   {(first + 8) % 12, first + 7, first + 6});
    return builder.build();
}

}  // namespace tilewave
