#include "core/export/tiled_format.h"

#include <QDir>

#include "core/export/export_tileset.h"
#include "core/files/png_file.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Whether a map, tileset or project in the sheet's folder has the sheet's name in its text. The
/// map at `replaced` does not count.
bool isNamedBeside(const QString& sheet, const QString& replaced, const Job& job) {
    const QFileInfo own(sheet);
    return std::ranges::any_of(own.dir().entryInfoList(QDir::Files), [&](const QFileInfo& other) {
        job.checkpoint();
        QFile file(other.filePath());
        return (isTiledName(file.fileName()) || isProjectName(file.fileName())) &&
               other != QFileInfo(replaced) && other.size() <= maxTiledBytes &&
               file.open(QIODevice::ReadOnly) && file.readAll().contains(own.fileName().toUtf8());
    });
}

/// Turns the layers that are not Tiled's own into layers of gids.
class GidConverter {
public:
    GidConverter(OutputFiles& files, const QString& path, const Export& content, TiledContent& map,
                 Job& job)
        : files_(files), path_(path), content_(content), map_(map), job_(job) {}

    void add(const Layer& layer) {
        const LayerTiles tiles = tilesOf(layer, content_, path_, job_);
        LayerNode node = layer;
        node.style = tiles.style;
        if (const Palette* palette = tiles.art->palette())
            return addStacks(node, tiles.map.cells, *palette);
        const ExportTileset tileset(tiles, map_.scene,
                                    std::bind_front(&GidConverter::sheetPathFor, this), job_);
        if (!tileset.newSheet().isNull())
            writePicture(files_.add(sheets_.emplace_back(tileset.newSheetPath())),
                         tileset.newSheet());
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

    /// "level-tmx-tiles.png" for "level.tmx", and then "level-tmx-tiles-2.png". It is never a
    /// picture that one of the map's own tilesets uses, nor a different one that another map does.
    QString sheetPathFor(const QImage& picture) const {
        const QFileInfo map(path_);
        const QStringList taken =
            sheets_ + (map_.original ? map_.original->scene.tilesets.files() : QStringList());
        for (int number = 1;; ++number) {
            const QString sheet = map.dir().filePath(
                map.completeBaseName() + u'-' + map.suffix() + "-tiles" +
                (number == 1 ? QString() : u'-' + QString::number(number)) + ".png");
            const auto isSheet = [&](const QString& file) {
                return QFileInfo(file).absoluteFilePath() == QFileInfo(sheet).absoluteFilePath();
            };
            if (std::ranges::none_of(taken, isSheet) &&
                (!QFileInfo::exists(sheet) || !isNamedBeside(sheet, path_, job_) ||
                 QImage(sheet).convertToFormat(picture.format()) == picture))
                return sheet;
        }
    }

    OutputFiles& files_;
    const QString& path_;
    const Export& content_;
    TiledContent& map_;
    Job& job_;
    QStringList sheets_;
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

void checkTiled(const QString& path, const Export& content) {
    if (content.project.topology().kind == GridKind::Irregular)
        throw InputError({path}, Text::tr("Tiled has no irregular quads."),
                         Text::tr("Export the map as PNG, JSON or glTF."));
    if (!content.project.tiled)
        requirePictureFits(path, {}, qint64(content.project.cellSize().width()) * content.scale);
}

void exportTiled(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    writeAsTiled(files, path, syntaxOf(path), content, job);
}

}  // namespace

void writeAsTiled(OutputFiles& files, const QString& path, Syntax syntax, const Export& content,
                  Job& job) {
    const Project& project = content.project;
    TiledContent map = project.tiled ? tiledContentOf(project) : newMapFor(content);
    map.layers.clear();
    GidConverter converter(files, path, content, map, job);
    for (const Layer& layer : project.layers) {
        if (layer.hasTiles() && !layer.gids)
            converter.add(layer);
        else
            map.layers.push_back({layer, layer.gids.value_or(GidCells()), layer.objects});
    }
    writeTiledMap(files.add(path), map, syntax, job);
}

MapFormat tiledFormat() {
    return {.types = {{"tmx", Text::tr("Tiled maps")}, {"tmj", Text::tr("Tiled JSON maps")}},
            .write = exportTiled,
            .holds = MapFormat::Holds::FlatMaps,
            .check = checkTiled,
            .action = "exportTiled",
            .title = Text::tr("Export for &Tiled…"),
            .hint = Text::tr("Write a map that Tiled and most engines open"),
            .buttonText = Text::tr("Tiled")};
}

}  // namespace tilewave
