// A replay in plain sentences. Each is true of the wave as the replay has it.
#pragma once

#include "core/engine/replay/inspection.h"
#include "core/explain/lessons/sentence.h"

namespace tilewave {

/// Describes the step of size `stride` that ends at the replay's position.
Sentence narrate(const Model& model, const Replay& replay, Stride stride);

/// As narrate(), and goes on to say what else decided the step: a tie, or a guide.
Sentence narrateInFull(const Model& model, const Replay& replay, Stride stride);

/// The cell that those sentences are about, if they are about one.
std::optional<Cell> subjectOf(const Replay& replay);

/// A numbered sentence for each of the first steps of a proof.
std::vector<Sentence> narrate(const Model& model, const Replay& replay,
                              const std::vector<Cause>& proof);

/// "(4, 2)"
QString labelOf(const Replay& replay, Cell cell);

/// Such as "1.52".
QString bitsText(double entropy);

/// Such as "3 × 2.5 × 2.5 = 18.75".
QString arithmeticOf(const Odds& odds, const Problem& problem);

}  // namespace tilewave
