#include "core/document/stamp.h"

#include <algorithm>
#include <climits>
#include <map>

#include "core/engine/edit/shapes.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/oriented_cells.h"
#include "core/files/pixels.h"
#include "core/render/autotile/board_art.h"

namespace tilewave {

CellValue valueAt(const Layer& layer, Point cell) {
    if (layer.gids) return layer.gids->at(cell);
    if (layer.land) return CellValue(layer.land->cells.at(cell));
    const TileId tile = layer.generator->map.at(cell);
    return tile == TileId::None ? 0 : CellValue(index(tile)) + 1;
}

bool Stamp::Part::suits(const Layer& other) const {
    return source ? other.isGenerated() : land ? other.land.has_value() : other.gids.has_value();
}

std::vector<Gid> Stamp::gids() const {
    std::vector<Gid> all;
    if (parts.size() != 1 || !parts.front().hasGids()) return all;
    forEachPoint(size, [&](Point cell) {
        if (const Gid gid = parts.front().cells.at(cell); gid != 0) all.push_back(gid);
    });
    return all;
}

std::vector<LayerId> tileLayersIn(const Project& project, const std::vector<LayerId>& ids) {
    std::vector<LayerId> layers;
    int chosenDepth = INT_MAX;
    for (const Layer& layer : project.layers) {
        if (layer.depth <= chosenDepth)
            chosenDepth = std::ranges::count(ids, layer.id) > 0 ? layer.depth : INT_MAX;
        if (chosenDepth != INT_MAX && layer.hasTiles()) layers.push_back(layer.id);
    }
    std::ranges::reverse(layers);
    return layers;
}

Stamp stampOf(const Project& project, const std::vector<LayerId>& layers, const Region& cells) {
    const Box box = boundsOf(cells).value_or(Box());
    Stamp stamp{box.extent, project.scene(), {}, box.origin};
    stamp.scene.topology = stamp.scene.topology.from(box.origin);
    for (const LayerId id : tileLayersIn(project, layers)) {
        const Layer& layer = project.at(id);
        Stamp::Part part{ChunkedGrid<CellValue>(box.extent), id, layer.title()};
        if (layer.isGenerated()) part.source = layer.generator->source;
        if (layer.land) part.land = layer.land->tiles;
        cells.forEachSet(
            [&](Point cell, bool) { part.cells.set(cell - box.origin, valueAt(layer, cell)); });
        stamp.parts.push_back(std::move(part));
    }
    const auto isEmpty = [](const Stamp::Part& part) { return part.cells.isBlank(); };
    if (!std::ranges::all_of(stamp.parts, isEmpty)) std::erase_if(stamp.parts, isEmpty);
    return stamp;
}

Stamp oriented(Stamp stamp, int variant) {
    if (variant == 0) return stamp;
    const Topology before = stamp.scene.topology;
    for (Stamp::Part& part : stamp.parts) {
        // Empty cells are turned too, so that all parts get the same box.
        constexpr CellValue outside = ~CellValue(0);
        stamp.scene.topology = before;
        Grid<CellValue> cells =
            oriented(part.cells.toGrid(), variant, stamp.scene.topology, outside);
        std::ranges::replace(cells.values(), outside, 0);
        stamp.size = cells.extent();
        std::map<CellValue, CellValue> turned = {{0, 0}};
        for (CellValue& value : cells.values()) {
            const auto [entry, isNew] = turned.try_emplace(value, value);
            if (isNew && part.hasGids()) entry->second = oriented(value, variant, before.shape());
            if (isNew && part.source)
                entry->second =
                    CellValue(index(orientedTile(*part.source, tileAt(value - 1), variant))) + 1;
            value = entry->second;
        }
        part.cells = ChunkedGrid<CellValue>(cells);
    }
    return stamp;
}

TileId orientedTile(const Source& source, TileId tile, int variant) {
    const std::vector<Tile>& tiles = source.model.tiles;
    const Tile& own = tiles[index(tile)];
    const CellShape shape = source.model.rules.shape();
    const auto exact =
        std::ranges::find(tiles, Tile{own.name, compose(own.variant, variant, shape)});
    if (exact != tiles.end()) return tileAt(exact - tiles.begin());

    // A symmetrical tile lists only the variants that differ, so the one that is wanted has another
    // number.
    const int side = std::min(source.art->tileSize(), 32);
    QImage wanted = oriented(source.art->draw(tile, 0, side), variant, shape);
    wanted = wanted.copy((wanted.width() - side) / 2, (wanted.height() - side) / 2, side, side);
    std::pair<qint64, TileId> nearest(INT64_MAX, tile);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (tiles[i].name != own.name) continue;
        const QImage other = source.art->draw(tileAt(i), 0, side);
        qint64 difference = 0;
        forEachPoint({side, side}, [&](Point at) {
            difference +=
                std::abs(qGray(wanted.pixel(at.x, at.y)) - qGray(other.pixel(at.x, at.y)));
        });
        nearest = std::min(nearest, {difference, tileAt(i)});
    }
    return nearest.second;
}

Drawing drawingOf(const Stamp& stamp) {
    Drawing drawing{stamp.size, stamp.scene};
    for (const Stamp::Part& part : stamp.parts) {
        DrawnLayer& layer = drawing.layers.emplace_back();
        if (part.hasGids()) {
            layer.gidAt = [cells = part.cells](Point cell) { return cells.at(cell); };
            continue;
        }
        TileMap tiles(stamp.size, TileId::None);
        Region land(stamp.size);
        part.cells.forEachSet([&](Point cell, CellValue value) {
            tiles.at(cell) = tileAt(value - 1);
            land.set(cell, true);
        });
        layer.art =
            part.land ? boardArtOf(std::make_shared<const Autotiles>(withWater(*part.land, false)))
                      : part.source->art;
        layer.tiles = std::make_shared<const TileMap>(part.land ? boardOf(land) : std::move(tiles));
    }
    return drawing;
}

QImage pictureOf(const Stamp& stamp, int pixels) {
    const Drawing drawing = drawingOf(stamp);
    const MapRenderer renderer(
        drawing, pixels / std::max(drawing.proportions().width(), drawing.proportions().height()));
    const QRect all = renderer.pixelsOf({0, 0, stamp.size.width, stamp.size.height});
    return renderer.render({QPoint(), all.size().expandedTo({1, 1})});
}

}  // namespace tilewave
