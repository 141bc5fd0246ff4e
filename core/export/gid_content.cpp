#include "core/export/gid_content.h"

#include "core/document/drawing.h"
#include "core/export/export_tileset.h"
#include "core/export/redrawn_tiles.h"
#include "core/files/png_file.h"
#include "core/project/tiled_file.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Turns the layers that are not Tiled's own into layers of gids.
class GidConverter {
public:
    GidConverter(NewSheets& sheets, const QString& path, const Export& content, TiledContent& map,
                 Job& job)
        : sheets_(sheets), path_(path), content_(content), map_(map), job_(job) {}

    void add(const Layer& layer) {
        const LayerTiles tiles = tilesOf(layer, content_, path_, job_);
        LayerNode node = layer;
        node.style = tiles.style;
        if (const Palette* palette = tiles.art->palette())
            return addStacks(node, tiles.map.cells, *palette);
        const ExportTileset tileset(
            tiles, map_.scene, [this](const QImage& picture) { return sheets_.pathFor(picture); },
            job_);
        if (!tileset.newSheet().isNull()) sheets_.add(tileset.newSheetPath(), tileset.newSheet());
        const Gid before = map_.scene.tilesets.include(tileset.tileset()) - 1;
        if (node.style.name.isEmpty())
            node.style.name = content_.project.layers.size() == 1 ? "Tiles" : layer.title();
        node.style.offset *= double(map_.scene.grid.width()) / content_.project.cellSize().width();
        addGids(node, tiles.map.cells.extent(), [&](Point cell) {
            const Gid gid = tileset.gidAt(cell);
            return gid == 0 ? 0 : gid + before;
        });
    }

private:
    /// Rules that were learned from several layers give those layers back, under their own names.
    void addStacks(const LayerNode& node, const TileMap& cells, Palette palette) {
        for (Stack& stack : palette.stacks)
            for (Gid& gid : stack) gid = map_.scene.tilesets.adopt(gid, palette.scene.tilesets);
        for (std::size_t part = palette.scene.layers.size(); part-- > 0;) {
            LayerNode own = node;
            own.style = palette.scene.layers[part].inside(node.style);
            own.style.isVisible = node.style.isVisible;
            own.style.isLocked = node.style.isLocked;
            if (palette.scene.layers.size() == 1 && !node.style.name.isEmpty())
                own.style.name = node.style.name;
            addGids(own, cells.extent(),
                    [&](Point cell) { return palette.gidOf(cells.at(cell), part); });
            map_.layers.back().notes = palette.layerNotes.value(palette.scene.layers[part].name);
        }
    }

    template <typename GidAt>
    void addGids(const LayerNode& node, Extent size, const GidAt& gidAt) {
        job_.checkpoint();
        Grid<Gid> gids(size);
        forEachPoint(size, [&](Point cell) { gids.at(cell) = gidAt(cell); });
        map_.layers.push_back({node, GidCells(gids).reframed(map_.size)});
    }

    NewSheets& sheets_;
    const QString& path_;
    const Export& content_;
    TiledContent& map_;
    Job& job_;
};

/// A new Tiled map, with no layers yet. Tiled's own tiles keep their gids.
TiledContent newMapFor(const Export& content) {
    const QRect cells = exportedCellsOf(content.project);
    const Extent size{cells.width(), cells.height()};
    const Scene own = content.project.scene();
    for (const Layer& layer : tileLayersOf(content.project)) {
        const auto palette = layer.generator ? layer.generator->source->palette : nullptr;
        if (!palette) continue;
        TiledContent map{size, palette->scene, {}, {}, {}, palette->mapNotes};
        map.scene.topology = own.topology;
        return map;
    }
    return {size, Scene::onGrid(own.topology, own.grid * content.scale), {}, {}, {}};
}

/// Makes the art that the linked file derives into tile layers. An IntGrid stays, hidden, beneath
/// its own.
void cutDerivedArt(TiledContent& map, const Project& project, NewSheets& sheets, Job& job) {
    const Gid first = map.scene.tilesets.nextGid();
    SquareCutter cutter(map.scene.grid.width(), first);
    bool hasCut = false;
    for (const Layer& layer : project.layers) {
        if (!contentsOf(project, layer).art) continue;
        Project alone = project;
        for (Layer& each : alone.layers)
            each.style = {.name = {},
                          .isVisible = each.id == layer.id || each.kind == LayerKind::Group};
        const auto own = std::ranges::find(map.layers, layer.fileRow, &TiledLayer::fileRow);
        TiledLayer cut{{layer.style, LayerKind::Tiles, layer.depth},
                       cutter.cut(drawingOf(alone), map.size, nullptr, job)};
        if (layer.gids) cut.style.name = "Auto tiles";
        own->style.isVisible = false;
        layer.gids ? void(map.layers.insert(own, std::move(cut))) : void(*own = std::move(cut));
        hasCut = true;
    }
    if (hasCut) map.scene.tilesets.insert({first, cutter.sheet(sheets)});
}

/// Leaves the linked file behind, with the empty cells round an infinite map.
void detach(TiledContent& map, const Project& project, NewSheets& sheets, Job& job) {
    cutDerivedArt(map, project, sheets, job);
    const QRect cells = exportedCellsOf(project);
    const QSizeF pitch = map.scene.objectPitch();
    map.size = {cells.width(), cells.height()};
    map.scene.topology = map.scene.topology.from({cells.x(), cells.y()});
    map.original.reset();
    map.shift = {};
    std::erase_if(map.layers, [](const TiledLayer& layer) {
        return layer.kind == LayerKind::Other && !layer.objects;
    });
    for (TiledLayer& layer : map.layers) {
        layer.fileRow.reset();
        if (layer.kind == LayerKind::Tiles)
            layer.cells = layer.cells.reframed(map.size, {-cells.x(), -cells.y()});
        for (qsizetype i = 0; layer.objects && i < layer.objects->size(); ++i)
            (*layer.objects)[i].moveBy(
                project.tiled->pixelShift() -
                QPointF(cells.x() * pitch.width(), cells.y() * pitch.height()));
    }
}

}  // namespace

NewSheets newSheetsFor(const QString& path, const Project& project, Job& job) {
    return {path, project.tiled ? project.tiled->file->scene.tilesets.files() : QStringList(), job};
}

TiledContent gidContentOf(const Export& content, const QString& editor, const QString& path,
                          NewSheets& sheets, Job& job) {
    const Project& project = content.project;
    TiledContent map = project.tiled ? tiledContentOf(project) : newMapFor(content);
    map.layers.clear();
    GidConverter converter(sheets, path, content, map, job);
    for (const Layer& layer : project.layers) {
        if (layer.hasTiles() && !layer.gids)
            converter.add(layer);
        else
            map.layers.push_back({layer, layer.gids.value_or(GidCells()), layer.objects});
    }
    if (project.tiled && editor != project.tiled->editor()) detach(map, project, sheets, job);
    return map;
}

void writeForeignMap(OutputFiles& files, const QString& path, const ForeignMap& map,
                     const TiledContent& content, const NewSheets& sheets, Job& job) {
    const FileBytes written = map.written(content, path, job).files;
    copyBuiltInPictures(content, path);
    addFiles(files, written, path);
    sheets.write(files, written.at(QFileInfo(path).absoluteFilePath()));
}

void requireTileGrid(const QString& path, const Export& content, const QString& editor) {
    if (content.project.topology().kind == GridKind::Irregular)
        throw InputError({path}, Text::tr("%1 has no irregular quads.").arg(editor),
                         Text::tr("Export the map as PNG, JSON or glTF."));
    if (!content.project.tiled)
        requirePictureFits(path, {}, qint64(content.project.cellSize().width()) * content.scale);
}

}  // namespace tilewave
