// What a map's mix is made of, and how much of each is wanted. Those are the terrains of a Wang
// set, counted by corners and sides, or else the tiles' names.
#pragma once

#include "core/engine/guides/shares.h"

namespace tilewave {

class MixTable {
public:
    /// The model must outlive this. With `isOfTiles`, terrains are not looked at.
    MixTable(const Model& model, const Settings& settings, bool isOfTiles = false);

    std::vector<std::string> names;
    std::vector<TileId> tiles;  // one that shows each
    Shares wanted;

    bool isByColour() const { return !colours_.empty(); }
    Shares reachedIn(const TileMap& map) const;

    /// The shares that the weights alone ask for.
    Shares usual() const;

    /// The rules with each tile's weight multiplied by the factors of what it shows.
    RuleSet rulesWith(const Shares& factors) const;

private:
    void listColours(const Settings& settings);
    Shares sharesOf(const std::vector<double>& tileAmounts) const;

    const Model& model_;
    std::vector<std::uint8_t> colours_;  // of each name
};

}  // namespace tilewave
