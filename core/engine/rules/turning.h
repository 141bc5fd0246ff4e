// Rules for irregular quads. Those have no common north, so a tile must be known in every turn.
#pragma once

#include "core/engine/rules/model.h"

namespace tilewave {

/// The model's rules with RuleSet::turns(), found from the tiles' variants. Pairs that do not hold
/// in every turn are dropped. The model's states must be square tiles, and not patterns.
RuleSet withTurns(const Model& model);

}  // namespace tilewave
