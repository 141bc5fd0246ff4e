#include "core/document/module_places.h"

#include <optional>

#include "core/engine/map/cell_constraint.h"
#include "core/engine/rules/rim.h"
#include "core/render/3d/art_3d.h"

namespace tilewave {

int floorSuiting(const Generator& generator, TileId module, int floor) {
    const Model& model = *generator.model;
    if (model.window > 1) return floor;
    const StateId state = stateAt(index(module));
    if (!intersects(model.rules.side(Direction::Down).allowed(state), model.rules.weightedStates()))
        return 0;
    // Floor by floor from the ground up, the modules that something can hold up.
    const Pin ground = generator.settings.border[index(Direction::Down)];
    StateSet possible = model.rules.weightedStates();
    insert(possible, state);
    const StateSet usable = possible;
    for (const RimPart& part : model.rim)
        if (part.towards.z < 0) keepCommon(possible, part.states);
    forEachState(usable, [&](StateId one) {
        if (ground && !CellConstraint{.pin = ground}.isMetBy(model, model.tileOf(one)))
            tilewave::erase(possible, one);
    });
    std::optional<int> nearest;
    for (int z = 0; z < generator.settings.size.depth; ++z) {
        if (contains(possible, state) &&
            (!nearest || std::abs(z - floor) <= std::abs(*nearest - floor)))
            nearest = z;
        StateSet above(usable.size());
        forEachState(usable, [&](StateId one) {
            if (intersects(model.rules.side(Direction::Down).allowed(one), possible))
                insert(above, one);
        });
        possible = std::move(above);
    }
    return nearest.value_or(floor);
}

TileId leastTileAt(const Generator& generator, Point cell) {
    const Model& model = *generator.model;
    const Art3d& art = *generator.source->shapes;
    if (model.window > 1)
        return art.emptyTile() == TileId::None ? generator.map.at(cell) : art.emptyTile();
    StateSet states = model.rules.weightedStates();
    for (const RimPart& part : model.rim)
        if (liesAt(part, cell, 1, generator.settings.lattice())) keepCommon(states, part.states);
    if (constraintAt(generator.settings, cell) || countStates(states) == 0)
        return generator.map.at(cell);
    return model.tileOf(std::ranges::min(listOf(states), {}, [&](StateId state) {
        return std::pair(!art.isEmpty(model.tileOf(state)),
                         art.boundsOf(model.tileOf(state)).high.y());
    }));
}

}  // namespace tilewave
