#include "core/document/placing.h"

#include <ranges>

#include "core/document/placer_layers.h"
#include "core/document/site_reading.h"
#include "core/document/world_window.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

bool isLocked(const Project& project, LayerId id) {
    const LayerPlacer& placer = *project.at(id).placer;
    std::vector<LayerId> layers = placer.upperLayers;
    layers.insert(layers.end(), {id, placer.objectLayer});
    return std::ranges::any_of(layers, [&](LayerId each) {
        return project.find(each) != nullptr && refusalToDraw(project, each);
    });
}

}  // namespace

Project withPlacersRun(Project project, const Job& job) {
    if (!project.hasPlacers() || std::ranges::any_of(project.layers, &Layer::lacksMap))
        return project;
    if (project.world()) return withParcelsFurnished(std::move(project), job);
    const Project before = project;
    Site site(project.size, project.topology());
    std::map<LayerId, TakenUp> taken;
    std::vector<LayerId> written;
    for (const Layer& layer : before.layers | std::views::reverse) {
        job.checkpoint();
        if (layer.hasTiles() && isCollisionLayer(layer.title())) addGround(site, before, layer);
        if (!layer.placer) continue;
        Project scratch = project;
        const auto entry =
            taken
                .emplace(layer.id, takeUp(isLocked(before, layer.id) ? scratch : project, layer.id))
                .first;
        addHandWork(site, entry->second.placer);
        std::ranges::copy(tileLayersOf(before, layer.id, *layer.placer),
                          std::back_inserter(written));
    }
    for (const Layer& layer : before.layers | std::views::reverse) {
        job.checkpoint();
        if (layer.hasTiles() && std::ranges::count(written, layer.id) == 0)
            addGround(site, before, layer);
        if (!layer.placer) continue;
        TakenUp& own = taken.at(layer.id);
        if (!isLocked(before, layer.id)) {
            own.intact =
                place(site, own.placer, groundSeedOf(before), own.intact, layer.placer->due, job);
            putDown(project, layer.id, *layer.placer, own.placer.byHand, own.intact);
        }
        addResult(site, own.placer, own.intact);
    }
    return project == before ? before : project;
}

Edited editPlacer(Project project, LayerId id,
                  const std::function<void(Project&, LayerPlacer&)>& edit, const Job& job) {
    if (const auto refusal = refusalToDraw(project, id)) return *refusal;
    if (!project.at(id).placer || isLocked(project, id))
        return Refusal{
            Text::tr(
                "The layer \"%1\" places nothing, or a layer that it puts things in is locked.")
                .arg(project.at(id).title())};
    LayerPlacer placer = *project.at(id).placer;
    const Placer old = placer.placer;
    takeUp(project, id);
    edit(project, placer);
    // Whichever bound has been moved past the other takes that one with it.
    if (auto* rule = std::get_if<Scatter>(&placer.placer.rule);
        rule != nullptr && rule->least > rule->most)
        rule->least = rule->most =
            rule->least == std::get<Scatter>(old.rule).least ? rule->most : rule->least;
    const Roads* now = placer.rule<Roads>();
    const bool keepsNetwork = now != nullptr && !project.world() &&
                              placer.placer.seed == old.seed &&
                              now->winding == std::get<Roads>(old.rule).winding;
    if (!keepsNetwork) {
        placer.due = Redo::All;
        placer.result = {};
    }
    project.at(id).placer = std::make_shared<const LayerPlacer>(std::move(placer));
    return withPlacersRun(std::move(project), job);
}

std::uint64_t groundSeedOf(const Project& project) {
    for (const Layer& layer : project.layers | std::views::reverse)
        if (layer.generator) return layer.generator->settings.seed;
    return 0;
}

QStringList shortfallsOf(const Project& project, bool withRoads) {
    QStringList lines;
    for (const Layer& layer : project.layers | std::views::reverse) {
        if (!layer.placer) continue;
        const PlacerResult& result = layer.placer->result;
        if (result.shortfall > 0)
            lines << Text::tr(
                         "The layer \"%1\" has no room for all that it should place (missing: %2). "
                         "Ask for fewer, let them stand closer, or give them more ground.")
                         .arg(layer.title(), Text::count(result.shortfall));
        if (!result.stranded.empty())
            lines << Text::tr(
                         "The marker at %1 in the layer \"%2\" cannot be walked to. Move it, or "
                         "clear a way.")
                         .arg(labelOf(result.stranded.front()), layer.title());
        if (withRoads && !result.roads.unjoined.empty() &&
            layer.placer->rule<Roads>()->tiles != Roads().tiles)
            lines << Text::tr(
                         "The layer \"%1\" finds no way to %2 (places cut off: %3). Clear a way, "
                         "let it go on more kinds of ground, or bridge the water.")
                         .arg(layer.title(), labelOf(result.roads.unjoined.front()),
                              Text::count(result.roads.unjoined.size()));
    }
    return lines;
}

}  // namespace tilewave
