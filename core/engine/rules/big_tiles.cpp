#include "core/engine/rules/big_tiles.h"

#include <algorithm>
#include <set>

#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

/// The big tile laid as that variant, if each part has it.
std::optional<BigTile> variantOf(const Model& model, const BigTile& big, int variant) {
    BigTile laid = oriented(big, variant);
    for (TileId& part : laid.values()) {
        if (part == TileId::None) continue;
        const Tile& own = model.tiles[index(part)];
        const auto found =
            std::ranges::find(model.tiles, Tile{own.name, compose(own.variant, variant)});
        if (found == model.tiles.end()) return std::nullopt;
        part = tileAt(found - model.tiles.begin());
    }
    return laid;
}

void keepOffEdge(Model& model, StateId state, Direction side) {
    RimPart& part = *std::ranges::find_if(model.rim, [&](const RimPart& each) {
        return each.towards == stepTowards(side) && each.beyond == StateId::None;
    });
    tilewave::erase(part.states, state);
}

void joinParts(Model& model, const BigTile& big, RuleSetBuilder& builder) {
    forEachPoint(big.extent(), [&](Point cell) {
        for (const Direction side : model.rules.directions()) {
            const Point next = cell + stepTowards(side);
            if (big.at(cell) == TileId::None || !big.extent().contains(next) ||
                big.at(next) == TileId::None)
                continue;
            const StateId state = stateAt(index(big.at(cell)));
            for (std::size_t other = 0; other < model.tiles.size(); ++other)
                builder.allow(state, side, stateAt(other), other == index(big.at(next)));
            keepOffEdge(model, state, side);
        }
    });
}

}  // namespace

bool canJoin(const Model& model, const BigTile& big) {
    std::set<std::string_view> names;
    for (const TileId part : big.values())
        if (part != TileId::None && !names.insert(model.tiles[index(part)].name).second)
            return false;
    return model.window == 1 && !model.rules.isHexagonal() && model.rules.turns().empty() &&
           names.size() > 1 && (model.is3d() || big.extent().depth == 1);
}

void join(Model& model, const BigTile& big) {
    StateSet all(model.rules.wordCount());
    for (std::size_t i = 0; i < model.tiles.size(); ++i) insert(all, stateAt(i));
    for (const Direction side : model.rules.directions())
        if (std::ranges::none_of(model.rim, [&](const RimPart& part) {
                return part.towards == stepTowards(side) && part.beyond == StateId::None;
            }))
            model.rim.push_back({stepTowards(side), all});

    RuleSetBuilder builder(model.rules);
    std::set<TileId> joined;
    for (int variant = 0; variant < orientationCount; ++variant) {
        const std::optional<BigTile> laid = variantOf(model, big, variant);
        if (!laid) continue;
        joinParts(model, *laid, builder);
        joined.insert(laid->values().begin(), laid->values().end());
    }
    for (const TileId part : big.values())
        for (std::size_t i = 0; part != TileId::None && i < model.tiles.size(); ++i)
            if (model.tiles[i].name == model.tiles[index(part)].name && !joined.contains(tileAt(i)))
                builder.setWeight(stateAt(i), 0);
    model.rules = builder.build();
}

}  // namespace tilewave
