// The colours of a model's Wang tiles, as named terrains.
#pragma once

#include <optional>

#include "core/engine/autotile/mask.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// A position in Model::colourNames.
using Colour = std::uint8_t;

/// Whether the tiles have colours at their corners, their sides or both.
MaskKind kindOfColours(const Model& model);

/// The positions in a WangId that a set of that kind uses.
std::span<const int> placesOf(MaskKind kind);

std::optional<Colour> colourNamed(const Model& model, std::string_view name);

/// The likeliest of the tiles that have the most of the colour, or None if none has any.
TileId tileShowing(const Model& model, Colour colour);

/// By colour: the weight of the tiles that have no other, and so can cover an area with it.
std::vector<double> fillWeightsOf(const Model& model);

/// Whether at least two colours can cover areas. A set of sides, which draws lines, has no areas.
bool hasAreas(const Model& model);

/// Whether the name has a word for water in it, such as "Deep Sea".
bool soundsLikeWater(std::string_view name);
/// Whether the name has a word for something that cannot be walked on.
bool soundsSolid(std::string_view name);

}  // namespace tilewave
