#include "core/formats/tiled/tiled_map.h"

#include "core/files/size_limits.h"
#include "core/formats/tiled/map_grid.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

constexpr std::uint64_t mostStoredCells = std::uint64_t(1) << 28U;

void requireMap(const Element& map) {
    if (map.name != u"map")
        throw InputError({map.place.file}, Text::tr("This is not a Tiled map."),
                         Text::tr("Name one that Tiled wrote."));
}

LayerStyle styleOf(const Element& layer) {
    constexpr double farthest = 1e6;
    const QColor tint = QColor::fromString(layer.value(u"tintcolor"));
    // Before Tiled 0.15, an image layer's offset was its x and y.
    const bool isOld = layer.name == u"imagelayer" && layer.find(u"offsetx") == nullptr;
    return {layer.value(u"name"),
            layer.flag(u"visible", true),
            layer.flag(u"locked", false),
            std::min(1.0, layer.number(u"opacity", 0, farthest, 1)),
            {layer.number(isOld ? u"x" : u"offsetx", -farthest, farthest, 0),
             layer.number(isOld ? u"y" : u"offsety", -farthest, farthest, 0)},
            tint.isValid() ? tint : QColor(Qt::white),
            layer.value(u"mode").remove("normal")};
}

/// Tiled takes 0 for the usual size, and raises any other to at least 4.
int chunkSideOf(int given, int usual) {
    return given == 0 ? usual : std::clamp(given, 4, 1024);
}

}  // namespace

TiledMap::TiledMap(Markup file, Job& job, const QRect& reach)
    : markup(std::move(file)),
      isInfinite(markup.root().flag(u"infinite", false)),
      isBoundless(isInfinite) {
    const Element& map = markup.root();
    requireMap(map);
    readMapGrid(map, scene);
    scene.drawsLeftwards = map.value(u"renderorder").startsWith(u"left");
    scene.drawsUpwards = map.value(u"renderorder").endsWith(u"up");
    if (!isInfinite)
        frame = {0, 0, map.integer(u"width", 1, maxSide), map.integer(u"height", 1, maxSide)};
    for (const Element* chunk : map.all(u"editorsettings", u"chunksize"))
        chunkSize = {chunkSideOf(chunk->value(u"width").toInt(), chunkSide),
                     chunkSideOf(chunk->value(u"height").toInt(), chunkSide)};
    listLayers(map, {}, 0);
    std::ranges::reverse(rows);
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].fileRow = i;

    std::uint64_t stored = 0;
    for (const Stored& layer : layers) {
        for (const Piece& piece : layer.pieces) {
            stored += std::uint64_t(piece.cells.width()) * piece.cells.height();
            if (isInfinite) frame |= piece.cells;
        }
    }
    if (isInfinite)
        frame = reach.contains(frame) ? reach
                                      : frame.adjusted(-infiniteMargin, -infiniteMargin,
                                                       infiniteMargin, infiniteMargin) |
                                            reach;
    requireValidSize(size(), markup.path());
    scene.topology = scene.topology.from(origin());
    if (stored > mostStoredCells)
        throw InputError({markup.path()},
                         Text::tr("The layers have more than %1 cells in all.")
                             .arg(Text::count(mostStoredCells)),
                         Text::tr("Split the map in Tiled."));

    for (const Element* tileset : map.all(u"tileset"))
        scene.tilesets.insert({Gid(tileset->integer(u"firstgid", 1, numberBits)),
                               Tileset::readLeniently(*tileset, job), true});
    for (std::size_t layer = 0; layer < layers.size(); ++layer) readCells(layer, job);
    for (const TilesetList::Entry& entry : scene.tilesets.entries())
        if (const InputError* fault = entry.set->faultOf())
            warnings << fault->message() + u' ' +
                            (entry.lostIds.empty()
                                 ? Text::tr("No cell uses it, so the map opens without it.")
                                 : Text::tr("Such cells are kept, and drawn empty."));
    LayerContentsReader reader(scene.tilesets, job);
    for (Row& row : rows)
        if (row.kind == LayerKind::Other) row.contents = reader.read(*row.element);
}

void TiledMap::listLayers(const Element& group, const LayerStyle& outer, int depth) {
    for (const Element& child : group.children) {
        if (!child.isLayer()) continue;
        Row row{{styleOf(child), LayerKind::Other, depth}, {}, &child};
        if (child.name == u"layer") {
            addTileLayer(child, row.style.inside(outer));
            row.kind = LayerKind::Tiles;
            row.style.name = scene.layers.back().name;
            row.layer = layers.size() - 1;
        } else if (child.name == u"group") {
            listLayers(child, row.style.inside(outer), depth + 1);
            row.kind = LayerKind::Group;
        }
        rows.push_back(row);
    }
}

void TiledMap::addTileLayer(const Element& element, LayerStyle look) {
    constexpr std::size_t mostLayers = 1024;
    if (layers.size() == mostLayers)
        throw InputError(
            element.place,
            Text::tr("The map has more than %1 tile layers.").arg(Text::count(mostLayers)),
            Text::tr("Split the map in Tiled."));
    look.name = unusedName(look.name, " #", scene.layerNames());
    scene.layers.push_back(look);

    Stored& layer = layers.emplace_back(Stored{&element, element.child(u"data")});
    if (layer.data == nullptr) element.reject(u"data", Text::tr("the layer's cells"));
    for (const Element* chunk : layer.data->all(u"chunk"))
        layer.pieces.push_back({chunk, cellRectOf(*chunk)});
    if (layer.pieces.empty() && (!isInfinite || !layer.data->text.trimmed().isEmpty()))
        layer.pieces.push_back({layer.data, cellRectOf(element, frame.size())});
}

void TiledMap::readCells(std::size_t layer, Job& job) {
    const QString& name = scene.layers[layer].name;
    const CellCoding coding(*layers[layer].data);
    GidCells& read = cells.emplace_back(size());
    Gid known = 0;
    for (const auto& [holder, rect] : layers[layer].pieces) {
        const Extent extent{rect.width(), rect.height()};
        const std::vector<Gid> gids = coding.read(*holder, extent.cellCount(), name);
        forEachPoint(extent,
                     [&, corner = Point{rect.x(), rect.y()}, &place = holder->place](Point inside) {
                         if (inside.x == 0) job.report(layer, layers.size());
                         const Gid gid = gids[extent.cellAt(inside)];
                         if ((gid & numberBits) != 0 && std::exchange(known, gid) != gid &&
                             scene.tilesets.find(gid).entry == nullptr)
                             keepUnknown(gid, place, name, corner + inside);
                         read.set(corner + inside - origin(), (gid & numberBits) == 0 ? 0 : gid);
                     });
    }
}

/// Tiled keeps a cell whose tile has gone from its tileset, and so does this.
void TiledMap::keepUnknown(Gid gid, const Place& place, const QString& layer, Point cell) {
    const auto [entry, id] = scene.tilesets.rangeOf(gid);
    if (entry != nullptr && entry->set->isInsideTiled()) return scene.tilesets.keepLost(gid);
    if (const InputError* fault = entry != nullptr ? entry->set->faultOf(id) : nullptr)
        throw *fault;
    const QString problem =
        Text::tr("The layer \"%1\" has tile %2 at %3, and no tileset has that tile.")
            .arg(layer, QString::number(gid & numberBits), labelOf(cell));
    if (entry == nullptr)
        throw InputError(
            place, problem,
            Text::tr("Check that the tilesets and their pictures are the ones it was made with."));
    if (entry->lostIds.empty())
        warnings << place.text() + ": " + problem + u' ' +
                        Text::tr("Such cells are kept, and drawn empty.");
    scene.tilesets.keepLost(gid);
}

QRect drawnPartOf(const std::vector<GidCells>& layers) {
    QRect part;
    for (const GidCells& layer : layers)
        layer.forEachSet([&](Point cell, Gid) { part |= QRect(cell.x, cell.y, 1, 1); });
    return part;
}

bool isTiledName(const QString& path) {
    return QStringList{"tmx", "tmj", "tsx", "tsj", "json"}.contains(QFileInfo(path).suffix(),
                                                                    Qt::CaseInsensitive);
}

}  // namespace tilewave
