#include "core/document/pair_edits.h"

#include "core/engine/edit/rework.h"
#include "core/engine/map/verify.h"
#include "core/sources/kit/kit.h"

namespace tilewave {

RuleEdits editsWithPair(const Generator& project, StateId first, Direction side, StateId second,
                        bool allowed) {
    const Source& source = *project.source;
    RuleEdits edits = project.ruleEdits;
    const auto set = [&](StateId a, Direction way, StateId b) {
        edits.setPair(source.model, a, way, b, allowed);
    };
    if (source.kit)
        source.kit->forEachWay(tileAt(index(first)), side, tileAt(index(second)), set);
    else
        set(first, side, second);
    return edits;
}

RuleEdits editsForbidding(const Project& project, TileId first, Direction side, TileId second) {
    const Model& model = project.source->model;
    RuleEdits edits = project.ruleEdits;
    if (model.window == 1)
        return editsWithPair(project, stateAt(index(first)), side, stateAt(index(second)), false);
    const Lattice window{model.windowSize(), {}};
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        forEachPoint(window.extent, [&](Point at) {
            const std::optional<Point> next = window.neighbour(at, side);
            if (next && model.tileOf(stateAt(i), at) == first &&
                model.tileOf(stateAt(i), *next) == second)
                edits.setWeight(model, stateAt(i), 0);
        });
    return edits;
}

Edited forbidSeam(Project project, Point cell, Direction side, Job& job) {
    const Lattice lattice = project.settings.lattice();
    const std::optional<Point> beside =
        lattice.extent.contains(cell) ? lattice.neighbour(cell, side) : std::nullopt;
    const TileCells map = project.map;
    if (!beside || map.at(cell) == TileId::None || map.at(*beside) == TileId::None) return project;
    const TileId first = map.at(cell);
    const TileId second = map.at(*beside);
    project.setRuleEdits(editsForbidding(project, first, side, second));

    TileCells cleared = map;
    Region touched(lattice.extent);
    const auto clear = [&](Point point, Direction way) {
        cleared.set(*lattice.neighbour(point, way), TileId::None);
        touched.set(*lattice.neighbour(point, way), true);
    };
    forEachPoint(lattice.extent, [&](Point point) {
        const std::optional<Point> next = lattice.neighbour(point, side);
        if (next && map.at(point) == first && map.at(*next) == second) clear(point, side);
    });
    // A kit's pair has gone in every way that it can be turned.
    if (project.source->kit)
        for (const Fault& fault : faultsInBlock(*project.model, map.toGrid(), lattice.wrap, job))
            clear(fault.cell, fault.direction);
    // Where mending fails, the project is left to be given a new map.
    if (Rework rework = mend(*project.model, project.settings, cleared, touched, job);
        rework.outcome == Outcome::Solved)
        project.map = std::move(rework.map);
    return project;
}

}  // namespace tilewave
