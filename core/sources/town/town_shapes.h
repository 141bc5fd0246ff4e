// The shapes of the built-in town.
#pragma once

#include <string_view>

#include "core/sources/town/module_builder.h"

namespace tilewave::town {

inline constexpr float storey = 0.7F;

/// A letter for each side, anticlockwise from the south: '.' a wall, 'd' a door, 'j' more of the
/// house, 'k' open ground, 's' a street, 'v' a street's verge, 'w' the walk on top of the town
/// wall, 't' where steps meet a house, '~' water, and 'l' water that meets land.
using Plan = std::string_view;

struct Style {
    const char* name;
    QRgb wall;
    QRgb trim;
    QRgb roof;
    QRgb shutters;
};

// Houses and towers.
void groundFloor(ModuleBuilder& builder, Plan plan, const Style& style);
/// A ground floor that a street passes through, from south to north.
void archway(ModuleBuilder& builder, Plan plan, const Style& style);
void upperFloor(ModuleBuilder& builder, Plan plan, const Style& style);
void towerFloor(ModuleBuilder& builder, Plan plan, const Style& style);
void gabledRoof(ModuleBuilder& builder, Plan plan, const Style& style);
void spire(ModuleBuilder& builder, Plan plan, const Style& style);
void battlements(ModuleBuilder& builder, Plan plan, const Style& style);

/// A flat roof with a parapet, which is open to the south.
void terrace(ModuleBuilder& builder, Plan plan, const Style& style);

// What holds up a storey that has none under it.
void piers(ModuleBuilder& builder, Plan plan);
void pavedPiers(ModuleBuilder& builder, Plan plan);

// Water.
void water(ModuleBuilder& builder, Plan plan);
void boat(ModuleBuilder& builder, Plan plan);
void piersInWater(ModuleBuilder& builder, Plan plan);
/// Steps down to the water from the south.
void landing(ModuleBuilder& builder, Plan plan);
/// It carries a street from south to north.
void bridge(ModuleBuilder& builder, Plan plan);

// Open ground, streets and the town wall.
void lawn(ModuleBuilder& builder, Plan plan);
void street(ModuleBuilder& builder, Plan plan);
void oak(ModuleBuilder& builder, Plan plan);
void pines(ModuleBuilder& builder, Plan plan);
void garden(ModuleBuilder& builder, Plan plan);
void fountain(ModuleBuilder& builder, Plan plan);
void market(ModuleBuilder& builder, Plan plan);
void townWall(ModuleBuilder& builder, Plan plan);
void gate(ModuleBuilder& builder, Plan plan);
/// Stairs that climb southwards to the top of the town wall.
void stairs(ModuleBuilder& builder, Plan plan);

/// A block from west to east, with a round arch through it.
void addArch(ModuleBuilder& builder, float halfDepth, float top, QRgb colour);

/// Calls `build`, turned to each side that has one of the letters.
void onSides(ModuleBuilder& builder, Plan plan, std::string_view letters,
             const std::function<void()>& build);

}  // namespace tilewave::town
