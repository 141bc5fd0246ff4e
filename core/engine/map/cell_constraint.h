// What the settings ask of one cell. A pin outranks painted terrain and a town's shape, then come
// the border and the outline.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"

namespace tilewave {

struct CellConstraint {
    enum class Kind : std::uint8_t { Pin, Border, Land, Water, Terrain, Massing };

    Kind kind = Kind::Pin;
    Pin pin{};  // for Pin and Border
    Point cell{};
    std::uint8_t places = 0;  // with `colours`, for Terrain; see TerrainStroke
    WangId colours{};
    Mass mass = Mass::Any;  // for Massing

    bool isMetBy(const Model& model, TileId tile) const;
    bool operator==(const CellConstraint&) const = default;
};

bool hasCellConstraints(const Settings& settings);

/// Adds a stroke to the others, which lose the places that it has.
void addStroke(std::vector<TerrainStroke>& strokes, const TerrainStroke& stroke);
/// Forgets what was painted in the cells.
void eraseStrokes(std::vector<TerrainStroke>& strokes, const Region& cells);

/// Where two borders meet, north and south take the corner.
std::optional<CellConstraint> constraintAt(const Settings& settings, Point cell);

/// Land where the region is, and water elsewhere.
ChunkedGrid<Shore> outlineOf(const Region& land);

}  // namespace tilewave
