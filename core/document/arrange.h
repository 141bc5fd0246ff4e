// Changes to a project's tree of layers. A group always takes its contents along.
#pragma once

#include <functional>

#include "core/document/project.h"

namespace tilewave {

inline constexpr std::size_t mostLayers = 4096;
inline constexpr int deepestGroup = 200;

/// Puts the layer above another, or at the top of it if that is a group; with no other, at the
/// top of the map. The layer must have the map's size, and is numbered if its title is taken. A 3D
/// layer and flat ones cannot share a map, so whichever was there is set aside. Throws InputError
/// past the limit of layers.
void addLayer(Project& project, Layer layer, LayerId above = LayerId::None);
/// The layer and all that it holds, as a tree of their own.
std::vector<Layer> branchOf(Project project, LayerId id);

/// Puts such a tree above a layer, beside it. Throws InputError past the limit of layers.
void addBranch(Project& project, std::vector<Layer> branch, LayerId above);

/// Layers that were solved together with a removed one lose their rules.
void removeLayers(Project& project, const std::vector<LayerId>& ids);
/// Raising or lowering moves a layer one row, which may take it into or out of a group.
void raiseLayer(Project& project, LayerId id);
void lowerLayer(Project& project, LayerId id);
/// Moves the layers to just above the row, at that depth.
void moveLayers(Project& project, const std::vector<LayerId>& ids, std::size_t row, int depth);
/// Puts the layers in a new group, where the first of them was.
void groupLayers(Project& project, const std::vector<LayerId>& ids, const QString& name);
/// Removes the group, and keeps what it held.
void ungroup(Project& project, LayerId group);
/// Takes the generator from the layer and from those solved with it, which must have gids.
void dropRules(Project& project, LayerId id);

/// Makes `next` the map, and sets the present one aside.
void setAsideFor(Project& project, Project next);
/// The topmost layer that `suits`. If only a map that was set aside has one, that map changes
/// places with the present one. None if there is no such layer.
LayerId bringUp(Project& project, const std::function<bool(const Layer&)>& suits);
/// bringUp() for the layer that the solver should make a map in. Where the only rules are a Tiled
/// map's, they get a new map of their own. Throws InputError, naming `path`, if there are none.
LayerId requireGenerated(Project& project, const QString& path);
/// Adds the layers of a map that was set aside on top of the present ones. The map grows to hold
/// both, and land loses the water that would cover them. Throws InputError if they cannot share a
/// grid.
void mergeSetAside(Project& project, LayerId member);

}  // namespace tilewave
