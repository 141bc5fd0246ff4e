#include "core/document/window_moving.h"

#include "core/document/binding.h"
#include "core/document/edits.h"
#include "core/document/far_edits.h"
#include "core/document/object_edits.h"
#include "core/document/placer_layers.h"
#include "core/document/stamp.h"
#include "core/document/world_window.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/map/verify.h"

namespace tilewave {

namespace {

/// The cell of the window that is nearest to the object's middle.
Point cellUnder(const MapObject& object, const Project& project) {
    const Point middle = middleOf(object, project.tiled->scene, -project.tiled->pixelShift());
    return {std::clamp(middle.x / objectUnits, 0, project.size.width - 1),
            std::clamp(middle.y / objectUnits, 0, project.size.height - 1)};
}

std::array<int, 3> placeInWorld(Point cell, const Project& project) {
    const Point place = *project.world() + cell;
    return {place.x, place.y, place.z};
}

/// The layer's far edits, with their gids brought up to date.
FarEdits farEditsOf(Project& project, const Layer& layer) {
    FarEdits edits = layer.farEdits ? *layer.farEdits : FarEdits();
    if (!layer.gids && !layer.objects) return edits;
    TilesetList& tilesets = project.tiled->scene.tilesets;
    for (auto& [place, gid] : edits.cells) gid = tilesets.adopt(gid, edits.tilesets);
    for (auto& [place, object] : edits.objects) adoptTileOf(object, edits.tilesets, tilesets);
    return edits;
}

void stowCells(const Project& project, const Layer& layer, const Layer& untouched,
               FarEdits& edits) {
    const auto placeOf = [&](Point cell) { return placeInWorld(cell, project); };
    if (layer.hasTiles())
        forEachPoint(project.size, [&](Point cell) {
            if (valueAt(layer, cell) != valueAt(untouched, cell))
                edits.cells[placeOf(cell)] = valueAt(layer, cell);
        });
    if (layer.generator && layer.part == 0) {
        const Settings& settings = layer.generator->settings;
        settings.pins.forEachSet([&](Point cell, Pin pin) {
            edits.pins[placeOf(cell)] = 2 * index(pin.tile) + std::size_t(pin.anyVariant);
        });
        settings.massing.forEachSet(
            [&](Point cell, Mass mass) { edits.masses[placeOf(cell)] = std::uint32_t(mass); });
        for (const TerrainStroke& stroke : settings.strokes)
            stroke.places.forEachSet([&](Point cell, std::uint8_t places) {
                edits.strokes[placeOf({cell.x, cell.y, stroke.colour})] = places;
            });
    }
}

/// `placed` are the world's own objects, whose ids differ from one window to the next.
void stowObjects(const Project& project, const MapObjects& objects, MapObjects placed,
                 FarEdits& edits) {
    for (MapObject object : objects) {
        const auto twin = std::ranges::find_if(placed, [&](MapObject other) {
            if (other->position != object->position) return false;
            other.set("id", QString::number(object->id));
            return other == object;
        });
        if (twin != placed.end()) {
            placed.erase(twin);
            continue;
        }
        const Point cell = cellUnder(object, project);
        object.moveBy(project.tiled->pixelShift() -
                      project.tiled->scene.placeAt(QPointF(cell.x, cell.y)));
        edits.objects.emplace_back(*project.world() + cell, object);
    }
    for (const MapObject& object : placed)
        edits.removals[placeInWorld(cellUnder(object, project), project)] = 1;
}

/// Takes out the values that lie in the window, and calls `take(cell, value)` for each.
void takeOut(FarCells& cells, const Project& project,
             const std::function<void(Point, std::uint32_t)>& take) {
    const Point world = *project.world();
    std::erase_if(cells, [&](const auto& entry) {
        const Point cell = Point{entry.first[0], entry.first[1], entry.first[2]} - world;
        const bool isInWindow = project.size.contains({cell.x, cell.y});
        if (isInWindow) take(cell, entry.second);
        return isInWindow;
    });
}

void restoreObjects(Project& project, LayerId id, FarEdits& edits) {
    if (!project.at(id).objects) return;
    takeOut(edits.removals, project, [&](Point cell, std::uint32_t) {
        project.at(id).objects->removeIf(
            [&](const MapObject& object) { return cellUnder(object, project) == cell; });
    });
    for (auto& [place, object] : std::exchange(edits.objects, {})) {
        const Point cell = place - *project.world();
        if (!project.size.contains(cell)) {
            edits.objects.emplace_back(place, object);
            continue;
        }
        object.moveBy(project.tiled->scene.placeAt(QPointF(cell.x, cell.y)) -
                      project.tiled->pixelShift());
        const bool isIdTaken =
            std::ranges::any_of(project.layers, [number = object->id](const Layer& layer) {
                return layer.objects &&
                       std::ranges::any_of(*layer.objects, [number](const MapObject& other) {
                           return other->id == number;
                       });
            });
        if (isIdTaken) object.set("id", QString::number(unusedObjectId(project)));
        *project.at(id).objects << object;
    }
}

void restoreCells(Project& project, LayerId id, FarEdits& edits) {
    Layer& layer = project.at(id);
    Region restored(project.size);
    TileCells map = layer.generator ? layer.generator->map : TileCells();
    takeOut(edits.cells, project, [&](Point cell, CellValue value) {
        restored.set(cell, true);
        if (layer.gids) layer.gids->set(cell, value);
        if (layer.land) layer.land->cells.set(cell, value != 0);
        if (layer.isGenerated() && value <= layer.generator->model->tiles.size())
            map.set(cell, value == 0 ? TileId::None : tileAt(value - 1));
    });
    if (restored.isBlank() || !layer.generator) return;
    if (layer.gids) return followGids(project, id, restored);
    Generator generator = *layer.generator;
    generator.map = map;
    project.setGenerator(id, std::move(generator));
}

/// An edit at the edge of an earlier window was made without the cells beyond it.
Generator withSeamsMended(Generator generator, const Job& job) {
    const Lattice lattice = generator.settings.lattice();
    const Verdict verdict = verify(*generator.model, generator.map.toGrid(), lattice, job);
    generator.brokenRules = verdict.brokenRules();
    if (generator.brokenRules == 0) return generator;
    Region touched(lattice.extent);
    TileCells from = generator.map;
    for (const Fault& fault : verdict.faults) {
        if (fault.kind == Fault::Kind::Empty) continue;
        touched.set(fault.cell, true);
        from.set(fault.cell, TileId::None);
    }
    Job part(job.threads(), &job);
    const Reworked joined = mended(generator, generator.settings, from, touched, part);
    return std::holds_alternative<Generator>(joined) ? std::get<Generator>(joined) : generator;
}

void restoreGenerator(Project& project, LayerId id, Maker maker, FarEdits& edits, const Job& job) {
    Generator generator = *project.at(id).generator;
    Settings& settings = generator.settings;
    takeOut(edits.pins, project, [&](Point cell, std::uint32_t pin) {
        if (pin / 2 < generator.model->tiles.size())
            settings.setPin(cell, {tileAt(pin / 2), pin % 2 == 1});
    });
    takeOut(edits.masses, project, [&](Point cell, std::uint32_t mass) {
        if (!settings.massing.hasCells()) settings.massing = ChunkedGrid<Mass>(settings.size);
        settings.massing.set(cell, Mass(std::min(mass, std::uint32_t(Mass::Water))));
    });
    std::map<int, ChunkedGrid<std::uint8_t>> painted;
    takeOut(edits.strokes, project, [&](Point cell, std::uint32_t places) {
        painted.try_emplace(cell.z, settings.size)
            .first->second.set({cell.x, cell.y}, std::uint8_t(places));
    });
    for (const auto& [colour, places] : painted)
        if (!generator.model->wangIds.empty())
            addStroke(settings.strokes, {places, std::uint8_t(colour)});
    generator.maker = maker;
    project.setGenerator(id, generator.isDrawn() ? generator : withSeamsMended(generator, job));
}

}  // namespace

Project movedWindow(Project project, const Box& window, const Job& job) {
    project.requireResizable(window.extent);
    // What has yet to be made would pass for hand work.
    project = withWindowMade(std::move(project), job);
    const Project untouched =
        withWindowMade(blankWindow(project, {*project.world(), project.size}), job);
    std::map<LayerId, FarEdits> edits;
    for (const Layer& layer : std::vector(project.layers)) {
        FarEdits& own = edits[layer.id] = farEditsOf(project, layer);
        stowCells(project, layer, untouched.at(layer.id), own);
        if (layer.objects)
            stowObjects(project, *layer.objects, *untouched.at(layer.id).objects, own);
    }
    Project moved = withWindowMade(blankWindow(project, window), job);
    for (auto& [id, own] : edits) {
        restoreCells(moved, id, own);
        restoreObjects(moved, id, own);
    }
    for (auto& [id, own] : edits) {
        if (const Layer& old = project.at(id); old.generator && old.part == 0)
            restoreGenerator(moved, id, old.generator->maker, own, job);
        if (moved.tiled) own.tilesets = moved.tiled->scene.tilesets;
        moved.at(id).farEdits =
            own.isEmpty() ? nullptr : std::make_shared<const FarEdits>(std::move(own));
    }
    return moved;
}

}  // namespace tilewave
