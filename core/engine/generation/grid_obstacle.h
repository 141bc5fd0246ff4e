// What does not work on every grid. This is the one list of it.
#pragma once

#include "core/engine/goals/goal_type.h"
#include "core/engine/grid/quad_mesh.h"
#include "core/engine/map/guide_choice.h"

namespace tilewave {

enum class GridObstacle : std::uint8_t {
    None,
    Shape,       // the rules are for squares and the grid is of hexagons, or the like
    Patterns,    // patterns and patches need plain rows and columns
    OddWrap,     // staggered lines wrap only in even numbers
    Wrap,        // irregular quads never do
    Size,        // see maxIrregularSide
    Reflection,  // staggered diamonds and irregular quads have no mirror image
    // What an endless world cannot have.
    EndlessGrid,  // irregular quads, or wrapping
    EndlessGoal,
    EndlessThing,    // that is to be unique
    EndlessDrawing,  // an outline or a sketch
};

inline int longestSideOn(const Model& model) {
    return model.rules.turns().empty() ? maxSide : maxIrregularSide;
}

inline GridObstacle obstacleToEndless(const Settings& settings) {
    using enum GridObstacle;
    if (settings.topology.kind == GridKind::Irregular || settings.wrap.x || settings.wrap.y)
        return EndlessGrid;
    if (!settings.goals.empty()) return EndlessGoal;
    if (settings.hasUniqueThing()) return EndlessThing;
    return settings.outline.hasCells() || !settings.sketch.isBlank() ? EndlessDrawing : None;
}

inline GridObstacle obstacleOn(const Model& model, const Settings& settings) {
    using enum GridObstacle;
    const Topology& grid = settings.topology;
    const bool isIrregular = grid.kind == GridKind::Irregular;
    if (model.rules.shape() != grid.shape() || isIrregular == model.rules.turns().empty())
        return Shape;
    if (settings.world && obstacleToEndless(settings) != None) return obstacleToEndless(settings);
    if (grid.isPlain()) return None;
    if (model.window > 1 || needsExample(model, settings)) return Patterns;
    if (settings.lattice().wrap != settings.wrap) return isIrregular ? Wrap : OddWrap;
    if (std::max(settings.size.width, settings.size.height) > longestSideOn(model)) return Size;
    const bool reflects = std::ranges::any_of(
        settings.goals, [](const Goal& goal) { return goal.type == &reflectGoal; });
    return reflects && grid.kind != GridKind::Hex ? Reflection : None;
}

}  // namespace tilewave
