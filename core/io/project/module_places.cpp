#include "core/io/project/module_places.h"

#include "core/map/demand.h"
#include "core/rules/rim.h"

namespace tilewave {

int floorSuiting(const Project& project, TileId module, int floor) {
    const Model& model = *project.model;
    if (model.window > 1) return floor;
    const StateId state = stateAt(index(module));
    if (!intersects(model.rules.side(Direction::Down).allowed(state), model.rules.weightedStates()))
        return 0;
    const Pin ground = project.settings.border[index(Direction::Down)];
    const bool isBarred = (ground && !Demand{.pin = ground}.isMetBy(model, module)) ||
                          std::ranges::any_of(model.rim, [&](const RimPart& part) {
                              return part.towards.z < 0 && !contains(part.states, state);
                          });
    return floor == 0 && isBarred && project.settings.size.depth > 1 ? 1 : floor;
}

TileId leastTileAt(const Project& project, Point cell) {
    const Model& model = *project.model;
    const SolidArt& art = *project.source->solids;
    if (model.window > 1)
        return art.emptyTile() == TileId::None ? project.map.at(cell) : art.emptyTile();
    StateSet states = model.rules.weightedStates();
    for (const RimPart& part : model.rim)
        if (liesAt(part, cell, 1, project.settings.lattice())) keepCommon(states, part.states);
    if (demandAt(project.settings, cell) || countStates(states) == 0) return project.map.at(cell);
    return model.tileOf(std::ranges::min(listOf(states), {}, [&](StateId state) {
        return std::pair(!art.isEmpty(model.tileOf(state)),
                         art.boundsOf(model.tileOf(state)).high.y());
    }));
}

}  // namespace tilewave
