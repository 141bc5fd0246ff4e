#include "core/document/placer_layers.h"

#include "core/document/object_edits.h"
#include "core/engine/design/placer_fields.h"
#include "core/formats/tiled/object_geometry.h"

namespace tilewave {
namespace {

/// Reads and writes a placer's tiles in the layers that they go to.
class PlacerCells {
public:
    PlacerCells(Project& project, LayerId id, const LayerPlacer& placer)
        : grid(project.topology()),
          own_(project.tiled->scene.tilesets),
          tilesets_(placer.tilesets) {
        for (const LayerId each : tileLayersOf(project, id, placer))
            layers_.push_back(each == LayerId::None ? nullptr : &*project.at(each).gids);
    }

    const Topology grid;

    /// The cell of a tile of the piece that has that corner; without one, the tile's own place.
    Point cellOf(const PlacedTile& tile, std::optional<Point> corner) const {
        return corner ? grid.moved(*corner, tile.at) : tile.at;
    }

    bool hasLayer(const PlacedTile& tile) const {
        return tile.layer < std::ssize(layers_) && layers_[tile.layer] != nullptr;
    }
    Gid gidAt(const PlacedTile& tile, std::optional<Point> corner = {}) const {
        return hasLayer(tile) ? layers_[tile.layer]->at(cellOf(tile, corner)) : 0;
    }
    bool holds(const PlacedTile& tile, std::optional<Point> corner = {}) {
        return !hasLayer(tile) || gidAt(tile, corner) == gidOf(tile);
    }
    bool holds(const Piece& piece, Point corner) {
        return std::ranges::all_of(piece.tiles,
                                   [&](const PlacedTile& tile) { return holds(tile, corner); });
    }

    void write(const PlacedTile& tile) {
        if (hasLayer(tile)) layers_[tile.layer]->set(tile.at, gidOf(tile));
    }
    void erase(const PlacedTile& tile, std::optional<Point> corner = {}) {
        if (hasLayer(tile) && holds(tile, corner))
            layers_[tile.layer]->set(cellOf(tile, corner), 0);
    }

    /// With the map's own gids for numbers.
    std::vector<PlacedTile> all() const {
        std::vector<PlacedTile> tiles;
        for (int layer = 0; layer < std::ssize(layers_); ++layer)
            if (layers_[layer] != nullptr)
                layers_[layer]->forEachSet([&](Point cell, Gid gid) {
                    tiles.push_back(
                        {int(gid & numberBits), variantOf(gid, grid.shape()), cell, layer});
                });
        return tiles;
    }

private:
    Gid gidOf(const PlacedTile& tile) {
        const auto [entry, isNew] = gids_.try_emplace(tile.number);
        if (isNew) entry->second = own_.adopt(Gid(tile.number), tilesets_);
        return entry->second == 0 ? 0 : laidAs(entry->second, tile.variant, grid.shape());
    }

    TilesetList& own_;
    const TilesetList& tilesets_;
    std::vector<GidCells*> layers_;
    std::map<int, Gid> gids_;
};

/// The whole pieces among the cells, the largest first where they share tiles. Their cells are
/// marked in `covered`.
std::vector<Copy> copiesAmong(PlacerCells& cells, const TurnedPieces& pieces, Region& covered) {
    std::vector<Copy> kinds;
    for (int piece = 0; piece < std::ssize(pieces); ++piece)
        for (int turns = 0; turns < (pieces[piece][0].turns ? turnCountOf(cells.grid.shape()) : 1);
             ++turns)
            kinds.push_back({piece, turns});
    std::ranges::stable_sort(kinds, std::greater(),
                             [&](const Copy& kind) { return pieces[kind.piece][0].tiles.size(); });
    const std::vector<PlacedTile> tiles = cells.all();
    std::vector<Copy> copies;
    for (Copy copy : kinds) {
        const Piece& piece = pieces[copy.piece][copy.turns];
        for (const PlacedTile& tile : tiles) {
            copy.corner = cells.grid.moved(tile.at, Point() - piece.tiles.front().at);
            if (tile.layer != piece.tiles.front().layer || covered.at(tile.at) ||
                !cells.holds(piece, copy.corner))
                continue;
            copies.push_back(copy);
            for (const PlacedTile& own : piece.tiles)
                covered.set(cells.cellOf(own, copy.corner), true);
        }
    }
    return copies;
}

void takeUpCopies(PlacerCells& cells, const Scatter& rule, Extent size, TakenUp& taken) {
    const TurnedPieces pieces = turnsOf(rule.pieces, cells.grid.shape());
    for (Copy& copy : taken.intact.copies) copy.turns %= turnCountOf(cells.grid.shape());
    std::vector<Copy> changed;
    for (const Copy& copy : std::exchange(taken.intact.copies, {})) {
        const Piece& piece = pieces[copy.piece][copy.turns];
        const bool isIntact = cells.holds(piece, copy.corner);
        (isIntact ? taken.intact.copies : changed).push_back(copy);
        for (std::size_t i = 0; isIntact && i < piece.tiles.size(); ++i)
            cells.erase(piece.tiles[i], copy.corner);
    }
    Region byHand(size);
    taken.placer.byHand.copies = copiesAmong(cells, pieces, byHand);
    for (const Copy& copy : changed) {
        const std::vector<PlacedTile>& tiles = pieces[copy.piece][copy.turns].tiles;
        const bool isBroken = std::ranges::any_of(tiles, [&](const PlacedTile& tile) {
            return byHand.at(cells.cellOf(tile, copy.corner)) ||
                   (cells.hasLayer(tile) && cells.gidAt(tile, copy.corner) == 0);
        });
        for (const PlacedTile& tile : tiles)
            if (isBroken && !byHand.at(cells.cellOf(tile, copy.corner)))
                cells.erase(tile, copy.corner);
    }
}

/// The layer that its objects go to, or null.
Layer* objectLayerOf(Project& project, LayerId id, const LayerPlacer& placer) {
    if (project.at(id).objects) return &project.at(id);
    return project.find(placer.objectLayer) != nullptr && project.at(placer.objectLayer).objects
               ? &project.at(placer.objectLayer)
               : nullptr;
}

/// Where the placer put the object, if it did and the object is still there.
std::optional<Point> placeOfMade(const MapObject& object, const Project& project, LayerId layer,
                                 const LayerPlacer& placer) {
    constexpr int slack = objectUnits / 64;
    const auto made =
        std::ranges::find(placer.madeObjects, object->id, &LayerPlacer::MadeObject::id);
    if (made == placer.madeObjects.end()) return std::nullopt;
    const Point moved =
        middleOf(object, project.tiled->scene, -objectOriginOf(project, layer)) - made->at;
    return std::abs(moved.x) <= slack && std::abs(moved.y) <= slack ? std::optional(made->at)
                                                                    : std::nullopt;
}

void readObjects(Project& project, LayerId id, const LayerPlacer& placer, TakenUp& taken) {
    const Layer* layer = objectLayerOf(project, id, placer);
    const Markers* rule = placer.rule<Markers>();
    if (layer == nullptr) return;
    std::vector<Point> intact;
    for (const MapObject& object : *layer->objects) {
        const Point middle =
            middleOf(object, project.tiled->scene, -objectOriginOf(project, layer->id));
        const Point cell{middle.x / objectUnits, middle.y / objectUnits};
        if (placeOfMade(object, project, layer->id, placer)) {
            intact.push_back(cell);
            continue;
        }
        const PlacedObject& own = taken.handObjects.emplace_back(
            PlacedObject{object->name.toStdString(), object->className.toStdString(), middle});
        for (int kind = 0; rule != nullptr && kind < std::ssize(rule->kinds); ++kind)
            if (rule->kinds[kind].name == (own.className.empty() ? own.name : own.className))
                taken.placer.byHand.markers.push_back({kind, cell});
    }
    std::erase_if(taken.intact.markers,
                  [&](const Marker& marker) { return std::ranges::count(intact, marker.at) == 0; });
}

/// One for each of objectsOf(), in any place.
MapObjects modelsOf(const LayerPlacer& placer, const PlacerResult& result, QSize grid) {
    MapObjects models;
    for (const Copy& copy : result.copies) models << placer.objects[copy.piece];
    for (const Marker& marker : result.markers) {
        const MarkerKind& kind = placer.rule<Markers>()->kinds[marker.kind];
        MapObject& model = models.emplaceBack(
            kind.tile == 0 ? MapObject::point({}) : MapObject::tile(Gid(kind.tile), {}, grid));
        model.set("name", QString::fromStdString(kind.name));
        model.setClassName(QString::fromStdString(kind.name));
    }
    return models;
}

/// Objects that are where they are wanted stay, with whatever a person has added to them.
void putDownObjects(Project& project, Layer& layer, LayerPlacer& placer,
                    const PlacerResult& result) {
    Scene& scene = project.tiled->scene;
    const std::vector<PlacedObject> wanted = objectsOf(placer.placer.rule, result, scene.topology);
    MapObjects models = modelsOf(placer, result, scene.grid);
    std::vector<LayerPlacer::MadeObject> made(wanted.size());
    layer.objects->removeIf([&](const MapObject& object) {
        const std::optional<Point> place = placeOfMade(object, project, layer.id, placer);
        for (std::size_t i = 0; place && placer.due != Redo::All && i < wanted.size(); ++i) {
            if (made[i].id != 0 || wanted[i].at != *place) continue;
            made[i] = {object->id, *place};
            return false;
        }
        return place.has_value();
    });
    int next = unusedObjectId(project);
    for (qsizetype i = 0; i < models.size(); ++i) {
        if (made[i].id != 0) continue;
        made[i] = {next++, wanted[i].at};
        MapObject& object = models[i];
        object.set("id", QString::number(made[i].id));
        adoptTileOf(object, placer.tilesets, scene.tilesets);
        object.moveBy(scene.placeAt(QPointF(made[i].at.x, made[i].at.y) / objectUnits) -
                      objectOriginOf(project, layer.id) -
                      outlineOf(object, scene).controlPointRect().center());
        *layer.objects << object;
    }
    placer.madeObjects = std::move(made);
}

}  // namespace

Point middleOf(const MapObject& object, const Scene& scene, QPointF origin) {
    const QPointF middle =
        scene.cellsAt(outlineOf(object, scene).controlPointRect().center() - origin) * objectUnits;
    const auto units = [](double number) {
        return qRound(std::clamp<double>(number, -maxSide * objectUnits, maxSide * objectUnits));
    };
    return {units(middle.x()), units(middle.y())};
}

std::vector<LayerId> tileLayersOf(const Project& project, LayerId id, const LayerPlacer& placer) {
    std::vector<LayerId> layers = placer.upperLayers;
    layers.insert(layers.begin(), id);
    for (LayerId& each : layers)
        if (project.find(each) == nullptr || !project.at(each).gids) each = LayerId::None;
    return layers;
}

TakenUp takeUp(Project& project, LayerId id) {
    const std::shared_ptr<const LayerPlacer> placer = project.at(id).placer;
    TakenUp taken{placer->placer, placer->result};
    taken.placer.layer = project.at(id).title().toStdString();
    PlacerCells cells(project, id, *placer);
    if (const Scatter* rule = placer->rule<Scatter>())
        takeUpCopies(cells, *rule, project.size, taken);
    else
        for (const PlacedTile& tile : tilesOf(placer->placer.rule, placer->result, cells.grid))
            cells.erase(tile);
    taken.placer.handTiles = cells.all();
    readObjects(project, id, *placer, taken);
    return taken;
}

void putDown(Project& project, LayerId id, LayerPlacer placer, const PlacerResult& byHand,
             const PlacerResult& result) {
    PlacerCells cells(project, id, placer);
    // A road may run along one that a person drew, whose tiles stay.
    for (const PlacedTile& tile : tilesOf(placer.placer.rule, result, cells.grid))
        if (placer.rule<Roads>() == nullptr || cells.gidAt(tile) == 0) cells.write(tile);
    PlacerResult withObjects = result;
    withObjects.copies.insert(withObjects.copies.end(), byHand.copies.begin(), byHand.copies.end());
    if (Layer* layer = objectLayerOf(project, id, placer))
        putDownObjects(project, *layer, placer, withObjects);
    placer.result = result;
    placer.due = Redo::WhatNoLongerFits;
    if (const auto& old = project.at(id).placer; !old || *old != placer)
        project.at(id).placer = std::make_shared<const LayerPlacer>(std::move(placer));
}

}  // namespace tilewave
