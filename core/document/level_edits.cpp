#include "core/document/level_edits.h"

#include "core/document/binding.h"
#include "core/document/pair_edits.h"
#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/edit/terrain_stroke.h"
#include "core/engine/random/random.h"
#include "core/files/size_limits.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// A part of the level in the rules' terms, for as long as one edit takes.
class Workpiece {
public:
    Workpiece(Project project, const Region& cells, Job& job)
        : project_(std::move(project)), binding_(*project_.level, *project_.source, job) {
        const Settings& own = project_.settings;
        settings = {.size = project_.level->size(),
                    .seed = own.seed,
                    .order = own.order,
                    .coherence = own.coherence,
                    .budget = own.budget};
        const Box bounds = boundsOf(cells).value_or(Box());
        const Box box = bounds.grown(settings.lattice(), farthestMend + model().window);
        requireSolvableSize(model(),
                            {std::max(box.extent.width, model().window),
                             std::max(box.extent.height, model().window)},
                            project_.level->path());
        tiles = binding_.tilesIn(box);
        place_ = hashOf(own.seed, bounds.origin.x, bounds.origin.y);
    }

    Settings settings;
    TileCells tiles;

    const Model& model() const { return *project_.model; }

    Project with(const TileCells& after) {
        binding_.write(tiles, after);
        return project_;
    }

    Edited mended(const TileCells& from, const Region& touched, Job& job) {
        settings.seed = place_;
        const Rework rework = mendNear(model(), settings, from, touched, job);
        if (rework.outcome == Outcome::Solved) return with(rework.map);
        return Refusal{
            Text::tr("Nothing joins that to the cells within %1 of it, so the map stays as it was.")
                .arg(farthestMend)};
    }

private:
    Project project_;
    Binding binding_;
    std::uint64_t place_ = 0;
};

Rework filled(const Workpiece& piece, const Region& cells, Job& job) {
    Settings settings = piece.settings;
    // A hole that cannot be filled should say so in seconds.
    if (!settings.budget)
        settings.budget = 20'000 + 50 * boundsOf(cells).value_or(Box()).extent.cellCount();
    return refill(piece.model(), settings, piece.tiles, cells, job, Maker::Person);
}

}  // namespace

Edited fillLevel(Project project, const Region& cells, std::uint64_t seed, Job& job) {
    const Point origin = project.level->file->origin();
    Workpiece piece(std::move(project), cells, job);
    piece.settings.seed = seed;
    const Rework rework = filled(piece, cells, job);
    if (rework.outcome == Outcome::Solved) return piece.with(rework.map);

    const Point place = rework.conflict.value_or(boundsOf(cells)->origin);
    Refusal refusal{.clash = {{.cell = place}}, .outcome = rework.outcome};
    refusal.reason = (rework.outcome == Outcome::Impossible
                          ? Text::tr("No tiles can join the cells round the selection at %1.")
                          : Text::tr("No tiles were found that join the cells round the selection. "
                                     "The last dead end was at %1."))
                         .arg(labelOf(place + origin));
    for (int margin = 1; margin <= farthestMend && refusal.widening == 0; margin += 1 + margin / 4)
        if (filled(piece, widened(cells, margin), job).outcome == Outcome::Solved)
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
        "The fill came out just as the map was, since the rules leave little choice there. Try "
        "pattern size 1, fewer layers or a Wang set.");
}

Edited paintLevel(Project project, const Region& cells, Pin pin, Job& job) {
    Workpiece piece(std::move(project), cells, job);
    cells.forEachSet([&](Point cell, bool) { piece.settings.setPin(cell, pin); });
    return piece.mended(piece.tiles, cells, job);
}

Edited paintLevelTerrain(Project project, const TerrainStroke& stroke, Job& job) {
    const Region cells = cellsOf(stroke);
    Workpiece piece(std::move(project), cells, job);
    piece.settings.stroke = stroke;
    return piece.mended(piece.tiles, cells, job);
}

Project clearLevel(Project project, const Region& cells) {
    for (const std::size_t layer : project.level->targets)
        cells.forEachSet([&](Point cell, bool) { project.level->cells[layer].set(cell, 0); });
    return project;
}

Edited forbidLevelSeam(Project project, Point cell, Direction side, Job& job) {
    const Lattice lattice{project.level->size(), {}};
    const std::optional<Point> beside =
        lattice.extent.contains(cell) ? lattice.neighbour(cell, side) : std::nullopt;
    if (!beside) return project;
    Level level = *project.level;
    Binding binding(level, *project.source, job);
    const std::pair pair(binding.tileAt(cell), binding.tileAt(*beside));
    if (pair.first == TileId::None || pair.second == TileId::None)
        return Refusal{Text::tr("The rules lack a tile of that seam, so they never make it.")};
    project.setRuleEdits(editsForbidding(project, pair.first, side, pair.second));

    std::vector<Point> seams = {cell};
    widened(level.changedCells(), 1).forEachSet([&](Point point, bool) { seams.push_back(point); });
    for (const Point point : seams) {
        const std::optional<Point> next = lattice.neighbour(point, side);
        if (!next || std::pair(binding.tileAt(point), binding.tileAt(*next)) != pair) continue;
        const Region both = rectangleOf(lattice.extent, point, *next);
        Workpiece piece(project, both, job);
        const Edited mended = piece.mended(piece.tiles, both, job);
        // The rule stands even where the map cannot be made to follow it.
        if (const auto* better = std::get_if<Project>(&mended)) level = *(project = *better).level;
    }
    return project;
}

}  // namespace tilewave
