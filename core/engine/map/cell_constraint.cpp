#include "core/engine/map/cell_constraint.h"

#include <ranges>

namespace tilewave {

bool CellConstraint::isMetBy(const Model& model, TileId tile) const {
    if (kind == Kind::Massing) return model.masses.empty() || model.masses[index(tile)] == mass;
    if (kind == Kind::Terrain) {
        for (unsigned place = 0; place < 8; ++place)
            if ((places >> place & 1U) != 0 && model.wangIds[index(tile)][place] != colours[place])
                return false;
        return true;
    }
    // A Wang set's coast runs through its tiles, so its outline is left to the landscape.
    if (kind == Kind::Land || kind == Kind::Water)
        return !model.terrain || (index(tile) < model.waterRungs) == (kind == Kind::Water);
    return pin.anyVariant ? model.tiles[index(tile)].name == model.tiles[index(pin.tile)].name
                          : tile == pin.tile;
}

bool hasCellConstraints(const Settings& settings) {
    const bool hasBorder = settings.world ? settings.border[index(Direction::Up)] ||
                                                settings.border[index(Direction::Down)]
                                          : settings.border != Settings().border;
    return hasBorder || settings.outline.hasCells() || !settings.pins.isBlank() ||
           !settings.strokes.empty() || !settings.massing.isBlank();
}

void addStroke(std::vector<TerrainStroke>& strokes, const TerrainStroke& stroke) {
    if (std::ranges::count(strokes, stroke.colour, &TerrainStroke::colour) == 0)
        strokes.push_back(stroke);
    for (auto& old : strokes)
        stroke.places.forEachSet([&](Point cell, std::uint8_t places) {
            const unsigned had = old.places.at(cell);
            old.places.set(
                cell,
                std::uint8_t(old.colour == stroke.colour ? had | places : had & ~unsigned(places)));
        });
    eraseStrokes(strokes, {});
}

void eraseStrokes(std::vector<TerrainStroke>& strokes, const Region& cells) {
    for (TerrainStroke& stroke : strokes)
        cells.forEachSet([&](Point cell, bool) { stroke.places.set(cell, 0); });
    std::erase_if(strokes, [](const TerrainStroke& stroke) { return stroke.places.isBlank(); });
}

std::optional<CellConstraint> constraintAt(const Settings& settings, Point cell) {
    if (const Pin pin = settings.pins.at(cell))
        return CellConstraint{CellConstraint::Kind::Pin, pin, cell};
    CellConstraint painted{CellConstraint::Kind::Terrain, {}, cell};
    for (const auto& [places, colour] : settings.strokes) {
        painted.places |= places.at(cell);
        for (unsigned place = 0; place < 8; ++place)
            if ((places.at(cell) >> place & 1U) != 0) painted.colours[place] = colour;
    }
    if (painted.places != 0) return painted;
    if (const Mass mass = settings.massing.at(cell); mass != Mass::Any)
        return CellConstraint{.kind = CellConstraint::Kind::Massing, .cell = cell, .mass = mass};
    for (const Direction side : cubeSides | std::views::reverse) {
        if (settings.world && !isVertical(side)) continue;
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
