#include "core/engine/guides/mix_table.h"

#include <cmath>

#include "core/engine/guides/heights.h"
#include "core/engine/guides/terrain_tree.h"
#include "core/engine/map/guide_choice.h"

namespace tilewave {
namespace {

/// A ladder's mix, with the shape's own share of water unless the settings give one.
std::map<std::string, double> mixForShape(const Model& model, const Settings& settings) {
    const auto water = std::span(model.tiles).first(model.waterRungs);
    std::map<std::string, double> mix = settings.mix;
    if (settings.shape == LandShape::Auto || !model.terrain ||
        std::ranges::any_of(water, [&](const Tile& tile) { return mix.contains(tile.name); }))
        return mix;
    double left = 100;
    for (const auto& [name, percent] : mix) left -= percent;
    for (const Tile& tile : water)
        mix[tile.name] = std::max(0.0, left) * lowShareOf(settings.shape) / double(water.size());
    return mix;
}

}  // namespace

MixTable::MixTable(const Model& model, const Settings& settings, bool isOfTiles) : model_(model) {
    if (!isOfTiles && mixesColours(model, settings)) listColours(settings);
    if (isByColour()) return;
    tiles = TileNames(model).firstTiles;
    for (const TileId tile : tiles) names.push_back(model.tiles[index(tile)].name);
    wanted = wantedShares(model, mixForShape(model, settings));
}

void MixTable::listColours(const Settings& settings) {
    const std::span<const int> places = placesOf(kindOfColours(model_));
    for (std::size_t colour = 0; colour < model_.colourNames.size(); ++colour) {
        const auto hasIt = [&](const WangId& id) {
            return std::ranges::any_of(places, [&](int place) { return id[place] == colour; });
        };
        if (std::ranges::none_of(model_.wangIds, hasIt)) continue;
        colours_.push_back(Colour(colour));
        names.push_back(model_.colourNames[colour]);
        tiles.push_back(tileShowing(model_, Colour(colour)));
    }
    if (guideInUse(model_, settings) == GuideKind::Landscape) {
        const TerrainTree tree(model_, settings);
        for (const Colour colour : colours_) wanted.push_back(tree.wanted[colour]);
    } else {
        wanted = usual();
    }

    // What the mix gives is wanted, even of a terrain that the landscape cannot reach.
    double left = 100;
    for (const auto& [name, percent] : settings.mix) left -= percent;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (settings.mix.contains(names[i])) wanted[i] = 0;
    wanted = normalised(wanted);
    for (std::size_t i = 0; i < names.size(); ++i)
        wanted[i] = settings.mix.contains(names[i]) ? settings.mix.at(names[i])
                                                    : wanted[i] * std::max(0.0, left);
    wanted = normalised(wanted);
}

Shares MixTable::sharesOf(const std::vector<double>& tileAmounts) const {
    std::vector<double> amounts(model_.colourNames.size());
    const std::span<const int> places = placesOf(kindOfColours(model_));
    for (std::size_t tile = 0; tile < tileAmounts.size(); ++tile)
        for (const int place : places) amounts[model_.wangIds[tile][place]] += tileAmounts[tile];
    Shares shares;
    for (const Colour colour : colours_) shares.push_back(amounts[colour]);
    return normalised(shares);
}

Shares MixTable::reachedIn(const TileMap& map) const {
    if (!isByColour()) return reachedShares(model_, map);
    std::vector<double> counts(model_.tiles.size());
    for (const TileId tile : map.values())
        if (tile != TileId::None) ++counts[index(tile)];
    return sharesOf(counts);
}

Shares MixTable::usual() const {
    const std::span<const Weight> weights = model_.rules.weights();
    return isByColour() ? sharesOf({weights.begin(), weights.end()}) : wantedShares(model_, {});
}

RuleSet MixTable::rulesWith(const Shares& factors) const {
    const TileNames tileNames(model_);
    const std::span<const int> places = placesOf(kindOfColours(model_));
    std::vector<double> weights(model_.rules.weights().begin(), model_.rules.weights().end());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (!isByColour())
            weights[i] *= factors[tileNames.nameOfTile[index(model_.tileOf(stateAt(i)))]];
        for (std::size_t place = 0; isByColour() && place < places.size(); ++place) {
            const auto name =
                std::ranges::find(colours_, model_.wangIds[i][places[place]]) - colours_.begin();
            weights[i] *= std::sqrt(std::sqrt(factors[name]));
        }
    }
    return model_.rules.withWeights(weights);
}

}  // namespace tilewave
