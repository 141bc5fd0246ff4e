// A flat map as rows of numbers, in a file for each layer, or a 3D map as a list of placements.
#include <unordered_map>

#include <QDir>
#include <QRegularExpression>

#include <fmt/format.h>

#include "core/export/layer_tiles.h"
#include "core/files/number_rows.h"
#include "core/render/3d/painter_3d.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

std::string quotedField(QString text) {
    // A spreadsheet would run it as a formula.
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front())) text.prepend(u'\'');
    return '"' + text.replace(u'"', "\"\"").toStdString() + '"';
}

void writePlacements(OutputFile& file, const NamedMap& map, const Art3d& art, Job& job) {
    file.write("x,y,z,module,variant\n");
    for (const auto& [cell, tile] : placementsOf(art, map.cells)) {
        job.report(cell.z, map.cells.extent().depth);
        const Tile& own = map.tiles[index(tile)];
        file.write(fmt::format("{},{},{},{},{}\n", cell.x, cell.y, cell.z,
                               quotedField(QString::fromStdString(own.name)), own.variant));
    }
}

/// As Tiled exports it: the tile's property "name", or else its id with its flags.
std::string fieldOf(Gid gid, const TilesetList& tilesets) {
    static const QRegularExpression plain(R"(^\w[^,"\r\n]*\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const auto [entry, id] = tilesets.find(gid);
    if (entry == nullptr) return "-1";
    for (const Property& property : entry->propertiesOf(id))
        if (property.name == u"name")
            return property.value.contains(plain) ? property.value.toStdString()
                                                  : quotedField(property.value);
    return std::to_string(int(Gid(id) | (gid & ~numberBits)));
}

void writeGidRows(OutputFile& file, const GidCells& gids, const TiledLink& link, Job& job) {
    const QRect cells = link.file->isInfinite
                            ? drawnPartOf({gids})
                            : QRect(0, 0, gids.extent().width, gids.extent().height);
    std::unordered_map<Gid, std::string> fields;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        job.report(y - cells.top(), cells.height());
        std::string row;
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const auto [field, isNew] = fields.try_emplace(gids.at({x, y}));
            if (isNew) field->second = fieldOf(field->first, link.scene.tilesets) + ',';
            row += field->second;
        }
        row.back() = '\n';
        file.write(row);
    }
}

/// Each cell is -1 if it is empty.
void writeCsvRows(OutputFile& file, const Layer& layer, const Export& content, Job& job) {
    if (layer.gids) return writeGidRows(file, *layer.gids, *content.project.tiled, job);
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
    file.write("\n");
}

/// The names of the groups round the layer and its own, each after an underscore.
QString pathInTree(const Project& project, const Layer& layer) {
    QString text = u'_' + (layer.gids ? layer.style.name : layer.title());
    int depth = layer.depth;
    for (std::size_t row = project.rowOf(layer.id); row-- > 0;)
        if (const Layer& above = project.layers[row]; above.depth < depth) {
            text.prepend(u'_' + above.style.name);
            depth = above.depth;
        }
    return text;
}

void exportCsv(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    const std::vector<Layer> layers = tileLayersOf(content.project);
    const QFileInfo name(path);
    QStringList taken;
    for (const Layer& layer : layers) {
        QString part = pathInTree(content.project, layer).replace(unsafe, "_");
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
