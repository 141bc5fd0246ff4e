// Rules for terrains in order of height: neighbours differ by one rung at most.
#pragma once

#include "core/engine/rules/model.h"

namespace tilewave {

inline constexpr std::size_t maxTerrains = 32;

struct Rung {
    std::string name;
    double weight = 1;
    bool isWater = false;  // water comes before land

    bool operator==(const Rung&) const = default;
};

Model compileLadder(const std::vector<Rung>& rungs, CellShape shape = CellShape::Square);

}  // namespace tilewave
