#include "core/project/stored_tiled.h"

#include "core/engine/rules/orientation.h"
#include "core/files/json_text.h"
#include "core/project/stored_layer.h"
#include "core/project/stored_request.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr int farthestStored = 1 << 29;

/// A tileset is known by the file that it is written in, and its name there.
std::shared_ptr<const Tileset> findTileset(const JsonField& field, const QDir& folder,
                                           const TiledMap& map, Job& job) {
    const QString home = readPath(field[u"location"], folder);
    const QString name = field[u"name"].text();
    for (const auto& entry : map.scene.tilesets.entries())
        if (entry.set->name() == name && QFileInfo(entry.set->home()) == QFileInfo(home))
            return entry.set;
    const Markup file = Markup::read(home, job);
    for (const Element* tileset : file.root().all(u"tileset"))
        if (tileset->value(u"name") == name) return Tileset::read(*tileset, job);
    return Tileset::read(file, job);
}

QRect readFrame(const JsonField& tiled) {
    const std::vector<int> sides = tiled[u"frame"].integers(4, -farthestStored, farthestStored);
    const QRect frame(QPoint(sides[0], sides[1]), QPoint(sides[2], sides[3]));
    if (frame.isEmpty() || std::max(frame.width(), frame.height()) > maxSide)
        tiled[u"frame"].reject(Text::tr("the left, top, right and bottom cells of a map"));
    return frame;
}

/// Puts the stored edits in the project's layers of gids, and makes them again to the file.
/// `layerOf` gives the layer that an edit is to.
Project withEdits(Project project, TiledBase base, Point shift, const JsonField& tiled,
                  const QDir& folder, const std::function<LayerId(const JsonField&)>& layerOf,
                  Job& job) {
    const auto file = readTiledMap(readPath(tiled[u"location"], folder), job, base.frame);
    project.tiled = {file, {}, shift};
    std::vector<std::shared_ptr<const Tileset>> sets;
    for (const JsonField& tileset : tiled[u"tilesets"].items())
        sets.push_back(findTileset(tileset, folder, *file, job));
    for (const JsonField& edit : tiled[u"edits"].items()) {
        Layer& layer = project.at(layerOf(edit[u"layer"]));
        Region& edited = base.edited.try_emplace(layer.id, project.size).first->second;
        for (const JsonField& cell : edit[u"cells"].items()) {
            job.checkpoint();
            const std::vector<int> numbers = cell.integers(5, -farthestStored, farthestStored);
            const Point point{numbers[0] - base.frame.x(), numbers[1] - base.frame.y()};
            const int set = numbers[2];
            const int variant = numbers[4];
            if (set >= int(sets.size()) || (set >= 0 && !sets[set]->has(numbers[3])) ||
                variant < 0 || variant >= orientationCount)
                cell.reject(Text::tr("a tile that its tileset has"));
            if (!project.size.contains(point)) cell.reject(Text::tr("a cell of the map"));
            layer.gids->set(
                point, set < 0
                           ? 0
                           : laidAs(project.tiled->scene.tilesets.include(sets[set]) + numbers[3],
                                    variant));
            edited.set(point, true);
        }
    }
    return relinked(std::move(project), base, file, job);
}

}  // namespace

std::string storedTiledOf(const Project& project, const QDir& folder) {
    const TiledLink& link = *project.tiled;
    std::vector<const TilesetList::Entry*> used;
    std::vector<std::string> tilesets;
    std::vector<std::string> edits;
    for (const Layer& layer : project.layers) {
        if (!layer.gids) continue;
        std::vector<std::string> cells;
        editedCells(project, layer).forEachSet([&](Point point, bool) {
            const Gid gid = layer.gids->at(point);
            const auto [entry, id] = link.scene.tilesets.find(gid);
            const int set =
                entry == nullptr ? -1 : int(std::ranges::find(used, entry) - used.begin());
            if (set == int(used.size())) {
                used.push_back(entry);
                tilesets.push_back(jsonObject({{"location", storedPath(entry->set->home(), folder)},
                                               {"name", jsonString(entry->set->name())}}));
            }
            const Point cell = point + link.origin();
            cells.push_back(jsonIntegers(std::array{cell.x, cell.y, set, id, variantOf(gid)}));
        });
        if (!cells.empty())
            edits.push_back(jsonObject(
                {{"layer", std::to_string(project.rowOf(layer.id))}, {"cells", jsonLines(cells)}}));
    }
    std::vector<std::string> rows;
    for (const LayerNode& row : link.file->rows) rows.push_back(jsonObject(storedNodeOf(row)));
    const QRect frame = link.file->frame;
    return jsonObject({{"location", storedPath(link.path(), folder)},
                       {"frame", jsonIntegers(std::array{frame.left(), frame.top(), frame.right(),
                                                         frame.bottom()})},
                       {"shift", jsonIntegers(std::array{link.shift.x, link.shift.y})},
                       {"rows", jsonLines(rows)},
                       {"tilesets", jsonLines(tilesets)},
                       {"edits", jsonLines(edits)}});
}

Project readStoredTiled(Project project, const JsonField& tiled, const QDir& folder, Job& job) {
    TiledBase base{{}, readFrame(tiled), {}};
    for (const JsonField& row : tiled[u"rows"].items()) {
        base.rows.push_back(readStoredNode(row));
        base.rows.back().fileRow = base.rows.size() - 1;
    }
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
        if (!layer.gids) row.reject(Text::tr("the row of one of the Tiled map's tile layers"));
        return layer.id;
    };
    return withEdits(project, base, {shift[0], shift[1]}, tiled, folder, layerOf, job);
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
    return withEdits(project, base, {}, level, folder, layerOf, job);
}

}  // namespace tilewave
