#include "core/formats/tiled/foreign_map.h"

#include "core/files/built_in_files.h"
#include "core/files/input_file.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Rows have their Tiled elements' ids and notes read, and a foreign one has neither.
const Element* blankLayerElement() {
    static const Element blank{"layer"};
    return &blank;
}

}  // namespace

QByteArray MapRequest::bytesOf(const QString& file, qint64 most) const {
    const auto found = unsaved.find(QFileInfo(file).absoluteFilePath());
    return found != unsaved.end() ? found->second : openInput(file, most)->readAll();
}

void addFiles(OutputFiles& outputs, const FileBytes& files, const QString& main) {
    for (const auto& [path, bytes] : files) {
        const bool isMain = path == QFileInfo(main).absoluteFilePath();
        if (!isMain) QFileInfo(main).dir().mkpath(QFileInfo(path).absolutePath());
        outputs.add(isMain ? main : path).write({bytes.begin(), bytes.end()});
    }
}

ForeignMap::ForeignMap(const QString& path, QString editorName, QString ownSuffix)
    : TiledMap(path), editor(std::move(editorName)), suffix(std::move(ownSuffix)) {}

std::size_t ForeignMap::addTiles(const LayerStyle& style, GidCells gids, LayerContents contents) {
    for (Row& row : rows)
        if (row.layer) ++*row.layer;
    scene.layers.insert(scene.layers.begin(), style);
    cells.insert(cells.begin(), std::move(gids));
    addOther(style, std::move(contents));
    rows.back().kind = LayerKind::Tiles;
    rows.back().layer = 0;
    return rows.size() - 1;
}

std::size_t ForeignMap::addOther(const LayerStyle& style, LayerContents contents) {
    constexpr std::size_t mostRows = 1024;
    if (rows.size() == mostRows)
        throw InputError({markup.path()},
                         Text::tr("The map has more than %1 layers.").arg(Text::count(mostRows)),
                         Text::tr("Split it in %1.").arg(editor));
    rows.push_back(
        {{style, LayerKind::Other, 0, rows.size()}, {}, blankLayerElement(), std::move(contents)});
    return rows.size() - 1;
}

void ForeignMap::chooseLevel(const QString& name) {
    constexpr qsizetype mostListed = 30;
    QStringList names;
    for (const Level& each : levels) names << each.name;
    if (!names.contains(name))
        throw InputError(
            {markup.path()}, Text::tr("There is no level called \"%1\".").arg(name),
            Text::tr("Choose one of: %1.")
                .arg(names.mid(0, mostListed).join(u", ") +
                     (names.size() > mostListed ? QString(QChar(0x2026)) : QString())));
    level = name;
}

ForeignMap::Written ForeignMap::written(const TiledContent& content, const QString& path,
                                        Job& job) const {
    for (const TilesetChange& change : changesBetween(scene.tilesets, content.scene.tilesets))
        if (!change.properties.empty() && scene.tilesets.entryFor(*change.set) != nullptr)
            throw InputError({path},
                             Text::tr("The properties of tiles in \"%1\" have been changed, and "
                                      "only %2 can save those.")
                                 .arg(change.set->name(), editor),
                             Text::tr("Change them back, or save a project."));
    TiledContent flat = content;
    flat.layers = ungrouped(content.layers);
    const TiledLayer* above = nullptr;
    for (const TiledLayer& layer : flat.layers) {
        if (!layer.fileRow) continue;
        if (above != nullptr && *above->fileRow > *layer.fileRow)
            throw InputError(
                {path},
                Text::tr(
                    "The layer \"%1\" has been moved above \"%2\", and only %3 can reorder them.")
                    .arg(above->style.name, layer.style.name, editor),
                Text::tr("Move it back, and save again."));
        above = &layer;
    }
    return splice(flat, QFileInfo(path).absoluteFilePath(), job);
}

void copyBuiltInPictures(const TiledContent& content, const QString& path) {
    QStringList files = content.scene.tilesets.files();
    files.removeIf(isTiledName);
    copyBuiltInFiles(files, QFileInfo(path).absoluteDir());
}

QStringList layersOfMainPlace(const ForeignMap& map) {
    std::map<QString, std::pair<std::set<Gid>, QStringList>> places;
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
        if (map.cells[i].isBlank()) continue;
        auto& [gids, names] = places[map.scene.layers[i].name.section(u'/', 0, -2)];
        map.cells[i].forEachSet([&seen = gids](Point, Gid gid) { seen.insert(gid); });
        names << map.scene.layers[i].name;
    }
    if (places.empty()) return map.scene.layerNames();
    return std::ranges::max_element(places, {},
                                    [](const auto& place) { return place.second.first.size(); })
        ->second.second;
}

std::vector<TiledLayer> ungrouped(std::vector<TiledLayer> layers) {
    std::vector<LayerStyle> groups(1);
    for (TiledLayer& layer : layers) {
        groups.resize(std::exchange(layer.depth, 0) + 1);
        groups.push_back(layer.style = layer.style.inside(groups.back()));
    }
    return layers;
}

}  // namespace tilewave
