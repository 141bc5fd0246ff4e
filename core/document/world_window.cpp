#include "core/document/world_window.h"

#include <ranges>

#include "core/document/layer_edits.h"
#include "core/document/layer_placer.h"
#include "core/document/placer_layers.h"
#include "core/document/placing.h"
#include "core/document/site_reading.h"
#include "core/engine/generation/generation.h"
#include "core/engine/world/parcels.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/text/failures.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Those that have a generator, but only one of those that share it.
std::vector<Layer> layersWithGenerators(const Project& project) {
    std::vector<Layer> layers = project.layers;
    std::erase_if(layers, [](const Layer& layer) { return !layer.generator || layer.part > 0; });
    return layers;
}

Project withGroundMade(Project project, const Job& job) {
    for (const Layer& layer : layersWithGenerators(project)) {
        Generator generator = *layer.generator;
        if (!generator.settings.world || generator.hasMap()) continue;
        Job part(job.threads(), &job);
        const MapResult result = generate(*generator.model, generator.settings, part);
        job.checkpoint();
        if (!result.finished())
            throw InputError({layer.title()},
                             describeFailure(result, *generator.model, generator.settings), {});
        generator.map = TileCells(result.map);
        project.setGenerator(layer.id, std::move(generator));
    }
    return project;
}

}  // namespace

Project withEndless(Project project, LayerId id, bool isEndless) {
    if (project.tiled) project.requireResizable(project.size);
    const std::optional<Point> place =
        isEndless ? project.world().value_or(Point()) : std::optional<Point>();
    for (const Layer& layer : layersWithGenerators(project)) {
        Generator generator = *layer.generator;
        const bool isAsked = project.at(id).generator == layer.generator;
        if (generator.settings.world == place || (isEndless && generator.isDrawn() && !isAsked))
            continue;
        if (const auto refusal = refusalToEdit(project, layer.id))
            throw InputError({Text::tr("Endless world")}, refusal->reason, {});
        generator.settings.world = place;
        requireSuitedGrid(*generator.model, generator.settings, layer.title());
        generator.setSolvedMap({});
        project.setGenerator(layer.id, std::move(generator));
    }
    for (Layer& layer : project.layers)
        if (!isEndless) layer.farEdits.reset();
    return project;
}

Project blankWindow(Project project, const Box& window) {
    if (std::max(std::abs(window.origin.x), std::abs(window.origin.y)) > farthestPlace + parcelSide)
        throw InputError({Text::tr("Endless world")},
                         Text::tr("A window can start at most %1 cells from the middle.")
                             .arg(Text::count(farthestPlace)),
                         Text::tr("Choose a nearer place."));
    const Project before = project;
    const Point shift = *project.world() - window.origin;
    for (Layer& layer : project.layers) {
        layer.placer.reset();
        if (layer.land) layer.land->cells = Region(project.size);
        if (layer.gids) layer.gids = GidCells(project.size);
        if (layer.objects) layer.objects->clear();
    }
    if (project.tiled) project.tiled->shift = {};
    project.reframe(window.extent, shift);
    if (project.tiled) {
        // The window takes the place of the file's cells, but staggered lines must keep their side.
        Point& own = project.tiled->shift = before.tiled->shift;
        const std::size_t axis = project.topology().staggerAxis();
        if (project.topology().isStaggered() && shift[axis] % 2 != 0)
            own[axis] += own[axis] > 0 ? -1 : 1;
    }
    for (const Layer& layer : before.layers) {
        if (!layer.placer) continue;
        LayerPlacer placer = *layer.placer;
        placer.result = {};
        placer.madeObjects = {};
        placer.due = Redo::All;
        project.at(layer.id).placer = std::make_shared<const LayerPlacer>(std::move(placer));
    }
    for (const Layer& layer : layersWithGenerators(project)) {
        Generator generator = *layer.generator;
        if (generator.settings.world) generator.settings = generator.settings.windowOn(window);
        generator.map = generator.settings.world ? TileCells() : TileCells(window.extent);
        generator.brokenRules = 0;
        project.setGenerator(layer.id, std::move(generator));
    }
    return project;
}

Project withWindowMade(Project project, const Job& job) {
    return withParcelsFurnished(withGroundMade(std::move(project), job), job);
}

Project withParcelsFurnished(Project project, const Job& job) {
    if (std::ranges::none_of(project.layers, [](const Layer& layer) {
            return layer.placer && layer.placer->due != Redo::WhatNoLongerFits;
        }))
        return project;
    const Box window{*project.world(), project.size};
    const Project ground = withGroundMade(blankWindow(project, parcelsUnder(window)), job);
    std::vector<LayerId> owners;
    std::vector<Placer> placers;
    std::vector<std::vector<const Layer*>> beneath(1);  // each placer, and above the one before
    for (const Layer& layer : ground.layers | std::views::reverse) {
        if (layer.generator) beneath.back().push_back(&layer);
        if (!layer.placer) continue;
        owners.push_back(layer.id);
        placers.push_back(takeUp(project, layer.id).placer);
        beneath.emplace_back();
    }
    const auto addGroundOf = [&](Site& site, Point corner, std::size_t placer) {
        for (const Layer* layer : beneath[placer]) addGround(site, ground, *layer, corner);
    };
    const std::vector<PlacerResult> results = placeInParcels(
        window, project.topology(), placers, groundSeedOf(project), addGroundOf, job);
    for (std::size_t i = 0; i < owners.size(); ++i)
        putDown(project, owners[i], *project.at(owners[i]).placer, placers[i].byHand, results[i]);
    return project;
}

}  // namespace tilewave
