// Goals and shares in words.
#pragma once

#include <QStringList>

#include "core/engine/goals/goal_check.h"
#include "core/engine/guides/shares.h"

namespace tilewave {

/// The goal in words, such as "sand, grass: one piece".
QString describe(const Goal& goal, const Model& model);

/// What a check of the goal found, such as "pieces: 3".
QString describe(const GoalCheck& check, const Goal& goal);

/// As options and files spell them.
QStringList choicesOf(const GoalType& type);

/// Says that the goal could not be met, and what to try.
QString describeUnmet(const Goal& goal, const Model& model, bool isProved);

/// A share from 0 to 1 as a percentage, such as "12.5%".
QString percentText(double share);

/// One sentence on how far the map is from the shares.
QString describeDistance(const Shares& reached, const Shares& wanted, bool hasMix);

}  // namespace tilewave
