// A flat map as rows of numbers, in a file for each layer, or a 3D map as a list of placements.
#include <QDir>
#include <QRegularExpression>

#include "core/export/layer_tiles.h"
#include "core/files/number_rows.h"
#include "core/render/3d/painter_3d.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

void writePlacements(OutputFile& file, const NamedMap& map, const Art3d& art, Job& job) {
    file.write("x,y,z,module,variant\n");
    for (const auto& [cell, tile] : placementsOf(art, map.cells)) {
        job.report(cell.z, map.cells.extent().depth);
        const Tile& own = map.tiles[index(tile)];
        QString name = QString::fromStdString(own.name).replace(u'"', "\"\"");
        // A spreadsheet would run it as a formula.
        if (!name.isEmpty() && QStringView(u"=+-@\t\r").contains(name.front())) name.prepend(u'\'');
        file.write(QStringLiteral("%1,%2,%3,\"%5\",%4\n")
                       .arg(cell.x)
                       .arg(cell.y)
                       .arg(cell.z)
                       .arg(own.variant)
                       .arg(name)
                       .toStdString());
    }
}

/// Each cell is -1 if it is empty. A gid is written as Tiled exports it: its id, with its flags.
void writeCsvRows(OutputFile& file, const Layer& layer, const Export& content, Job& job) {
    if (layer.gids) {
        const QRect cells = exportedCellsOf(content.project);
        const TilesetList& tilesets = content.project.tiled->scene.tilesets;
        writeNumberRows(
            file, {cells.width(), cells.height()}, "\n",
            [&](int x, int y) {
                const Gid gid = layer.gids->at({cells.x() + x, cells.y() + y});
                return gid == 0 ? -1 : int(laidAs(tilesets.find(gid).id, variantOf(gid)));
            },
            job);
    } else {
        const NamedMap map = tilesOf(layer, content, file.path(), job).map;
        if (content.project.is3d())
            return writePlacements(file, map, *layer.generator->source->shapes, job);
        writeNumberRows(
            file, map.cells.extent(), "\n",
            [&](int x, int y) {
                const TileId tile = map.cells.at({x, y});
                return tile == TileId::None ? -1 : int(tile);
            },
            job);
    }
    file.write("\n");
}

void exportCsv(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    const std::vector<Layer> layers = tileLayersOf(content.project);
    const QFileInfo name(path);
    QStringList taken;
    for (const Layer& layer : layers) {
        QString part =
            u'_' + (layer.gids ? QString(layer.style.name) : layer.title()).replace(unsafe, "_");
        while (taken.contains(part, Qt::CaseInsensitive)) part += u'_';
        taken << part;
        const QString own =
            name.dir().filePath(name.completeBaseName() + part + u'.' + name.suffix());
        writeCsvRows(files.add(layers.size() == 1 ? path : own), layer, content, job);
    }
}

}  // namespace

MapFormat csvFormat() {
    return {.types = {{"csv", Text::tr("CSV files")}},
            .write = exportCsv,
            .needsArt = false,
            .action = "exportCsv",
            .title = Text::tr("Export &CSV…"),
            .hint = Text::tr("Write the cells as rows of numbers, or a list of 3D placements")};
}

}  // namespace tilewave
