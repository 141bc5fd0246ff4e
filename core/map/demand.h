// What the settings ask of one cell. A pin outranks the border, which outranks the outline.
#pragma once

#include "core/map/settings.h"
#include "core/rules/model.h"

namespace tilewave {

struct Demand {
    enum class Kind : std::uint8_t { Pin, Border, Land, Water };

    Kind kind = Kind::Pin;
    Pin pin{};  // for the first two kinds
    Point cell{};

    bool isMetBy(const Model& model, TileId tile) const;
    bool operator==(const Demand&) const = default;
};

bool hasDemands(const Settings& settings);

/// Where two borders meet, north and south take the corner.
std::optional<Demand> demandAt(const Settings& settings, Point cell);

/// Land where the region is, and water elsewhere.
Layer<Shore> outlineOf(const Region& land);

}  // namespace tilewave
