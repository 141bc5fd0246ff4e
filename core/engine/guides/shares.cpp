#include "core/engine/guides/shares.h"

#include <cmath>
#include <numeric>

namespace tilewave {

Shares normalised(Shares shares) {
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    if (total > 0)
        for (double& share : shares) share /= total;
    return shares;
}

TileNames::TileNames(const Model& model) {
    std::map<std::string_view, std::size_t> known;
    for (const Tile& tile : model.tiles) {
        const auto [entry, isNew] = known.try_emplace(tile.name, known.size());
        if (isNew) firstTiles.push_back(tileAt(nameOfTile.size()));
        nameOfTile.push_back(entry->second);
    }
}

Shares wantedShares(const Model& model, const std::map<std::string, double>& mix) {
    const TileNames names(model);
    Shares shares(names.firstTiles.size());
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i) {
        const std::size_t tile = index(model.tileOf(stateAt(i)));
        if (!mix.contains(model.tiles[tile].name) && tileAt(tile) != model.air)
            shares[names.nameOfTile[tile]] += model.rules.weights()[i];
    }
    shares = normalised(shares);
    double left = 100;
    for (const auto& [name, percent] : mix) left -= percent;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const auto given = mix.find(model.tiles[index(names.firstTiles[i])].name);
        shares[i] = given != mix.end() ? given->second : shares[i] * std::max(0.0, left);
    }
    if (model.air != TileId::None) shares[names.nameOfTile[index(model.air)]] = 0;
    return normalised(shares);
}

Shares reachedShares(const Model& model, const TileMap& map) {
    const TileNames names(model);
    std::vector<std::size_t> counts(model.tiles.size());
    for (const TileId tile : map.values())
        if (tile != TileId::None && tile != model.air) ++counts[index(tile)];
    Shares shares(names.firstTiles.size());
    for (std::size_t i = 0; i < counts.size(); ++i)
        shares[names.nameOfTile[i]] += double(counts[i]);
    return normalised(shares);
}

double distanceBetween(const Shares& a, const Shares& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
    return sum / 2;
}

}  // namespace tilewave
