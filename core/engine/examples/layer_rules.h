// The rules that go with patches. Two tiles fit if their pictures do in every layer. Two pictures
// fit if the example has them side by side, or if they can stand in for such a pair: a|y, x|y and
// x|b give a|b, which is how one variant of a ground takes the place of another. A piece of a
// thing must also be carried on by a piece that carried it on in the example, in any layer.
#pragma once

#include "core/engine/examples/example.h"
#include "core/engine/rules/rule_set.h"

namespace tilewave {

enum class StandIns : bool { Refused, Allowed };

/// State i is tile i, and its weight is its count in the example. Throws Cancelled.
RuleSet layerRulesOf(const Example& example, StandIns standIns, const Job& job);

}  // namespace tilewave
