// The shapes of the built-in town.
#pragma once

#include <string_view>

#include "core/io/town/mason.h"

namespace tilewave::town {

inline constexpr float storey = 0.7F;

/// A letter for each side, anticlockwise from the south: '.' a wall, 'd' a door, 'j' more of the
/// house, 'k' open ground, 's' a street, 'v' a street's verge, and 'w' the walk on top of the town
/// wall.
using Plan = std::string_view;

struct Style {
    const char* name;
    QRgb wall;
    QRgb trim;
    QRgb roof;
    QRgb shutters;
};

// Houses and towers.
void groundFloor(Mason& mason, Plan plan, const Style& style);
/// A ground floor that a street passes through, from south to north.
void archway(Mason& mason, Plan plan, const Style& style);
void upperFloor(Mason& mason, Plan plan, const Style& style);
void towerFloor(Mason& mason, Plan plan, const Style& style);
void gabledRoof(Mason& mason, Plan plan, const Style& style);
void spire(Mason& mason, Plan plan, const Style& style);
void battlements(Mason& mason, Plan plan, const Style& style);

// What lies between them.
void lawn(Mason& mason, Plan plan);
void street(Mason& mason, Plan plan);
void oak(Mason& mason, Plan plan);
void pines(Mason& mason, Plan plan);
void garden(Mason& mason, Plan plan);
void fountain(Mason& mason, Plan plan);
void market(Mason& mason, Plan plan);
void townWall(Mason& mason, Plan plan);
void gate(Mason& mason, Plan plan);
/// They climb to the south.
void stairs(Mason& mason, Plan plan);

/// A block from west to east, with a round arch through it.
void addArch(Mason& mason, float halfDepth, float top, QRgb colour);

/// Calls `build`, turned to each side that has one of the letters.
void onSides(Mason& mason, Plan plan, std::string_view letters, const std::function<void()>& build);

}  // namespace tilewave::town
