// Where one can walk, as a source's tiles say.
#pragma once

#include "core/engine/goals/passages.h"
#include "core/sources/source.h"

namespace tilewave {

/// The name that stands for those tiles in a goal on the command line.
inline constexpr auto walkableName = "walkable";

/// The goal, about the walkable tiles. In order, that is what the tiles' collision properties,
/// shapes or layer leave free; the terrains that are not water, rock or the like; or what the
/// tiles' open sides join.
Goal aboutWalkable(Goal goal, const Source& source);

}  // namespace tilewave
