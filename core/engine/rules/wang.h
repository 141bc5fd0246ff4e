// Rules from a Wang set: tiles fit where their colours agree along the whole side.
#pragma once

#include "core/engine/rules/rule_set.h"

namespace tilewave {

/// A tile's colours at the places of the compass, clockwise from the north. 0 is no colour.
using WangId = std::array<std::uint8_t, 8>;

/// A hexagon's colours: for each side in clockwiseSidesOf(), the corner before it and then its own.
using HexWangId = std::array<std::uint8_t, 12>;

WangId oriented(const WangId& id, int variant);

RuleSet compileWang(const std::vector<WangId>& ids, const std::vector<double>& weights);

RuleSet compileWang(const std::vector<HexWangId>& ids, const std::vector<double>& weights,
                    CellShape shape);

}  // namespace tilewave
