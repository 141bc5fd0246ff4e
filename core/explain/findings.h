// A diagnosis, a hole and the origin of a pair, in words.
#pragma once

#include "core/document/generator.h"
#include "core/engine/generation/missing_tile.h"
#include "core/engine/rules/diagnosis.h"

namespace tilewave {

struct Finding {
    QString kind;  // "no-partner", "edge-only" or "groups"; never translated
    QString text;
    std::vector<StateId> states;
    std::optional<Direction> side{};
};

/// Throws Cancelled.
std::vector<Finding> findingsOn(const Model& model, const Job& job);

QString describe(const MissingTile& missing, const Model& model);

/// A few words on why the pair is allowed, or is not. Empty if nothing ever allowed it.
QString originOf(const Generator& generator, StateId state, Direction side, StateId other);

/// The source's own labels, or else a number that the sides which may meet have in common.
std::vector<SideLabels> labelsOf(const Generator& generator);

}  // namespace tilewave
