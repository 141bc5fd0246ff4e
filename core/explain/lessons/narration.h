// A replay in plain sentences. Each is true of the wave as the replay has it.
#pragma once

#include <QString>

#include "core/engine/replay/inspection.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// Describes the step of size `stride` that ends at the replay's position.
QString narrate(const Model& model, const Replay& replay, Stride stride);

QString narrate(const Model& model, const Replay& replay, const Cause& cause);

/// Such as "3 × 2.5 × 2.5 = 18.75".
QString arithmeticOf(const Odds& odds, const Problem& problem);

}  // namespace tilewave
