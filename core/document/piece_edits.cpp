#include "core/document/piece_edits.h"

#include "core/document/object_edits.h"
#include "core/document/placer_layers.h"
#include "core/document/site_reading.h"
#include "core/document/tileset_edits.h"
#include "core/engine/design/placer_fields.h"
#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {

Stamp stampWithObjects(const Project& project, const std::vector<LayerId>& layers,
                       const Region& cells) {
    Stamp stamp = stampOf(project, layers, cells);
    const QSizeF pitch = stamp.scene.objectPitch();
    const QPointF corner(stamp.origin.x * pitch.width(), stamp.origin.y * pitch.height());
    for (const Layer& layer : project.layers) {
        for (MapObject object : layer.objects.value_or(MapObjects())) {
            const QPointF origin = objectOriginOf(project, layer.id);
            const Point middle = middleOf(object, project.scene(), -origin);
            if (middle.x < 0 || middle.y < 0 ||
                !cells.at({middle.x / objectUnits, middle.y / objectUnits}))
                continue;
            object.moveBy(origin - corner);
            stamp.objects << object;
        }
    }
    return stamp;
}

PlacedTile placedTileOf(Gid gid, const Stamp& stamp, LayerPlacer& placer) {
    return {int(placer.tilesets.adopt(gid, stamp.scene.tilesets) & numberBits),
            variantOf(gid, stamp.scene.shape())};
}

Piece& addPiece(LayerPlacer& placer, const Stamp& stamp, const std::string& name) {
    // A piece is counted along the grid's own axes, from the first corner of a box round the stamp.
    const Topology& grid = stamp.scene.topology;
    Point first;
    Point last;
    forEachPoint(stamp.size, [&](Point cell) {
        const Point axes = grid.axesOf(cell);
        first = {std::min(first.x, axes.x), std::min(first.y, axes.y)};
        last = {std::max(last.x, axes.x), std::max(last.y, axes.y)};
    });
    Piece piece{name, {last.x - first.x + 1, last.y - first.y + 1}};
    int layer = 0;
    for (const Stamp::Part& part : stamp.parts) {
        if (!part.hasGids()) continue;
        part.cells.forEachSet([&](Point cell, Gid gid) {
            const PlacedTile tile = placedTileOf(gid, stamp, placer);
            if (tile.number != 0)
                piece.tiles.push_back(
                    {tile.number, tile.variant, grid.axesOf(cell) - first, layer});
        });
        ++layer;
    }
    if (piece.tiles.empty() || std::max(piece.size.width, piece.size.height) > longestPieceSide ||
        layer > mostPieceLayers)
        throw InputError(
            {QString::fromStdString(name)},
            Text::tr("A piece needs tiles of a tileset, in at most %1 x %1 cells and %2 layers.")
                .arg(longestPieceSide)
                .arg(mostPieceLayers),
            Text::tr("Take a stamp from the sheet, or from layers that were drawn with it."));
    MapObjects& objects = placer.objects.emplace_back(stamp.objects);
    for (MapObject& object : objects) {
        const Point middle = middleOf(object, stamp.scene, {});
        const Point cell{middle.x / objectUnits, middle.y / objectUnits};
        const Point by = grid.axesOf(cell) - first - cell;
        piece.objects.push_back({object->name.toStdString(), object->className.toStdString(),
                                 middle + Point{by.x * objectUnits, by.y * objectUnits}});
        adoptTileOf(object, stamp.scene.tilesets, placer.tilesets);
    }
    return std::get<Scatter>(placer.placer.rule).pieces.emplace_back(std::move(piece));
}

Names usualGroundOf(const Project& project, LayerId id, const Scatter& rule) {
    if (!rule.pieces.empty()) return rule.pieces.front().on;
    const Names walkable = namesBeneath(project, id).walkable;
    return walkable.empty() ? Names() : Names{walkable.front()};
}

Piece& addPieceTo(Project& project, LayerId id, LayerPlacer& placer, const Stamp& stamp,
                  const std::string& name) {
    Names ground = usualGroundOf(project, id, *placer.rule<Scatter>());
    Piece& piece = addPiece(placer, stamp, name);
    piece.on = std::move(ground);

    const QString title = project.at(id).title();
    const int top = std::ranges::max(piece.tiles, {}, &PlacedTile::layer).layer;
    placer.upperLayers.resize(std::max<std::size_t>(placer.upperLayers.size(), top));
    for (LayerId beneath = id; LayerId & layer : placer.upperLayers) {
        if (project.find(layer) == nullptr) layer = addTileLayer(project, {title}, beneath);
        beneath = layer;
    }
    if (!piece.objects.empty() && project.find(placer.objectLayer) == nullptr)
        placer.objectLayer = addObjectLayer(project, Text::tr("%1 objects").arg(title), id);
    return piece;
}

Stamp stampOfPiece(const Project& project, LayerId id, const Piece& piece) {
    const LayerPlacer& placer = *project.at(id).placer;
    const Topology grid = project.topology();
    Point first = grid.isStaggered() ? grid.cellAt(piece.tiles.front().at) : Point();
    Point last = grid.isStaggered() ? first : Point{piece.size.width - 1, piece.size.height - 1};
    for (const PlacedTile& tile : piece.tiles) {
        const Point cell = grid.cellAt(tile.at);
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    }
    Stamp stamp{{last.x - first.x + 1, last.y - first.y + 1}, project.tiled->scene, {}, first};
    stamp.scene.topology = grid.from(first);
    stamp.scene.tilesets = placer.tilesets;
    for (int part = 0; const LayerId layer : tileLayersOf(project, id, placer)) {
        GidCells cells(stamp.size);
        for (const PlacedTile& tile : piece.tiles)
            if (tile.layer == part)
                cells.set(grid.cellAt(tile.at) - first,
                          laidAs(Gid(tile.number), tile.variant, grid.shape()));
        if (!cells.isBlank()) stamp.parts.push_back({cells, layer});
        ++part;
    }
    return stamp;
}

Region withWholePieces(Project project, LayerId id, Region cells) {
    const Layer* layer = project.find(id);
    if (layer == nullptr || !layer->placer || layer->placer->rule<Scatter>() == nullptr)
        return cells;
    TakenUp taken = takeUp(project, id);
    std::ranges::copy(taken.placer.byHand.copies, std::back_inserter(taken.intact.copies));
    const Topology grid = project.topology();
    const TurnedPieces pieces = turnsOf(std::get<Scatter>(taken.placer.rule).pieces, grid.shape());
    for (const Copy& copy : taken.intact.copies) {
        const std::vector<PlacedTile>& tiles =
            pieces[copy.piece][copy.turns % turnCountOf(grid.shape())].tiles;
        if (std::ranges::any_of(tiles, [&](const PlacedTile& tile) {
                return cells.at(grid.moved(copy.corner, tile.at));
            }))
            for (const PlacedTile& tile : tiles) cells.set(grid.moved(copy.corner, tile.at), true);
    }
    return cells;
}

void removePiece(LayerPlacer& placer, std::size_t position) {
    std::vector<Piece>& pieces = std::get<Scatter>(placer.placer.rule).pieces;
    if (position >= pieces.size()) return;
    pieces.erase(pieces.begin() + std::ptrdiff_t(position));
    placer.objects.erase(placer.objects.begin() + std::ptrdiff_t(position));
}

}  // namespace tilewave
