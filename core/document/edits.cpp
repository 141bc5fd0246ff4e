#include "core/document/edits.h"

#include "core/document/module_places.h"
#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/edit/terrain_stroke.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/map/verify.h"
#include "core/engine/random/random.h"
#include "core/files/size_limits.h"
#include "core/text/failures.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// `otherwise` is the reason to give if it failed and no pins are to blame.
Reworked applied(Generator generator, Rework rework, const QString& otherwise, const Job& job) {
    if (rework.outcome != Outcome::Solved)
        return Refusal{
            rework.clash.empty() ? otherwise : describeClash(rework.clash, *generator.model),
            rework.clash, rework.outcome};
    generator.map = std::move(rework.map);
    // A rework breaks no rule, so only a map that was broken before needs to be checked whole.
    if (generator.brokenRules > 0)
        generator.brokenRules =
            verify(*generator.model, generator.map.toGrid(), generator.settings.lattice(), job)
                .brokenRules();
    return generator;
}

/// A drawn map may be larger than the solver could make whole, so each edit is checked by itself.
void requireRoom(const Generator& generator, const Box& bounds) {
    const int window = generator.model->window;
    const Extent size = bounds.grown(generator.settings.lattice(), farthestMend + window).extent;
    if (generator.isDrawn())
        requireSolvableSize(*generator.model,
                            {std::max(size.width, window), std::max(size.height, window)});
}

Rework refilled(const Generator& generator, const Region& cells, std::uint64_t seed, Job& job,
                Rim rim = Rim::Holds) {
    const Box bounds = boundsOf(cells).value_or(Box());
    requireRoom(generator, bounds);
    Settings settings = generator.settings;
    settings.seed = seed;

    if (!settings.budget && generator.isDrawn() &&
        guideInUse(*generator.model, settings) != GuideKind::Patches)
        settings.budget = holeBudgetOf(bounds);
    return refill(*generator.model, settings, generator.map, unpinned(generator, cells), job,
                  generator.maker, rim);
}

}  // namespace

Reworked mended(const Generator& generator, Settings asked, const TileCells& from,
                const Region& touched, Job& job) {
    const Model& model = *generator.model;
    if (!generator.isDrawn())
        return applied(generator, mend(model, asked, from, touched, job),
                       Text::tr("No way was found to fit that in, so the map stays as it was. Try "
                                "another tile or place, "
                                "or remove pins near it."),
                       job);
    const Box bounds = boundsOf(touched).value_or(Box());
    requireRoom(generator, bounds);
    asked.seed = hashOf(generator.settings.seed, bounds.origin.x, bounds.origin.y);
    return applied(
        generator, mendNear(model, asked, from, touched, job),
        Text::tr("Nothing joins that to the cells within %1 of it, so the map stays as it was.")
            .arg(farthestMend),
        job);
}

Region unpinned(const Generator& generator, Region cells) {
    generator.settings.pins.forEachSet([&](Point point, Pin) { cells.set(point, false); });
    return cells;
}

Reworked paintTiles(Generator generator, const Region& cells, Pin pin, Job& job) {
    eraseStrokes(generator.settings.strokes, pin ? widened(cells, 1) : cells);
    Region touched(generator.settings.size);
    cells.forEachSet([&](Point point, bool) {
        if (generator.settings.pins.at(point) == pin) return;
        generator.settings.setPin(point, pin);
        touched.set(point, true);
    });
    if (!generator.hasMap() || (!pin && generator.isDrawn())) return generator;
    return mended(generator, generator.settings, generator.map, touched, job);
}

Generator drawTiles(Generator generator, const Region& cells, TileId tile) {
    TileCells map = generator.map;
    cells.forEachSet([&](Point point, bool) {
        if (map.at(point) != tile && generator.settings.pins.at(point))
            generator.settings.setPin(point, {});
        map.set(point, tile);
    });
    if (map != generator.map) generator.setDrawnMap(std::move(map));
    return generator;
}

Reworked demolishCells(Generator generator, const Region& cells, Job& job) {
    if (!generator.hasMap()) return generator;
    Region touched(cells.extent());
    cells.forEachSet([&](Point point, bool) {
        generator.settings.setPin(point, {});
        const TileId least = leastTileAt(generator, point);
        if (least == generator.map.at(point)) return;
        generator.settings.setPin(point, {least});
        touched.set(point, true);
    });
    return mended(generator, generator.settings, generator.map, touched, job);
}

Reworked paintTerrain(Generator generator, const TerrainStroke& stroke, Job& job) {
    const Region cells = unpinned(generator, cellsOf(stroke));
    if (!generator.hasMap() || cells.isBlank()) return generator;
    const Point place = boundsOf(cells)->origin;
    const std::vector<TerrainStroke> before = generator.settings.strokes;
    Reworked result = Refusal();
    // Earlier strokes that leave this one no room for its transitions give way to it.
    for (const int margin : {-1, 0, 2, farthestMend}) {
        Settings painted = generator.settings;
        painted.strokes = before;
        if (margin >= 0) eraseStrokes(painted.strokes, widened(cells, margin));
        if (margin >= 0 && painted.strokes == before) continue;
        addStroke(painted.strokes, stroke);
        if (!generator.isDrawn()) generator.settings.strokes = painted.strokes;
        painted.seed = hashOf(painted.seed, place.x, place.y);
        result = mended(generator, painted, generator.map, cells, job);
        if (std::holds_alternative<Generator>(result)) break;
    }
    return result;
}

Reworked sketchCells(Generator generator, const Region& cells, Pin tile) {
    Settings settings = generator.settings;
    if (generator.model->terrain && settings.hasTextbookOrder())
        settings.guide = GuideKind::Landscape;
    if (settings.world) {
        const auto [problem, remedy] = describe(GridObstacle::EndlessDrawing, settings);
        return Refusal{problem + u' ' + remedy};
    }
    if (!takesGuide(*generator.model, settings))
        return Refusal{
            Text::tr("A sketch guides the Auto order, and the textbook orders take no guide. "
                     "Choose Auto under Order.")};
    if (!settings.sketch.hasCells()) settings.sketch = ChunkedGrid<Pin>(settings.size);
    cells.forEachSet([&](Point point, bool) { settings.sketch.set(point, tile); });
    if (settings.sketch.isBlank()) settings.sketch = {};
    generator.setSettings(settings);
    return generator;
}

Generator pinCells(Generator generator, const Region& cells) {
    cells.forEachSet([&](Point point, bool) {
        if (const Pin pin{generator.map.at(point)}) generator.settings.setPin(point, pin);
    });
    return generator;
}

Reworked rerollCells(Generator generator, const Region& cells, std::uint64_t seed, Job& job,
                     Point origin) {
    if (!generator.hasMap()) return generator;
    Rework rework = refilled(generator, cells, seed, job);
    if (rework.outcome == Outcome::Solved)
        return applied(std::move(generator), std::move(rework), {}, job);

    const Point place = rework.conflict.value_or(boundsOf(cells)->origin);
    Refusal refusal{.clash = {{.cell = place}}, .outcome = rework.outcome};
    refusal.reason = (rework.outcome == Outcome::Impossible
                          ? Text::tr("No tiles can join the cells round the selection at %1.")
                          : Text::tr("No tiles were found that join the cells round the selection. "
                                     "The last dead end was at %1."))
                         .arg(labelOf(place + origin));
    for (int margin = 1; margin <= farthestMend && refusal.widening == 0; margin += 1 + margin / 4)
        if (refilled(generator, widened(cells, margin), seed, job).outcome == Outcome::Solved)
            refusal.widening = margin;
    refusal.reason += u' ';
    refusal.reason += refusal.widening > 0
                          ? Text::tr("It can be filled if it is widened by %1 on every side.")
                                .arg(refusal.widening)
                          : Text::tr(
                                "Widening it by up to %1 did not help. Try a smaller pattern size, "
                                "or other rules.")
                                .arg(farthestMend);
    return refusal;
}

QString describeSameFill() {
    return Text::tr(
        "The fill came out just as the map was, since the rules leave little choice there. Try a "
        "larger selection, patches or a Wang set.");
}

Reworked joinCells(Generator generator, const Region& kept, const Region& emptied, Job& job) {
    const Model& model = *generator.model;
    const Region touched = marked(kept, emptied, true);
    eraseStrokes(generator.settings.strokes, widened(touched, 1));
    Settings asked = generator.settings;
    TileCells from = generator.map;
    touched.forEachSet([&](Point point, bool) { from.set(point, TileId::None); });
    kept.forEachSet([&](Point point, bool) {
        const TileId tile = generator.map.at(point);
        asked.setPin(point, {tile});
        // A cell stays pinned only if its tile could not be there otherwise.
        const auto constraint = constraintAt(generator.settings, point);
        if ((constraint && !constraint->isMetBy(model, tile)) ||
            (model.window == 1 && model.rules.weights()[index(tile)] == 0))
            generator.settings.setPin(point, {tile});
    });
    return mended(generator, asked, from, touched, job);
}

Reworked adoptMap(Generator generator, const Generator& former, Job& job) {
    const std::vector<TileId> now = matchByName(former.model->tiles, generator.model->tiles);
    TileMap cells = former.map.toGrid();
    const auto empty = std::size_t(std::ranges::count(cells.values(), TileId::None));
    for (TileId& tile : cells.values()) tile = tile == TileId::None ? tile : now[index(tile)];
    if (cells.extent() != generator.settings.size ||
        verify(*generator.model, cells, generator.settings.lattice(), job).faultCount > empty)
        return Refusal{Text::tr("The old map breaks the new rules. Undo brings both back.")};
    generator.setSolvedMap(TileCells(cells));
    return generator;
}

NamedMap copyCells(const Generator& generator, const Region& cells) {
    const Box box = boundsOf(cells).value_or(Box());
    NamedMap clip{generator.model->tiles, TileMap(box.extent, TileId::None)};
    cells.forEachSet(
        [&](Point point, bool) { clip.cells.at(point - box.origin) = generator.map.at(point); });
    return clip;
}

Reworked fillAdded(Generator generator, const Region& added, Growth growth, Job& job) {
    if (growth == Growth::LeaveEmpty || !generator.hasMap()) return generator;
    Settings reseeded = generator.settings;
    reseeded.seed = hashOf(reseeded.seed, reseeded.size.width, reseeded.size.height);
    if (growth == Growth::ChangeOldCells)
        return mended(generator, reseeded, generator.map, added, job);
    Rework rework = generator.isDrawn()
                        ? refilled(generator, added, reseeded.seed, job, Rim::MayBreak)
                        : refill(*generator.model, reseeded, generator.map, added, job);
    return applied(
        std::move(generator), std::move(rework),
        Text::tr("No new cells were found that join the map's edge, so the map stays as it was."),
        job);
}

}  // namespace tilewave
