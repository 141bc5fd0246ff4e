// Which tiles a goal is about, and through which of their sides a path can pass.
#pragma once

#include "core/engine/map/goal.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// A bit for each Direction in which the tile is open. It is 0 for a tile that is not the goal's.
using Passage = std::uint16_t;

constexpr Passage bitOf(Direction side) {
    return Passage(1U << index(side));
}

inline constexpr Passage allSides = 0xFF;

/// One Passage for each tile. The rules alone say which sides a road leaves by: those on which no
/// plain ground fits, but for those by which a river leaves a bridge. Under patterns, tiles are
/// open on all sides.
std::vector<Passage> passagesOf(const Model& model, const Goal& goal);

}  // namespace tilewave
