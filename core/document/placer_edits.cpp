#include "core/document/placer_edits.h"

#include "core/document/object_edits.h"
#include "core/document/piece_edits.h"
#include "core/document/site_reading.h"
#include "core/document/tileset_edits.h"
#include "core/engine/design/placer_fields.h"
#include "core/engine/rules/wang_terrains.h"
#include "core/formats/tiled/palette.h"

namespace tilewave {

LayerId addPlacerLayer(Project& project, const QString& name, PlacerRule rule, LayerId above) {
    const LayerId id = std::holds_alternative<Markers>(rule) ? addObjectLayer(project, name, above)
                                                             : addTileLayer(project, {name}, above);
    for (const Layer& layer : project.layers)
        if (layer.generator && layer.generator->source->palette)
            for (const auto& entry : layer.generator->source->palette->scene.tilesets.entries())
                project.tiled->scene.tilesets.keep(entry.set);
    const SiteNames names = namesBeneath(project, id);
    if (auto* roads = std::get_if<Roads>(&rule); roads != nullptr && roads->on.empty()) {
        roads->on = usualGroundOf(project, id, {});
        std::ranges::copy_if(names.grounds, std::back_inserter(roads->over), soundsLikeWater);
    }
    // Two layers with one seed would try the same cells in the same order.
    int seed = 0;
    for (const Layer& layer : project.layers)
        if (layer.placer) seed = std::max(seed, layer.placer->placer.seed % mostCopies + 1);
    project.at(id).placer =
        std::make_shared<const LayerPlacer>(LayerPlacer{{std::move(rule), seed}});
    return id;
}

LayerId usualPlaceOf(const PlacerRule& rule, const Project& project) {
    if (!std::holds_alternative<Roads>(rule)) return LayerId::None;
    const auto beneath = std::ranges::find_if(project.layers, [](const Layer& layer) {
        return layer.placer ? hasDoors(layer) || layer.placer->rule<Roads>() != nullptr
                            : layer.hasTiles();
    });
    return beneath == project.layers.end() ? LayerId::None : beneath->id;
}

bool hasDoors(const Layer& layer) {
    const Scatter* rule = layer.placer ? layer.placer->rule<Scatter>() : nullptr;
    return rule != nullptr && std::ranges::any_of(rule->pieces, [](const Piece& piece) {
               return piece.door.has_value();
           });
}

void removeRouteNear(Roads& roads, Point cell) {
    const auto stepsTo = [cell](Point end) {
        return std::abs(end.x - cell.x) + std::abs(end.y - cell.y);
    };
    const auto nearest = std::ranges::min_element(roads.routes, {}, [&](const Route& route) {
        return std::min(stepsTo(route.from), stepsTo(route.to));
    });
    if (nearest != roads.routes.end()) roads.routes.erase(nearest);
}

}  // namespace tilewave
