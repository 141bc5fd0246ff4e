#include "core/project/stored_level.h"

#include "core/engine/rules/orientation.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr int farthestStored = 1 << 29;

/// A tileset is known by the file that it is written in, and its name there.
std::shared_ptr<const Tileset> findTileset(const JsonField& field, const QDir& folder,
                                           const Level& level, Job& job) {
    const QString home = readPath(field[u"location"], folder);
    const QString name = field[u"name"].text();
    for (const auto& entry : level.scene.tilesets.entries())
        if (entry.set->name() == name && QFileInfo(entry.set->home()) == QFileInfo(home))
            return entry.set;
    const Markup file = Markup::read(home, job);
    for (const Element* tileset : file.root().all(u"tileset"))
        if (tileset->value(u"name") == name) return Tileset::read(*tileset, job);
    return Tileset::read(file, job);
}

}  // namespace

std::string storedLevelOf(const Level& level, const QDir& folder) {
    std::vector<const TilesetList::Entry*> used;
    std::vector<std::string> tilesets;
    std::vector<std::string> edits;
    for (std::size_t layer = 0; layer < level.cells.size(); ++layer) {
        std::vector<std::string> cells;
        level.cells[layer].forEachDifference(level.file->cells[layer], [&](Point point) {
            const Gid gid = level.gidAt(layer, point);
            const auto [entry, id] = level.scene.tilesets.find(gid);
            const int set =
                entry == nullptr ? -1 : int(std::ranges::find(used, entry) - used.begin());
            if (set == int(used.size())) {
                used.push_back(entry);
                tilesets.push_back(jsonObject({{"location", storedPath(entry->set->home(), folder)},
                                               {"name", jsonString(entry->set->name())}}));
            }
            const Point cell = point + level.file->origin();
            cells.push_back(jsonIntegers(std::array{cell.x, cell.y, set, id, variantOf(gid)}));
        });
        if (!cells.empty())
            edits.push_back(jsonObject({{"layer", jsonString(level.scene.layers[layer].name)},
                                        {"cells", jsonLines(cells)}}));
    }
    std::vector<std::string> targets;
    for (const std::size_t layer : level.targets)
        targets.push_back(jsonString(level.scene.layers[layer].name));
    const QRect frame = level.file->frame;
    return jsonObject({{"location", storedPath(level.path(), folder)},
                       {"frame", jsonIntegers(std::array{frame.left(), frame.top(), frame.right(),
                                                         frame.bottom()})},
                       {"targets", jsonList(targets)},
                       {"tilesets", jsonLines(tilesets)},
                       {"edits", jsonLines(edits)}});
}

Level readStoredLevel(const JsonField& field, const QDir& folder, Job& job) {
    const std::vector<int> frame = field[u"frame"].integers(4, -farthestStored, farthestStored);
    Level level(readTiledMap(readPath(field[u"location"], folder), job,
                             {QPoint(frame[0], frame[1]), QPoint(frame[2], frame[3])}));
    for (const JsonField& name : field[u"targets"].items())
        if (const auto layer = level.scene.layerNamed(name.text())) level.targets.push_back(*layer);

    TilesetList tilesets;
    std::vector<std::shared_ptr<const Tileset>> sets;
    for (const JsonField& tileset : field[u"tilesets"].items())
        sets.push_back(findTileset(tileset, folder, level, job));
    for (const JsonField& edit : field[u"edits"].items()) {
        const QString layer = edit[u"layer"].text();
        for (const JsonField& cell : edit[u"cells"].items()) {
            job.checkpoint();
            const std::vector<int> numbers = cell.integers(5, -farthestStored, farthestStored);
            const int set = numbers[2];
            const int variant = numbers[4];
            if (set >= int(sets.size()) || (set >= 0 && !sets[set]->has(numbers[3])) ||
                variant < 0 || variant >= orientationCount)
                cell.reject(Text::tr("a tile that its tileset has"));
            const Gid gid = set < 0 ? 0 : laidAs(tilesets.include(sets[set]) + numbers[3], variant);
            level.change(layer, {numbers[0], numbers[1]}, gid, tilesets);
        }
    }
    return level;
}

}  // namespace tilewave
