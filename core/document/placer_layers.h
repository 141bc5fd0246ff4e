// Moves a placer's tiles and objects into and out of the map's layers.
#pragma once

#include "core/document/layer_placer.h"
#include "core/document/project.h"

namespace tilewave {

/// A layer's placer, once what it placed has been taken out of the map.
struct TakenUp {
    Placer placer;        // with its layer's name and the hand work
    PlacerResult intact;  // what it had placed, less what a person has since changed
    std::vector<PlacedObject> handObjects{};
};

/// Takes the tiles out; the objects stay until putDown(). A copy that a person has erased in part,
/// or stamped another over, goes whole. One that they have only altered becomes hand work.
TakenUp takeUp(Project& project, LayerId id);

/// Writes the result's tiles and objects, and gives the layer its placer with that result. Throws
/// InputError.
void putDown(Project& project, LayerId id, LayerPlacer placer, const PlacerResult& byHand,
             const PlacerResult& result);

/// The layers that its tiles go to, by PlacedTile::layer. One that is gone is None.
std::vector<LayerId> tileLayersOf(const Project& project, LayerId id, const LayerPlacer& placer);

/// The middle of an object, in objectUnits from `origin`, which is in its layer's pixels.
Point middleOf(const MapObject& object, const Scene& scene, QPointF origin);

}  // namespace tilewave
