#include "core/project/stored_tiled.h"

#include <climits>
#include <map>

#include "core/engine/rules/orientation.h"
#include "core/files/json_text.h"
#include "core/files/size_limits.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/map_json/grid_json.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/project/stored_cells.h"
#include "core/project/stored_far_edits.h"
#include "core/project/stored_layer.h"
#include "core/project/stored_placer.h"
#include "core/project/stored_request.h"
#include "core/project/stored_tilesets.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr int farthestStored = 1 << 29;

QRect readFrame(const JsonField& tiled) {
    const std::vector<int> sides = tiled[u"frame"].integers(4, -farthestStored, farthestStored);
    const QRect frame(QPoint(sides[0], sides[1]), QPoint(sides[2], sides[3]));
    if (frame.isEmpty() || std::max(frame.width(), frame.height()) > maxSide)
        tiled[u"frame"].reject(Text::tr("the left, top, right and bottom cells of a map"));
    return frame;
}

/// Writes the layer's edited cells as positions in a list of the tiles that they have.
void writeEditedCells(OutputFile& file, const Project& project, const Layer& layer,
                      TilesetWriter& tilesets, Job& job) {
    std::vector<std::string> tiles;
    std::map<Gid, std::uint32_t> numbers;
    ChunkedGrid<std::uint32_t> cells(project.size);
    editedCells(project, layer).forEachSet([&](Point cell, bool) {
        const auto [entry, isNew] = numbers.try_emplace(layer.gids->at(cell), numbers.size() + 1);
        if (isNew) tiles.push_back(tilesets.tileText(entry->first));
        cells.set(cell, entry->second);
    });
    file.write(jsonSections({{"tiles", jsonList(tiles)}, {"grid", ""}}));
    writeCells(file, tiles.empty() ? ChunkedGrid<std::uint32_t>() : cells, job);
}

void readEditedCells(const JsonField& edit, Layer& layer, Region& edited, TilesetReader& tilesets,
                     Job& job) {
    std::vector<Gid> gids;
    for (const JsonField& tile : edit[u"tiles"].items())
        gids.push_back(tilesets.gidOf(tile.integers(3, -1, INT_MAX), tile));
    ChunkedGrid<std::uint32_t> cells;
    readCells(edit[u"grid"], cells, gids.size(), job);
    if (cells.hasCells() && cells.extent() != edited.extent())
        edit[u"grid"].reject(Text::tr("of the size that \"width\" and \"height\" give"));
    cells.forEachSet([&](Point cell, std::uint32_t number) {
        layer.gids->set(cell, gids[number - 1]);
        edited.set(cell, true);
    });
}

/// Versions 2 and 3 list each edited cell, as its x and y in Tiled and its tile.
void readListedCells(const JsonField& edit, const QRect& frame, Layer& layer, Region& edited,
                     TilesetReader& tilesets) {
    for (const JsonField& cell : edit[u"cells"].items()) {
        const std::vector<int> numbers = cell.integers(5, -farthestStored, farthestStored);
        const Point point{numbers[0] - frame.x(), numbers[1] - frame.y()};
        const Gid gid = tilesets.gidOf(std::span(numbers).subspan(2), cell);
        if (!edited.extent().contains(point)) cell.reject(Text::tr("a cell of the map"));
        layer.gids->set(point, gid);
        edited.set(point, true);
    }
}

std::shared_ptr<const TiledMap> blankMapFor(const JsonField& tiled, const QRect& frame) {
    // Versions 2 and 3 do not store the size of a cell.
    const std::vector<int> grid = tiled[u"cellSize"].exists()
                                      ? tiled[u"cellSize"].integers(2, 1, maxCellPixels)
                                      : std::vector{32, 32};
    Scene scene{{grid[0], grid[1]}};
    if (const JsonField cells = tiled[u"cells"]; cells.exists()) {
        scene.topology = readStoredGrid(cells);
        scene.hexSide = cells[u"hexSide"].integer(0, maxCellPixels);
        if (scene.topology.kind == GridKind::Irregular)
            cells[u"grid"].reject(Text::tr("a grid that Tiled has"));
    }
    return blankTiledMap({frame.width(), frame.height()}, scene);
}

/// Gives the layer that a stored edit is to.
using LayerOfEdit = std::function<LayerId(const JsonField&)>;

/// Puts the stored edits in the project's layers, and makes them again to the linked file.
Project withEdits(Project project, TiledBase base, const JsonField& tiled, const QDir& folder,
                  const LayerOfEdit& layerOf, Job& job) {
    const TiledLink link = *project.tiled;
    TilesetReader tilesets(tiled[u"tilesets"], *project.tiled, folder, job);
    base.tilesets = tilesets.changes();
    for (const JsonField& edit : tiled[u"edits"].items()) {
        job.checkpoint();
        Layer& layer = project.at(layerOf(edit[u"layer"]));
        readStoredFarTiles(edit, layer, *project.tiled, tilesets);
        if (layer.objects) {
            ObjectChanges& changes = base.objects[layer.id];
            for (const JsonField& object : edit[u"before"].items())
                changes.before << tilesets.objectOf(object);
            for (const JsonField& object : edit[u"after"].items())
                changes.after << tilesets.objectOf(object);
            layer.objects = changes.after;
            continue;
        }
        Region& edited = base.edited.try_emplace(layer.id, project.size).first->second;
        if (edit[u"cells"].exists())
            readListedCells(edit, base.frame, layer, edited, tilesets);
        else
            readEditedCells(edit, layer, edited, tilesets, job);
    }
    for (const JsonField& placer :
         link.lost ? std::vector<JsonField>() : tiled[u"placers"].itemsIfAny())
        readStoredPlacer(placer, project, tilesets);
    const QString doubts =
        (detachStrayLayers(project, base, link.file) + u' ' + doubtOfSize(base, *link.file))
            .trimmed();
    Project linked = relinked(std::move(project), base, link.file, job);
    if (!doubts.isEmpty()) linked.tiled->warning = Place{link.path()}.text() + ": " + doubts;
    linked.tiled->lost = link.lost;
    return linked;
}

/// If the map or one of its files cannot be read, the edits are made to a blank in its place.
Project linkedToMap(Project project, TiledBase base, Point shift, const JsonField& tiled,
                    const QDir& folder, const LayerOfEdit& layerOf, Job& job) {
    const QString path = tiled[u"location"].equals(QJsonValue::Null)
                             ? QString()
                             : readPath(tiled[u"location"], folder);
    MapRequest request{
        path, tiled[u"level"].exists() ? tiled[u"level"].text() : QString(), {}, base.frame};
    for (const LayerNode& row : base.rows) request.layers << row.style.name;
    try {
        project.tiled = {
            path.isEmpty() ? blankMapFor(tiled, base.frame) : readMapFile(request, job), {}, shift};
        return withEdits(project, base, tiled, folder, layerOf, job);
    } catch (const InputError& error) {
        if (QFileInfo(error.file()).absoluteFilePath() ==
            QFileInfo(tiled.path()).absoluteFilePath())
            throw;
        // With no map of its own, what is lost is a tileset.
        project.tiled = {blankMapFor(tiled, base.frame),
                         {},
                         shift,
                         {},
                         {{path.isEmpty() ? error.file() : path, error.message()}}};
    }
    base = {{}, project.tiled->file->frame, {}};
    for (Layer& layer : project.layers) layer.fileRow.reset();
    return withEdits(project, base, tiled, folder, layerOf, job);
}

}  // namespace

void writeStoredTiled(OutputFile& file, const Project& project, const QDir& folder, Job& job) {
    const TiledLink& link = *project.tiled;
    const QRect frame = link.file->frame;
    file.write(
        '{' + jsonSections({{"location", link.hasFile() ? storedPath(link.path(), folder) : "null"},
                            {"cellSize", jsonIntegers(std::array{link.scene.grid.width(),
                                                                 link.scene.grid.height()})},
                            {"frame", jsonIntegers(std::array{frame.left(), frame.top(),
                                                              frame.right(), frame.bottom()})},
                            {"shift", jsonIntegers(std::array{link.shift.x, link.shift.y})},
                            {"rows", jsonLines(link.file->rows,
                                               [](const LayerNode& row) {
                                                   return jsonObject(storedNodeOf(row));
                                               })},
                            {"ids", jsonIntegers(layerIdsOf(*link.file))},
                            {"edits", "["}}));

    TilesetWriter tilesets(link, folder);
    const auto objectText = [&](const MapObject& object) { return tilesets.objectText(object); };
    bool isFirst = true;
    for (const Layer& layer : project.layers) {
        if (!layer.gids && !layer.objects) continue;
        JsonMembers head = storedFarTilesOf(layer, tilesets);
        head.emplace(head.begin(), "layer", std::to_string(project.rowOf(layer.id)));
        file.write((std::exchange(isFirst, false) ? "\n {" : ",\n {") + jsonSections(head) +
                   ",\n ");
        const ObjectChanges changes = editedObjects(project, layer);
        if (layer.gids)
            writeEditedCells(file, project, layer, tilesets, job);
        else
            file.write(jsonSections({{"before", jsonLines(changes.before, objectText)},
                                     {"after", jsonLines(changes.after, objectText)}}));
        file.write("}");
    }
    std::vector<std::string> placers;
    for (const Layer& layer : project.layers)
        if (layer.placer) placers.push_back(storedPlacerOf(project, layer, tilesets));
    JsonMembers members = {{"tilesets", tilesets.text()}};
    if (JsonMembers grid = storedGridOf(link.file->scene.topology); !grid.empty()) {
        grid.emplace_back("hexSide", std::to_string(link.scene.hexSide));
        members.emplace_back("cells", jsonObject(grid));
    }
    if (link.foreign() != nullptr) members.emplace_back("level", jsonString(link.foreign()->level));
    if (!placers.empty()) members.emplace(members.begin(), "placers", jsonLines(placers));
    file.write("],\n " + jsonSections(members) + '}');
}

Project readStoredTiled(Project project, const JsonField& tiled, const QDir& folder, Job& job) {
    TiledBase base{{}, readFrame(tiled), {}};
    for (const JsonField& row : tiled[u"rows"].items()) {
        base.rows.push_back(readStoredNode(row));
        base.rows.back().fileRow = base.rows.size() - 1;
    }
    if (tiled[u"ids"].exists())
        base.ids = tiled[u"ids"].integers(std::ssize(base.rows), 0, INT_MAX);
    std::vector<bool> isTaken(base.rows.size());
    for (const Layer& layer : project.layers) {
        if (!layer.fileRow) continue;
        if (*layer.fileRow >= isTaken.size() || isTaken[*layer.fileRow] ||
            base.rows[*layer.fileRow].kind != layer.kind)
            tiled[u"rows"].reject(
                Text::tr("a list with a row of the same kind for each \"row\" of the layers"));
        isTaken[*layer.fileRow] = true;
    }
    const std::vector<int> shift = tiled[u"shift"].integers(2, -farthestStored, farthestStored);
    const auto layerOf = [&project](const JsonField& row) {
        const Layer& layer = project.layers[row.integer(0, int(project.layers.size()) - 1)];
        if (!layer.gids && !layer.objects)
            row.reject(Text::tr("the row of one of the Tiled map's tile layers or object layers"));
        return layer.id;
    };
    return linkedToMap(project, base, {shift[0], shift[1]}, tiled, folder, layerOf, job);
}

Project readStoredLevel(const JsonField& level, const QDir& folder, Job& job) {
    // Only the edited layers are known. All others count as having been added to the file since.
    TiledBase base{{}, readFrame(level), {}};
    Project project;
    project.size = {base.frame.width(), base.frame.height()};
    const auto layerOf = [&project](const JsonField& name) {
        return std::ranges::find(project.layers, name.text(),
                                 [](const Layer& layer) { return layer.style.name; })
            ->id;
    };
    for (const JsonField& edit : level[u"edits"].items()) {
        base.rows.push_back({.style = {edit[u"layer"].text()}, .fileRow = base.rows.size()});
        project.layers.emplace_back(Layer{base.rows.back()}).gids = GidCells(project.size);
    }
    return linkedToMap(project, base, {}, level, folder, layerOf, job);
}

}  // namespace tilewave
