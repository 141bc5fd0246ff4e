// An LDtk project. One that the map was read from is changed in place, and any other map gets a new
// one of one level.
#include <QtMath>

#include "core/export/gid_content.h"
#include "core/export/layer_tiles.h"
#include "core/export/redrawn_tiles.h"
#include "core/formats/ldtk/definitions.h"
#include "core/formats/ldtk/ldtk_level.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// LDtk writes a line for every tile.
constexpr quint64 mostLdtkCells = 1 << 21;

bool hasSquareCells(const Scene& scene) {
    return scene.topology.kind == GridKind::Square && scene.grid.width() == scene.grid.height();
}

/// The tilesets of the layer's tiles, and whether LDtk can lay those as they are.
std::pair<std::set<const Tileset*>, bool> tilesetsOfLayer(const TiledLayer& layer,
                                                          const Scene& scene) {
    std::set<const Tileset*> used;
    bool isPlain = hasSquareCells(scene) && layer.style.tint == Qt::white;
    layer.cells.forEachSet([&](Point, Gid gid) {
        const auto [entry, id] = scene.tilesets.find(gid);
        isPlain =
            isPlain && entry != nullptr && entry->set->has(id) && turnsOf(variantOf(gid)) % 2 == 0;
        if (entry != nullptr) used.insert(entry->set.get());
    });
    const auto suits = [&](const Tileset& set) { return ldtkCanCut(set, scene.grid.width()); };
    if (used.empty())
        return {used,
                isPlain && std::ranges::any_of(scene.tilesets.entries(), [&](const auto& entry) {
                    return suits(*entry.set);
                })};
    return {used, isPlain && used.size() == 1 && suits(**used.begin())};
}

/// Moves the objects of a map that is not of squares to where they are in its picture.
void projectObjects(TiledContent& map) {
    const QTransform projection = map.scene.projection(map.size.height);
    for (TiledLayer& layer : map.layers)
        for (qsizetype i = 0; layer.objects && i < layer.objects->size(); ++i) {
            MapObject& object = (*layer.objects)[i];
            object.moveBy(projection.map(object->position) - object->position);
        }
}

/// A layer of LDtk's has squares from one sheet, which it can flip and cannot turn. Any other new
/// layer has its picture cut into such squares.
void cutForLdtk(TiledContent& map, NewSheets& sheets, Job& job) {
    const Scene before = map.scene;
    const int side = std::min(before.grid.width(), before.grid.height());
    const QRectF bounds =
        before.layoutOf(map.size).boundsOf({0, 0, map.size.width, map.size.height});
    const Extent size{qCeil(bounds.right() * before.grid.width() / side),
                      qCeil(bounds.bottom() * before.grid.height() / side)};
    const Gid first = before.tilesets.nextGid();
    SquareCutter cutter(side, first);
    std::vector<TiledLayer*> layers;
    for (TiledLayer& layer : map.layers) {
        if (layer.fileRow || layer.kind != LayerKind::Tiles) continue;
        const auto [used, isPlain] = tilesetsOfLayer(layer, before);
        if (!isPlain) layers.push_back(&layer);
        for (const TilesetList::Entry& entry : before.tilesets.entries())
            if (!isPlain && hasSquareCells(before) && used.contains(entry.set.get()))
                cutter.addTilesOf(*entry.set);
    }
    for (TiledLayer* layer : layers) {
        const GidCells own = layer->cells;
        const Drawing drawing{map.size,
                              before,
                              {{.style = {.name = {}, .tint = layer->style.tint},
                                .gidAt = [&own](Point cell) { return own.at(cell); }}}};
        layer->cells = cutter.cut(
            drawing, size, hasSquareCells(before) && before.overhang() == 0 ? &own : nullptr, job);
    }
    projectObjects(map);
    map.size = size;
    map.scene = {{side, side}, before.tilesets};
    if (!layers.empty()) map.scene.tilesets.insert({first, cutter.sheet(sheets)});
}

void checkLdtk(const QString& path, const Export& content) {
    requireTileGrid(path, content, "LDtk");
    const QRect cells = exportedCellsOf(content.project);
    if (quint64(cells.width()) * cells.height() > mostLdtkCells)
        throw InputError(
            {path}, Text::tr("A level for LDtk may have %1 cells.").arg(Text::count(mostLdtkCells)),
            Text::tr("Crop the map."));
}

void exportLdtk(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    NewSheets sheets = newSheetsFor(path, content.project, job);
    TiledContent map = gidContentOf(content, "LDtk", path, sheets, job);
    cutForLdtk(map, sheets, job);
    const QString own = QFileInfo(path).absoluteFilePath();
    if (!map.original)
        map.original = std::make_shared<const LdtkLevel>(
            MapRequest{
                .path = own,
                .unsaved = {{own, blankLdtkProject(path, map.size, map.scene.grid.width())}}},
            job);
    writeForeignMap(files, path, *foreignOf(*map.original), map, sheets, job);
}

}  // namespace

MapFormat ldtkFormat() {
    return {.types = {{"ldtk", Text::tr("LDtk projects")}},
            .write = exportLdtk,
            .holds = MapFormat::Holds::FlatMaps,
            .check = checkLdtk,
            .action = "exportLdtk",
            .title = Text::tr("Export for LDt&k…"),
            .hint = Text::tr("Write an LDtk project")};
}

}  // namespace tilewave
