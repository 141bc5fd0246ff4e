#include "core/document/site_reading.h"

#include <unordered_map>

#include "core/document/layer_placer.h"
#include "core/document/stamp.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/guides/mix_table.h"
#include "core/engine/rules/wang_terrains.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/sources/tiled/wang_rules.h"
#include "core/sources/walkable.h"

namespace tilewave {
namespace {

constexpr auto landName = "land";

void addOnce(Names& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
}

/// A tile has the terrains of the first of its tileset's Wang sets that it is in.
Ground groundOfGid(Gid gid, const Scene& scene) {
    const auto [entry, id] = scene.tilesets.find(gid);
    if (entry == nullptr) return {};
    Ground ground{Palette{scene, {{gid}}}.tiles().front().name};
    for (const WangSet& set : entry->set->wangSets()) {
        if (!set.tiles.contains(id) || !ground.terrains.empty()) continue;
        const QStringList names = terrainNamesOf(set);
        for (const int place : placesOf(set.kind))
            addOnce(ground.terrains, names[set.tiles.at(id)[place]].toStdString());
    }
    if (!collisionOf(gid, scene).isEmpty() || std::ranges::any_of(ground.terrains, soundsSolid))
        ground.open = 0;
    return ground;
}

Names commonestTilesOf(const GidCells& cells, const Scene& scene) {
    constexpr std::size_t mostOffered = 40;
    std::map<Gid, std::size_t> counts;
    cells.forEachSet([&](Point, Gid gid) { ++counts[gid & numberBits]; });
    std::multimap<std::size_t, Gid, std::greater<>> byCount;
    for (const auto& [gid, count] : counts) byCount.emplace(count, gid);
    Names names;
    for (const auto& [count, gid] : byCount)
        if (names.size() < mostOffered) names.push_back(groundOfGid(gid, scene).tile);
    return names;
}

void addGroundNames(SiteNames& names, const Generator& generator) {
    const MixTable mix(*generator.model, generator.settings);
    const std::vector<Ground> grounds = groundsOf(*generator.source);
    std::multimap<double, std::size_t, std::greater<>> byShare;
    for (std::size_t i = 0; i < mix.names.size(); ++i) {
        addOnce(names.grounds, mix.names[i]);
        if (mix.wanted[i] > 0) byShare.emplace(mix.wanted[i], i);
    }
    for (const auto& [share, i] : byShare)
        if (grounds[index(mix.tiles[i])].open == openAllRound &&
            (mix.isByColour() || generator.model->terrain))
            addOnce(names.walkable, mix.names[i]);
}

}  // namespace

std::vector<Ground> groundsOf(const Source& source) {
    const Model& model = source.model;
    const std::vector<Passage> open = passagesOf(model, aboutWalkable({&connectGoal}, source));
    const std::span<const int> places = placesOf(kindOfColours(model));
    Passage flatSides = 0;
    for (const Direction side : sidesOf(model.rules.shape())) flatSides |= bitOf(side);
    std::vector<Ground> grounds;
    for (std::size_t i = 0; i < model.tiles.size(); ++i) {
        Ground& ground = grounds.emplace_back(Ground{
            model.tiles[i].name, {}, (open[i] & flatSides) == flatSides ? openAllRound : open[i]});
        if (model.terrain) ground.terrains = {ground.tile};
        for (std::size_t place = 0; !model.colourNames.empty() && place < places.size(); ++place)
            addOnce(ground.terrains, model.colourNames[model.wangIds[i][places[place]]]);
    }
    return grounds;
}

void addGround(Site& site, const Project& project, const Layer& layer, Point corner) {
    const std::vector<Ground> own =
        layer.isGenerated() ? groundsOf(*layer.generator->source) : std::vector<Ground>();
    const bool blocks = isCollisionLayer(layer.title());
    std::unordered_map<CellValue, std::uint32_t> numbers;
    forEachPoint(site.size(), [&](Point cell) {
        const CellValue value = valueAt(layer, corner + cell);
        if (value == 0) return;
        if (blocks) return site.occupy(cell, {Occupant::Kind::Solid, layer.title().toStdString()});
        const auto [entry, isNew] = numbers.try_emplace(value, site.grounds.size());
        if (isNew)
            site.grounds.push_back(layer.gids   ? groundOfGid(value, project.tiled->scene)
                                   : layer.land ? Ground{landName, {landName}}
                                                : own[value - 1]);
        site.groundAt.at(cell) = entry->second;
    });
}

SiteNames namesBeneath(const Project& project, LayerId id) {
    SiteNames names;
    const std::size_t first = project.find(id) != nullptr ? project.rowOf(id) + 1 : 0;
    for (const Layer& layer : std::span(project.layers).subspan(first)) {
        if (layer.placer) addOnce(names.layers, layer.title().toStdString());
        if (const Scatter* scatter = layer.placer ? layer.placer->rule<Scatter>() : nullptr)
            for (const Piece& piece : scatter->pieces) addOnce(names.pieces, piece.name);
        if (layer.land) addOnce(names.grounds, landName);
        if (layer.isGenerated()) addGroundNames(names, *layer.generator);
        if (!layer.gids || layer.placer || layer.gids->isBlank()) continue;
        for (const TilesetList::Entry& entry : project.tiled->scene.tilesets.entries())
            for (const WangSet& set : entry.set->wangSets())
                for (const QString& name : terrainNamesOf(set).mid(1))
                    addOnce(names.grounds, name.toStdString());
        if (names.grounds.empty())
            names.grounds = commonestTilesOf(*layer.gids, project.tiled->scene);
    }
    return names;
}

}  // namespace tilewave
