#include "core/document/edits.h"

#include "core/document/module_places.h"
#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/edit/terrain_stroke.h"
#include "core/engine/map/verify.h"
#include "core/engine/random/random.h"
#include "core/files/size_limits.h"
#include "core/sources/loading/load_source.h"
#include "core/text/failures.h"
#include "core/text/text.h"
#include "core/text/wording.h"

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

ChunkedGrid<Shore> outlineAfterGrowth(const Settings& old, Extent size, Point shift) {
    if (!old.outline.hasCells()) return {};
    ChunkedGrid<Shore> outline(size);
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
    if (!settings.sketch.hasCells()) settings.sketch = ChunkedGrid<Pin>(settings.size);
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
        const auto constraint = constraintAt(project.settings, point);
        if ((constraint && !constraint->isMetBy(model, tile)) ||
            (model.window == 1 && model.rules.weights()[index(tile)] == 0))
            project.settings.setPin(point, {tile});
    });
    if (foreign)
        return Refusal{Text::tr("The copied cells use \"%1\", which these rules lack. Copy from a "
                                "map with the same tiles.")
                           .arg(labelOf(*foreign))};
    return applied(project, mend(model, pasted, project.map, touched, job), cannotFit(), job);
}

Edited adoptMap(Project project, const Project& former, Job& job) {
    const std::vector<TileId> now = matchByName(former.model->tiles, project.model->tiles);
    TileMap cells = former.map.toGrid();
    const auto empty = std::size_t(std::ranges::count(cells.values(), TileId::None));
    for (TileId& tile : cells.values()) tile = tile == TileId::None ? tile : now[index(tile)];
    if (cells.extent() != project.settings.size ||
        verify(*project.model, cells, project.settings.wrap, job).faultCount > empty)
        return Refusal{Text::tr("The old map breaks the new rules. Undo brings both back.")};
    project.map = TileCells(cells);
    project.brokenRules = 0;
    return project;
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
    const TileCells moved = project.map.reframed(size, shift);
    Rework rework = oldCells == OldCells::Stay ? refill(*project.model, reseeded, moved, added, job)
                                               : mend(*project.model, reseeded, moved, added, job);
    return applied(
        std::move(project), std::move(rework),
        Text::tr("No new cells were found that join the map's edge, so the map stays as it was."),
        job);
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
