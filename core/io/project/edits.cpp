#include "core/io/project/edits.h"

#include "core/edit/rework.h"
#include "core/edit/shapes.h"
#include "core/edit/terrain_stroke.h"
#include "core/io/kit/kit.h"
#include "core/io/size_limits.h"
#include "core/io/sources/built_in_sources.h"
#include "core/io/text.h"
#include "core/io/wording.h"
#include "core/map/verify.h"
#include "core/random/random.h"
#include "core/rules/rim.h"

namespace tilewave {
namespace {

/// `otherwise` is the reason to give if it failed and no pins are to blame.
Edited applied(Project project, Rework rework, const QString& otherwise, const Job& job) {
    if (rework.outcome != Outcome::Solved)
        return Refusal{
            rework.clash.empty() ? otherwise : describeClash(rework.clash, *project.model),
            rework.clash};
    project.map = std::move(rework.map);
    // A rework breaks no rule, so only a map that was broken before needs to be checked whole.
    if (project.brokenRules > 0)
        project.brokenRules =
            verify(*project.model, project.map.toGrid(), project.settings.wrap, job).brokenRules();
    return project;
}

QString cannotFit() {
    return Text::tr(
        "No way was found to fit that in, so the map stays as it was. Try another tile or place, "
        "or remove pins near it.");
}

Region unpinned(const Project& project, Region cells) {
    project.settings.pins.forEachSet([&](Point point, Pin) { cells.set(point, false); });
    return cells;
}

/// The lowest of the modules that the map's edges and its border let stand in the cell.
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

Layer<Shore> outlineAfterGrowth(const Settings& old, Extent size, Point shift) {
    if (!old.outline.hasCells()) return {};
    Layer<Shore> outline(size);
    forEachPoint(old.size, [&](Point point) { outline.set(point + shift, old.shoreAt(point)); });
    return outline;
}

}  // namespace

Edited paintTiles(Project project, const Region& cells, Pin pin, Job& job) {
    Region touched(project.settings.size);
    cells.forEachSet([&](Point point, bool) {
        if (project.settings.pins.at(point) == pin) return;
        project.settings.setPin(point, pin);
        touched.set(point, true);
    });
    if (!project.hasMap()) return project;
    return applied(project, mend(*project.model, project.settings, project.map, touched, job),
                   cannotFit(), job);
}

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

Edited demolishCells(Project project, const Region& cells, Job& job) {
    if (!project.hasMap()) return project;
    Region touched(cells.extent());
    cells.forEachSet([&](Point point, bool) {
        project.settings.setPin(point, {});
        const TileId least = leastTileAt(project, point);
        if (least == project.map.at(point)) return;
        project.settings.setPin(point, {least});
        touched.set(point, true);
    });
    return applied(project, mend(*project.model, project.settings, project.map, touched, job),
                   cannotFit(), job);
}

Edited paintTerrain(Project project, const TerrainStroke& stroke, Job& job) {
    const Region cells = unpinned(project, cellsOf(stroke));
    if (!project.hasMap() || cells.isBlank()) return project;
    Settings painted = project.settings;
    painted.stroke = stroke;
    const Point place = boundsOf(cells)->origin;
    painted.seed = hashOf(painted.seed, place.x, place.y);
    return applied(project, mend(*project.model, painted, project.map, cells, job), cannotFit(),
                   job);
}

Project sketchCells(Project project, const Region& cells, Pin wish) {
    Settings settings = project.settings;
    if (!settings.sketch.hasCells()) settings.sketch = Layer<Pin>(settings.size);
    cells.forEachSet([&](Point point, bool) { settings.sketch.set(point, wish); });
    if (settings.sketch.isBlank()) settings.sketch = {};
    project.setSettings(settings);
    return project;
}

Project lockCells(Project project, const Region& cells) {
    cells.forEachSet([&](Point point, bool) {
        if (const Pin pin{project.map.at(point)}) project.settings.setPin(point, pin);
    });
    return project;
}

Project clearCells(Project project, const Region& cells) {
    unpinned(project, cells).forEachSet([&](Point point, bool) {
        project.map.set(point, TileId::None);
    });
    return project;
}

Edited rerollCells(Project project, const Region& cells, std::uint64_t seed, Job& job) {
    Settings reseeded = project.settings;
    reseeded.seed = seed;
    Rework rework = refill(*project.model, reseeded, project.map, unpinned(project, cells), job);
    return applied(
        std::move(project), std::move(rework),
        Text::tr(
            "Nothing was found that joins the cells round the selection. Select a wider area."),
        job);
}

Edited pasteCells(Project project, const NamedMap& clip, Point corner, Job& job) {
    const Model& model = *project.model;
    const std::vector<TileId> own = matchByName(clip.tiles, model.tiles);
    Settings pasted = project.settings;
    Region touched(pasted.size);
    std::optional<Tile> foreign;
    forEachPoint(clip.cells.extent(), [&](Point inside) {
        const Point point = corner + inside;
        const TileId copied = clip.cells.at(inside);
        if (copied == TileId::None || !pasted.size.contains(point) || pasted.pins.at(point)) return;
        const TileId tile = own[index(copied)];
        if (tile == TileId::None) return void(foreign = clip.tiles[index(copied)]);
        pasted.setPin(point, {tile});
        touched.set(point, true);
        // A pasted cell stays pinned only if it could not be there otherwise.
        const auto demand = demandAt(project.settings, point);
        if ((demand && !demand->isMetBy(model, tile)) ||
            (model.window == 1 && model.rules.weights()[index(tile)] == 0))
            project.settings.setPin(point, {tile});
    });
    if (foreign)
        return Refusal{Text::tr("The copied cells use \"%1\", which these rules lack. Copy from a "
                                "map with the same tiles.")
                           .arg(labelOf(*foreign))};
    return applied(project, mend(model, pasted, project.map, touched, job), cannotFit(), job);
}

NamedMap copyCells(const Project& project, const Region& cells) {
    const Box box = boundsOf(cells).value_or(Box());
    NamedMap clip{project.model->tiles, TileMap(box.extent, TileId::None)};
    cells.forEachSet(
        [&](Point point, bool) { clip.cells.at(point - box.origin) = project.map.at(point); });
    return clip;
}

Edited growMap(Project project, Margins margins, OldCells oldCells, Job& job) {
    Settings& settings = project.settings;
    const Extent old = settings.size;
    const Extent size{old.width + margins.west + margins.east,
                      old.height + margins.north + margins.south, old.depth};
    requireSolvableSize(*project.model, size);
    const Point shift{margins.west, margins.north};
    settings.outline = outlineAfterGrowth(settings, size, shift);
    settings.resize(size, shift);

    Settings reseeded = settings;
    reseeded.seed = hashOf(settings.seed, size.width, size.height);
    const Region added =
        regionWhere(size, [&](Point point) { return !old.contains(point - shift); });
    const TileLayer moved = project.map.reframed(size, shift);
    Rework rework = oldCells == OldCells::Stay ? refill(*project.model, reseeded, moved, added, job)
                                               : mend(*project.model, reseeded, moved, added, job);
    return applied(
        std::move(project), std::move(rework),
        Text::tr("No new cells were found that join the map's edge, so the map stays as it was."),
        job);
}

RuleEdits editsWithPair(const Project& project, StateId first, Direction side, StateId second,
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
    const TileLayer map = project.map;
    if (!beside || map.at(cell) == TileId::None || map.at(*beside) == TileId::None) return project;
    const TileId first = map.at(cell);
    const TileId second = map.at(*beside);
    project.setRuleEdits(editsForbidding(project, first, side, second));

    TileLayer cleared = map;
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

Project outlinedByLand(Project project) {
    if (!project.model->terrain) project.setSource(loadBuiltIn(builtInNames().front()));
    Settings settings = project.settings;
    settings.resize(project.land.extent());
    settings.outline = outlineOf(project.land);
    project.setSettings(settings);
    project.mode = Mode::Terrain;
    return project;
}

}  // namespace tilewave
