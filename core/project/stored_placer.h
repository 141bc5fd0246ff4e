// A layer's placer as a project file holds it. Its tiles are numbered by a list of their own.
#pragma once

#include "core/project/stored_tilesets.h"

namespace tilewave {

std::string storedPlacerOf(const Project& project, const Layer& layer, TilesetWriter& tilesets);

/// Gives the placer to the layer that the field names. Throws InputError.
void readStoredPlacer(const JsonField& field, Project& project, TilesetReader& tilesets);

}  // namespace tilewave
