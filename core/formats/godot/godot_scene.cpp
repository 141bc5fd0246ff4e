#include "core/formats/godot/godot_scene.h"

#include <QRegularExpression>

#include "core/files/size_limits.h"
#include "core/formats/godot/markers.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

constexpr QRect frameOfEmptyScene(0, 0, 32, 20);

/// The TileMap's own number for the way that Godot 4 packs cells.
constexpr int tileMapFormat = 2;

LayerStyle modulated(const LayerStyle& style, QColor by) {
    const double opacity = by.alphaF();
    by.setAlphaF(1);
    return LayerStyle{.name = style.name, .opacity = opacity, .tint = by}.inside(style);
}

/// The prefixes of the layers that a TileMap has keys for, or a blank one for a TileMapLayer.
QStringList layerPrefixesOf(const SceneNode& node) {
    static const QRegularExpression layerKey(R"(^layer_(\d{1,3})/(tile_data)?)");
    if (node.type() == u"TileMapLayer" || node.section->find(u"tile_map_data") != nullptr)
        return {""};
    bool isTileMap = node.type() == u"TileMap";
    int last = 0;
    for (const GodotValue& value : node.section->values) {
        const QRegularExpressionMatch parts = layerKey.match(value.key);
        isTileMap = isTileMap || parts.hasCaptured(2);
        last = std::max(last, parts.captured(1).toInt());
    }
    if (!isTileMap) return {};
    if (const int format = node.section->integer(u"format", 0, INT_MAX, tileMapFormat);
        format != tileMapFormat)
        throw InputError(
            node.section->place,
            Text::tr("This TileMap has its cells in format %1, which is not Godot 4's.")
                .arg(format),
            Text::tr("Open the project in Godot 4, and save it there."));
    QStringList prefixes;
    for (int layer = 0; layer <= last; ++layer) prefixes << QStringLiteral("layer_%1/").arg(layer);
    return prefixes;
}

GodotScene::Part partOf(const SceneNode& node, const QString& prefix, bool sharesNode) {
    const GodotSection& section = *node.section;
    GodotScene::Part part{.node = &node,
                          .style = modulated(node.style, section.colour(u"self_modulate")),
                          .z = node.z,
                          .prefix = prefix,
                          .sharesNode = sharesNode};
    if (const GodotValue* data = section.find(part.cellsKey())) part.cells = readGodotCells(*data);
    part.style.isVisible = part.style.isVisible && section.flag(QString(prefix + "enabled"), true);
    if (prefix.isEmpty()) return part;
    part.style = modulated(part.style, section.colour(QString(prefix + "modulate")));
    part.z += section.integer(QString(prefix + "z_index"), -highestGodotZ, highestGodotZ, 0);
    const QString name = section.string(QString(prefix + "name"));
    if (sharesNode && (!name.isEmpty() || prefix != u"layer_0/"))
        part.style.name += u'/' + (name.isEmpty() ? prefix.chopped(1) : name);
    return part;
}

}  // namespace

GodotScene::GodotScene(const MapRequest& request, Job& job)
    : ForeignMap(request.path, "Godot", "tscn") {
    const QByteArray bytes = request.bytesOf(request.path, maxGodotBytes);
    files[QFileInfo(request.path).absoluteFilePath()] = bytes;
    file = &loader_.add(request.path, bytes, job);
    isBoundless = true;
    isTileset = file->header().tag != u"gd_scene";
    if (isTileset) {
        const Resource resource = loader_.load(request.path, job);
        if (file->header().attribute(u"type") != u"TileSet" || resource.section == nullptr)
            throw InputError(file->header().place, Text::tr("This resource is not a TileSet."),
                             Text::tr("Name a TileSet, or a scene that has a TileMapLayer."));
        const GodotTileSet set(resource, loader_, job);
        scene = set.grid.scene();
        scene.tilesets.keep(set.tileset);
        warnings = set.warnings;
        return;
    }
    nodes = nodesOf(*file);
    parts = tileLayers(job);
    chooseGrid(parts, request);
    std::erase_if(parts, [this](const Part& part) { return part.tileSet->grid != grid; });
    scene = grid.scene();
    for (const Part& part : parts) {
        scene.tilesets.keep(part.tileSet->tileset);
        warnings << part.tileSet->warnings;
    }
    frameCells(request.reach);
    addMarkerLayers(request.layers);
    // Godot draws by z, and then in the order of the nodes.
    std::ranges::stable_sort(parts, {},
                             [](const Part& part) { return std::pair(part.z, part.node); });
    std::ranges::reverse(parts);
    for (const Part& part : parts) {
        job.checkpoint();
        addRow(part);
    }
    warnings.removeDuplicates();
}

GodotScene::GodotScene(const QString& path, const Scene& like, Job& job)
    : ForeignMap(path, "Godot", "tscn"), grid(GodotGrid::like(like)) {
    const QString name = nodeNameOf(QFileInfo(path).completeBaseName());
    file = &loader_.add(path,
                        ("[gd_scene format=4]\n\n[node name=" +
                         godotString(name.isEmpty() ? "Map" : name) + " type=\"Node2D\"]\n")
                            .toUtf8(),
                        job);
    nodes = nodesOf(*file);
}

const GodotTileSet* GodotScene::tileSetOf(const SceneNode& node, Job& job) {
    const Resource found = inheritedResource(*file, node.path, u"tile_set", loader_, job);
    if (found.section == nullptr) return nullptr;
    return &tileSets_.try_emplace(found.section, found, loader_, job).first->second;
}

std::vector<GodotScene::Part> GodotScene::tileLayers(Job& job) {
    std::vector<Part> found;
    QStringList names;
    for (const SceneNode& node : nodes) {
        const QStringList prefixes = layerPrefixesOf(node);
        const GodotTileSet* tileSet = prefixes.isEmpty() ? nullptr : tileSetOf(node, job);
        for (const QString& prefix : prefixes) {
            Part part = partOf(node, prefix, prefixes.size() > 1);
            part.tileSet = tileSet;
            names << (part.style.name = unusedName(part.style.name, " #", names));
            if (tileSet != nullptr)
                found.push_back(std::move(part));
            else if (!part.cells.empty())
                warnings << Text::tr(
                                "%1: The TileSet of \"%2\" is missing, or is not a .tres file, so "
                                "that layer is kept and not shown.")
                                .arg(node.section->place.text(), part.style.name);
        }
    }
    if (found.empty())
        throw InputError(
            {markup.path()},
            Text::tr("The scene has no TileMapLayer or TileMap with a TileSet that can be read."),
            Text::tr("Name the scene that has the tiles, in its Godot project."));
    return found;
}

/// Takes the grid that is asked for, or that of the layers that are, or else the one with the most
/// cells.
void GodotScene::chooseGrid(const std::vector<Part>& found, const MapRequest& request) {
    std::map<QString, std::size_t> counts;
    QString asked = request.level;
    for (const Part& part : found) {
        const QString name = part.tileSet->grid.name();
        if (!counts.contains(name)) levels.push_back({name, part.style.name + " (" + name + u')'});
        counts[name] += part.cells.size();
        if (asked.isEmpty() && request.layers.contains(part.style.name)) asked = name;
    }
    chooseLevel(!asked.isEmpty() ? asked : std::ranges::max(levels, {}, [&](const Level& each) {
                                               return counts[each.name];
                                           }).name);
    grid = std::ranges::find(found, level, [](const Part& part) {
               return part.tileSet->grid.name();
           })->tileSet->grid;
}

void GodotScene::addMarkerLayers(const QStringList& wanted) {
    QHash<QString, std::vector<const SceneNode*>> byParent;
    for (const SceneNode& node : nodes)
        if (node.type() == u"Marker2D") byParent[node.parent].push_back(&node);
    for (const SceneNode& node : nodes)
        if (byParent.contains(node.path) ||
            (node.type() == u"Node2D" && wanted.contains(node.title)))
            parts.push_back({.node = &node,
                             .style = node.style,
                             .z = node.z,
                             .markers = byParent.value(node.path)});
}

void GodotScene::frameCells(const QRect& reach) {
    frame = reach;
    for (const Part& part : parts) {
        for (const GodotCell& cell : part.cells) {
            const Point at = grid.cellAt(cell.at);
            frame |= QRect(at.x, at.y, 1, 1);
        }
    }
    if (frame.isEmpty()) frame = frameOfEmptyScene;
    requireValidSize(size(), markup.path());
    scene.topology = scene.topology.from(origin());
}

void GodotScene::addRow(const Part& part) {
    if (part.tileSet == nullptr) {
        MapObjects objects;
        for (const SceneNode* marker : part.markers)
            objects << objectOfMarker(*marker->section, marker->path, scene);
        addOther(part.style, {objects});
        return;
    }
    const Gid first = scene.tilesets.entryFor(*part.tileSet->tileset)->first;
    GidCells gids(size());
    const GodotCell* unknown = nullptr;
    for (const GodotCell& cell : part.cells) {
        const std::optional<Gid> id = part.tileSet->idOf(cell.tile);
        gids.set(grid.cellAt(cell.at) - origin(), id ? first + *id : 0);
        if (!id && unknown == nullptr) unknown = &cell;
    }
    if (unknown != nullptr && part.tileSet->warnings.isEmpty())
        warnings
            << Text::tr(
                   "%1: The layer \"%2\" has a scene, or a tile that its TileSet lacks, at %3.")
                       .arg(part.node->section->place.text(), part.style.name,
                            labelOf(unknown->at)) +
                   u' ' + Text::tr("Such cells are kept, and drawn empty.");
    addTiles(part.style, std::move(gids), {.tileset = part.tileSet->tileset});
}

}  // namespace tilewave
