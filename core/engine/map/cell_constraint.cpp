#include "core/engine/map/cell_constraint.h"

#include <ranges>

namespace tilewave {

bool CellConstraint::isMetBy(const Model& model, TileId tile) const {
    if (kind == Kind::Terrain) {
        for (unsigned place = 0; place < 8; ++place)
            if ((places >> place & 1U) != 0 && model.wangIds[index(tile)][place] != colour)
                return false;
        return true;
    }
    if (kind == Kind::Land || kind == Kind::Water)
        return (index(tile) < model.waterRungs) == (kind == Kind::Water);
    return pin.anyVariant ? model.tiles[index(tile)].name == model.tiles[index(pin.tile)].name
                          : tile == pin.tile;
}

bool hasCellConstraints(const Settings& settings) {
    return settings.border != Settings().border || settings.outline.hasCells() ||
           !settings.pins.isBlank();
}

std::optional<CellConstraint> constraintAt(const Settings& settings, Point cell) {
    if (const Pin pin = settings.pins.at(cell))
        return CellConstraint{CellConstraint::Kind::Pin, pin, cell};
    if (const auto& stroke = settings.stroke; stroke && stroke->places.at(cell) != 0)
        return CellConstraint{
            CellConstraint::Kind::Terrain, {}, cell, stroke->places.at(cell), stroke->colour};
    for (const Direction side : allDirections | std::views::reverse) {
        const Pin pin = settings.border[index(side)];
        if (pin && cell[axisOf(side)] == (isForward(side) ? settings.size[axisOf(side)] - 1 : 0))
            return CellConstraint{CellConstraint::Kind::Border, pin, cell};
    }
    const Shore shore = settings.shoreAt(cell);
    if (shore == Shore::Any) return std::nullopt;
    return CellConstraint{
        shore == Shore::Land ? CellConstraint::Kind::Land : CellConstraint::Kind::Water, {}, cell};
}

ChunkedGrid<Shore> outlineOf(const Region& land) {
    Grid<Shore> shores(land.extent(), Shore::Water);
    land.forEachSet([&](Point point, bool) { shores.at(point) = Shore::Land; });
    return ChunkedGrid<Shore>(shores);
}

}  // namespace tilewave
