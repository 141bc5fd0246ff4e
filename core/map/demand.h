// What the settings ask of one cell. A pin outranks a stroke, then come the border and the outline.
#pragma once

#include "core/map/settings.h"
#include "core/rules/model.h"

namespace tilewave {

struct Demand {
    enum class Kind : std::uint8_t { Pin, Border, Land, Water, Terrain };

    Kind kind = Kind::Pin;
    Pin pin{};  // for the first two kinds
    Point cell{};
    std::uint8_t places = 0;  // these two are for a terrain; see TerrainStroke
    std::uint8_t colour = 0;

    bool isMetBy(const Model& model, TileId tile) const;
    bool operator==(const Demand&) const = default;
};

bool hasDemands(const Settings& settings);

/// Where two borders meet, north and south take the corner.
std::optional<Demand> demandAt(const Settings& settings, Point cell);

/// Land where the region is, and water elsewhere.
Layer<Shore> outlineOf(const Region& land);

}  // namespace tilewave
