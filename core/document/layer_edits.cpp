#include "core/document/layer_edits.h"

#include <algorithm>

#include "core/document/arrange.h"
#include "core/document/ground.h"
#include "core/document/shared_grid.h"
#include "core/document/window_moving.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/map/verify.h"
#include "core/files/size_limits.h"
#include "core/sources/built_in/built_in_sources.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// Gives `edit` the brush's tile as a pin, if the rules have that tile.
Reworked withPinOf(const Brush& brush, const Generator& generator,
                   const std::function<Reworked(Pin)>& edit) {
    const std::vector<Tile>& tiles = generator.model->tiles;
    const auto found = std::ranges::find(tiles, brush.tile);
    if (found == tiles.end())
        return Refusal{Text::tr("The layer's rules lack \"%1\".").arg(labelOf(brush.tile))};
    return edit({tileAt(found - tiles.begin()), brush.anyVariant});
}

/// The tile that stands for an empty cell in layers of gids, if their rules have one.
TileId emptyTileOf(const Layer& layer) {
    if (!layer.binding) return TileId::None;
    const std::vector<Stack>& stacks = layer.binding->stacks;
    const auto found = std::ranges::find_if(
        stacks, [](const Stack& stack) { return stack == Stack(stack.size()); });
    return found == stacks.end() ? TileId::None : tileAt(found - stacks.begin());
}

/// As editGenerator(), for an edit that fills the cells and must know what lies beneath them.
Edited fillOnGround(const Project& project, LayerId id, const Region& cells, const Job& job,
                    const std::function<Reworked(Generator)>& fill) {
    return editGenerator(project, id, [&](Generator generator) {
        generator.settings = settingsOnGround(project, id, boundsOf(cells).value_or(Box()), job);
        Reworked filled = fill(std::move(generator));
        if (auto* made = std::get_if<Generator>(&filled)) made->settings.beneath = {};
        return filled;
    });
}

}  // namespace

std::optional<Refusal> refusalToDraw(const Project& project, LayerId id) {
    if (project.find(id) == nullptr) return Refusal{Text::tr("The layer is no longer in the map.")};
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    const QString title = project.at(id).title();
    if (styles[project.rowOf(id)].isLocked && !project.at(id).style.isLocked)
        return Refusal{Text::tr("The layer \"%1\" is in a group that is locked, so it stays as it "
                                "is. Unlock the group to change it.")
                           .arg(title)};
    if (styles[project.rowOf(id)].isLocked)
        return Refusal{
            Text::tr("The layer \"%1\" is locked, so it stays as it is. Unlock it to change it.")
                .arg(title)};
    return std::nullopt;
}

std::optional<Refusal> refusalToEdit(const Project& project, LayerId id) {
    if (auto refusal = refusalToDraw(project, id)) return refusal;
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    for (const LayerId other : project.solvedWith(id))
        if (styles[project.rowOf(other)].isLocked)
            return Refusal{Text::tr("The layer \"%1\" is solved together with \"%2\", which is "
                                    "locked. Unlock that, or "
                                    "learn rules from the unlocked layers alone.")
                               .arg(project.at(id).title(), project.at(other).title())};
    return std::nullopt;
}

std::optional<Refusal> refusalToSolve(const Project& project, LayerId id) {
    if (auto refusal = refusalToEdit(project, id)) return refusal;
    const Layer& layer = project.at(id);
    if (!layer.generator)
        return Refusal{Text::tr("The layer \"%1\" has no rules.").arg(layer.title())};
    if (layer.binding && !layer.binding->problem.isEmpty()) return Refusal{layer.binding->problem};
    return std::nullopt;
}

Edited editGenerator(Project project, LayerId id, const std::function<Reworked(Generator)>& edit) {
    if (const auto refusal = refusalToSolve(project, id)) return *refusal;
    Reworked result = edit(*project.at(id).generator);
    if (const auto* refusal = std::get_if<Refusal>(&result)) return *refusal;
    project.setGenerator(id, std::get<Generator>(std::move(result)));
    return project;
}

Edited editLand(Project project, LayerId id, const std::function<void(Land&)>& edit) {
    if (const auto refusal = refusalToEdit(project, id)) return *refusal;
    if (!project.at(id).land) return project;
    Land land = *project.at(id).land;
    edit(land);
    project.resize(land.cells.extent());
    project.at(id).land = std::move(land);
    return project;
}

Refusal withPlainWay(Refusal refusal, Project plain, const Generator& refusing) {
    if (plain.is3d()) return refusal;
    refusal.plain = std::make_shared<const Project>(std::move(plain));
    refusal.isOverruled = refusing.isDrawn();
    if (refusal.isOverruled)
        refusal.reason =
            Text::tr("Nothing joins that to the cells round it, so it is put down as it is.");
    return refusal;
}

Edited paintLayer(Project project, LayerId id, const Region& marks, const Brush& brush, Job& job) {
    if (project.at(id).land)
        return editLand(std::move(project), id,
                        [&](Land& land) { land.cells = marked(land.cells, marks, true); });
    if (!project.at(id).hasTiles())
        return Refusal{Text::tr("\"%1\" is not a tile layer. Choose one in the Layers dock.")
                           .arg(project.at(id).title())};
    if (project.at(id).gids && !project.at(id).generator)
        return Refusal{Text::tr("Choose a tile in the Sheet dock to paint with.")};
    if (const auto refusal = refusalToSolve(project, id)) return *refusal;
    const Generator& generator = *project.at(id).generator;
    if (brush.terrain && *brush.terrain < generator.model->colourNames.size())
        return editGenerator(project, id, [&](const Generator&) {
            return paintTerrain(generator,
                                terrainStrokeOf(marks, kindOfColours(*generator.model),
                                                *brush.terrain, generator.settings.lattice()),
                                job);
        });

    const Region cells = marks.reframed(generator.settings.size);
    const auto paint = [&](Strokes strokes) {
        return editGenerator(project, id, [&](const Generator&) {
            return withPinOf(brush, generator, [&](Pin pin) -> Reworked {
                if (strokes == Strokes::Mending || project.is3d() || !generator.hasMap())
                    return paintTiles(generator, cells, pin, job);
                return drawTiles(generator, cells, pin.tile);
            });
        });
    };
    Edited painted = paint(brush.strokes);
    const auto* refusal = std::get_if<Refusal>(&painted);
    if (refusal == nullptr || project.is3d()) return painted;
    const Edited plain = paint(Strokes::Plain);
    return std::holds_alternative<Project>(plain)
               ? withPlainWay(*refusal, std::get<Project>(plain), generator)
               : painted;
}

Edited sketchLayer(Project project, LayerId id, const Region& cells,
                   const std::optional<Brush>& brush) {
    return editGenerator(std::move(project), id, [&](const Generator& generator) {
        const auto sketch = [&](Pin pin) { return sketchCells(generator, cells, pin); };
        if (!brush) return sketch({});
        const TileId shown =
            brush->terrain ? tileShowing(*generator.model, *brush->terrain) : TileId::None;
        return shown != TileId::None ? sketch({shown, true}) : withPinOf(*brush, generator, sketch);
    });
}

Edited eraseLayer(Project project, LayerId id, const Region& cells, Job& job) {
    const std::shared_ptr<const Generator> own = project.at(id).generator;
    if (!own) return clearLayer(std::move(project), id, cells);
    Edited edited = editGenerator(std::move(project), id, [&](Generator generator) {
        return paintTiles(std::move(generator), cells, {}, job);
    });
    const auto* withoutPins = std::get_if<Project>(&edited);
    return withoutPins != nullptr && own->isDrawn() ? clearLayer(*withoutPins, id, cells) : edited;
}

Edited clearLayer(Project project, LayerId id, const Region& cells) {
    if (const auto refusal = refusalToEdit(project, id)) return *refusal;
    const Layer layer = project.at(id);
    if (!layer.hasTiles())
        return Refusal{Text::tr("The layer \"%1\" has no tiles.").arg(layer.title())};
    if (layer.land) project.at(id).land->cells = marked(layer.land->cells, cells, false);
    const Region cleared = layer.generator ? unpinned(*layer.generator, cells) : cells;
    if (layer.generator) {
        Generator generator = *layer.generator;
        const TileId empty = emptyTileOf(layer);
        cleared.forEachSet([&](Point cell, bool) { generator.map.set(cell, empty); });
        project.setGenerator(id, std::move(generator));
    }
    // A tile that the rules lack is not in their map, so its gid has to be cleared here.
    for (const LayerId each : project.solvedWith(id))
        if (auto& gids = project.at(each).gids)
            cleared.forEachSet([&](Point cell, bool) { gids->set(cell, 0); });
    return project;
}

Edited fillLayer(const Project& project, LayerId id, const Region& cells, std::uint64_t seed,
                 Job& job) {
    const Point origin = project.tiled ? project.tiled->origin() : Point();
    return fillOnGround(project, id, cells, job, [&](Generator generator) {
        return rerollCells(std::move(generator), cells, seed, job, origin);
    });
}

std::function<bool(Point)> cellsLike(const Project& project, LayerId id, Point cell,
                                     bool anyVariant) {
    const Layer& layer = project.at(id);
    if (layer.land)
        return
            [=, land = layer.land->cells](Point other) { return land.at(other) == land.at(cell); };
    if (layer.isGenerated())
        return [=, generator = layer.generator, tile = layer.generator->map.at(cell)](Point other) {
            const TileId there = generator->map.at(other);
            if (!anyVariant || tile == TileId::None || there == TileId::None) return there == tile;
            return CellConstraint{.pin = {tile, true}}.isMetBy(*generator->model, there);
        };
    std::vector<GidCells> parts;
    for (const LayerId each : project.solvedWith(id))
        parts.push_back(project.at(each).gids.value_or(GidCells()));
    return [=, bits = anyVariant ? numberBits : ~Gid()](Point other) {
        return std::ranges::all_of(parts, [&](const GidCells& gids) {
            return ((gids.at(other) ^ gids.at(cell)) & bits) == 0;
        });
    };
}

Edited withoutLayers(Project project, const std::vector<LayerId>& ids) {
    const Project before = project;
    removeLayers(project, ids);
    const std::vector<LayerStyle> styles = before.effectiveStyles();
    for (const Layer& layer : before.layers)
        if (project.find(layer.id) == nullptr && styles[before.rowOf(layer.id)].isLocked)
            return *refusalToEdit(before, layer.id);
    if (project.tiled || std::ranges::any_of(project.layers, &Layer::hasTiles)) return project;
    if (project.setAside.empty())
        return Refusal{
            Text::tr("A map needs a tile layer. Add another before you remove this one.")};
    project.layers.clear();
    Project next = project.setAside.back();
    project.setAside.pop_back();
    setAsideFor(project, std::move(next));
    return project;
}

Project resizedMap(Project project, Extent size, Point shift, const Job& job) {
    if (const auto world = project.world())
        return movedWindow(std::move(project), {*world - shift, size}, job);
    project.requireResizable(size);
    project.requireUncropped(size, shift);
    project.reframe(size, shift);
    // A map that wraps, or that keeps an example's edges, may now break its rules.
    for (const Layer& layer : project.layers) {
        if (!layer.generator || layer.lacksMap() || layer.generator->isDrawn()) continue;
        Generator generator = *layer.generator;
        generator.brokenRules =
            verify(*generator.model, generator.map.toGrid(), generator.settings.lattice(), job)
                .brokenRules();
        project.setGenerator(layer.id, std::move(generator));
    }
    return project;
}

Region Margins::cellsIn(Extent size) const {
    return regionWhere(size, [&](Point cell) {
        return cell.x < west || cell.y < north || cell.x >= size.width - east ||
               cell.y >= size.height - south;
    });
}

Edited extendMap(Project project, LayerId id, Margins margins, Growth growth, Job& job) {
    const Extent old = project.size;
    const Extent size{old.width + margins.west + margins.east,
                      old.height + margins.north + margins.south, old.depth};
    project.requireResizable(size);
    const Point shift{margins.west, margins.north};
    if (project.world()) return resizedMap(std::move(project), size, shift, job);
    project.reframe(size, shift);
    const Region added = margins.cellsIn(size);
    for (const Layer& layer : std::vector(project.layers)) {
        if (layer.part > 0 || refusalToSolve(project, layer.id)) continue;
        if (layer.generator->isDrawn() && std::ranges::count(project.solvedWith(layer.id), id) == 0)
            continue;
        Edited edited = fillOnGround(project, layer.id, added, job, [&](Generator generator) {
            return fillAdded(std::move(generator), added, growth, job);
        });
        if (std::holds_alternative<Refusal>(edited)) return edited;
        project = std::get<Project>(std::move(edited));
    }
    return project;
}

std::vector<Point> unjoinedCells(const Generator& generator, const Region& added) {
    std::vector<Point> cells;
    const Model& model = *generator.model;
    if (model.window > 1 || !generator.hasMap()) return cells;
    added.forEachSet([&](Point cell, bool) {
        const auto breaks = [&](Direction side) {
            const auto [next, back] = generator.settings.topology.linkOf(cell, side);
            return !added.at(next) && generator.map.at(next) != TileId::None &&
                   generator.map.at(cell) != TileId::None &&
                   !contains(model.rules.allowedAcross(stateAt(index(generator.map.at(cell))), side,
                                                       back),
                             stateAt(index(generator.map.at(next))));
        };
        if (std::ranges::any_of(model.rules.directions(), breaks)) cells.push_back(cell);
    });
    return cells;
}

Project outlinedByLand(Project project, LayerId id) {
    const auto takesOutline = [&](const Layer& layer) {
        return layer.isGenerated() && suits(GuideKind::Landscape, *layer.generator->model) &&
               !refusalToEdit(project, layer.id);
    };
    if (std::ranges::none_of(project.layers, takesOutline)) {
        Generator island(loadBuiltIn(builtInNames().front()));
        island.reframe(project.size);
        putOnGrid(island, project.topology());
        // Beside land in a locked group, the new layer would be locked too.
        addLayer(project, generatedLayer(std::move(island)),
                 refusalToEdit(project, id) ? LayerId::None : id);
    }
    Layer& terrain = *std::ranges::find_if(project.layers, takesOutline);
    Generator generator = *terrain.generator;
    requireSolvableSize(*generator.model, project.size);
    if (generator.settings.guide == GuideKind::None)
        generator.settings.guide = GuideKind::Landscape;
    generator.settings.outline = outlineOf(project.at(id).land->cells);
    generator.setSolvedMap({});
    project.setGenerator(terrain.id, std::move(generator));
    terrain.style.isVisible = true;
    project.at(id).style.isVisible = false;
    return project;
}

}  // namespace tilewave
