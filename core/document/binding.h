// Gives layers their rules. On layers of gids that means working out which gids each of the rules'
// tiles stands for: Tiled's tiles are matched by their tilesets, and any others by their pixels.
#pragma once

#include "core/document/project.h"

namespace tilewave {

/// The layers of gids that rules suit: those that have the names of the example's layers, or else
/// one. That is `preferred` if it uses the rules' tiles, or the lowest unlocked layer that does.
std::vector<LayerId> layersSuiting(const Project& project, const Source& source,
                                   LayerId preferred = LayerId::None);

/// Makes the generator that of the layers, in the order of the rules' own layers. Their cells stay,
/// and become its drawn map. The Tiled map gains any tileset that the rules need. Throws
/// InputError if the rules do not suit the layers, and Cancelled.
void bindRules(Project& project, const std::vector<LayerId>& layers, Generator generator,
               const Job& job);
/// As bindRules(), for a generator that the layers had before their file was read again. It is kept
/// even if it no longer suits them, and its Binding then has the reason.
void rebindRules(Project& project, const std::vector<LayerId>& layers, Generator generator,
                 const Job& job);

/// Brings the map of a layer's generator up to date with gids that were changed by hand in those
/// cells. The cells lose their pins, and the map counts as drawn.
void followGids(Project& project, LayerId id, const Region& cells);

/// A new map of that size for the solver to fill, with the tilesets and the layers of rules that
/// were learned from a Tiled map. Throws InputError and Cancelled.
Project tiledMapFor(Generator rules, Extent size, const Job& job);

/// Gives a layer other rules. Its pins, mix and goals follow their tiles, and so do its rule edits
/// unless others are given. Land and groups cannot have rules, so a new layer is added above them.
/// Throws InputError and Cancelled.
Project withRules(Project project, LayerId id, Source source, const Job& job,
                  const std::optional<RuleEdits>& edits = {});

/// A layer that the solver is to fill, of the project's size unless it or the project is 3D. Throws
/// InputError if that is too large for the rules.
Layer generatedLayerFor(const Project& project, Generator generator);
/// Adds a layer with no tiles in it, as addLayer() does. In a Tiled map it is a layer of gids,
/// which gets the rules only if they suit it. Throws InputError and Cancelled.
Project withEmptyLayer(Project project, Layer layer, Generator rules, LayerId above,
                       const Job& job);

}  // namespace tilewave
