// Puts into words a rule set's problems, a missing tile, and where a pair came from.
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
    /// A state that would mend it, were it allowed on that side.
    StateId partner = StateId::None;
};

/// Diagnoses the model's rules, and returns each problem. Throws Cancelled.
std::vector<Finding> findingsOn(const Model& model, const Job& job);
/// The same for a map: on one floor, tops and bottoms do not matter, and a module's face that
/// nothing fits is given the likeliest partner.
std::vector<Finding> findingsOn(const Generator& generator, const Job& job);

QString describe(const MissingTile& missing, const Model& model);

/// A few words on why the pair is allowed, or is not. Empty if nothing ever allowed it.
QString originOf(const Generator& generator, StateId state, Direction side, StateId other);

/// Each state's side labels: the source's own, or else numbers that matching sides share.
std::vector<SideLabels> labelsOf(const Generator& generator);

}  // namespace tilewave
