// A layer's placer, with what ties it to the map. What it places goes into the layers as ordinary
// cells and objects. Its result says which those are, so all else in them is hand work, and stays.
#pragma once

#include "core/document/layer.h"
#include "core/engine/design/placer.h"

namespace tilewave {

struct LayerPlacer {
    Placer placer{};
    TilesetList tilesets{};  // its tile numbers are gids of these

    /// By piece: an object for each of Piece::objects, to be copied.
    std::vector<MapObjects> objects{};

    /// For pieces of several layers: where PlacedTile::layer 1, 2 and so on go. 0 is the placer's
    /// own.
    std::vector<LayerId> upperLayers{};
    LayerId objectLayer = LayerId::None;  // for the objects of pieces

    /// An object that it has made, and where it put the object's middle.
    struct MadeObject {
        int id = 0;
        Point at{};

        bool operator==(const MadeObject&) const = default;
    };

    PlacerResult result{};
    std::vector<MadeObject> madeObjects{};
    Redo due = Redo::All;

    bool operator==(const LayerPlacer&) const = default;

    template <typename Rule>
    const Rule* rule() const {
        return std::get_if<Rule>(&placer.rule);
    }

    /// Follows the map's cells when those move.
    void moveBy(Point shift) {
        result.moveBy(shift);
        for (MadeObject& object : madeObjects)
            object.at = object.at + Point{shift.x * objectUnits, shift.y * objectUnits};
        if (auto* roads = std::get_if<Roads>(&placer.rule))
            for (Route& route : roads->routes) route = {route.from + shift, route.to + shift};
    }
};

}  // namespace tilewave
