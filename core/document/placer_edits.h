// Adds layers that have placers, and edits their routes. These throw InputError.
#pragma once

#include "core/document/layer_placer.h"
#include "core/document/project.h"

namespace tilewave {

/// Adds an empty layer with a placer of that rule, as addLayer() does. A rule of roads that names
/// no ground gets the commonest walkable terrain. The map gains the tilesets of its rules.
LayerId addPlacerLayer(Project& project, const QString& name, PlacerRule rule,
                       LayerId above = LayerId::None);

/// The layer that a new one with that rule should go above, or None for the top. Roads go over the
/// ground and over pieces with doors, so that other pieces make way for them.
LayerId usualPlaceOf(const PlacerRule& rule, const Project& project);

bool hasDoors(const Layer& layer);

/// Removes the route that ends nearest to the cell.
void removeRouteNear(Roads& roads, Point cell);

}  // namespace tilewave
