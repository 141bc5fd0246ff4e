#include "core/formats/ldtk/ldtk_level.h"

#include <set>

#include <QVersionNumber>

#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/formats/ldtk/edited_level.h"
#include "core/formats/ldtk/entities.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr std::size_t deepestStack = 32;

void requireReadableProject(const Element& root) {
    const Attribute* given = root.find(u"jsonVersion");
    if (given == nullptr || root.child(u"defs") == nullptr)
        throw InputError(
            {root.place.file}, Text::tr("This is not an LDtk project."),
            Text::tr("Name the .ldtk file, which also opens the levels that are in .ldtkl files."));
    const QVersionNumber version = QVersionNumber::fromString(given->value);
    if (version < QVersionNumber(0, 8))
        throw InputError({root.place.file},
                         Text::tr("Its \"jsonVersion\" is %1, which is too old.").arg(given->value),
                         Text::tr("Open it in LDtk, and save it there."));
    if (version >= QVersionNumber(1, 6))
        throw InputError(
            {root.place.file},
            Text::tr("Its \"jsonVersion\" is %1, and 1.5 is the newest that can be read.")
                .arg(given->value),
            Text::tr("Get a newer Tilewave."));
}

std::vector<const Element*> worldsOf(const Element& root) {
    std::vector<const Element*> worlds;
    for (const Element& world : ldtkItemsOf(root, u"worlds")) worlds.push_back(&world);
    return worlds.empty() || !ldtkItemsOf(root, u"levels").empty() ? std::vector{&root} : worlds;
}

/// The sizes of the cells of the layers that can be painted, the commonest first.
std::vector<int> gridsOf(const Element& root) {
    std::vector<int> all;
    for (const Element& layer : ldtkItemsOf(*root.child(u"defs"), u"layers", true))
        if (layer.value(u"type") == u"IntGrid" || layer.value(u"type") == u"Tiles")
            all.push_back(layer.integer(u"gridSize", 1, maxCellPixels));
    const int usual = root.integer(u"defaultGridSize", 1, maxCellPixels, 16);
    const std::set<int> distinct(all.begin(), all.end());
    std::vector<int> grids(distinct.begin(), distinct.end());
    std::ranges::stable_sort(grids, std::greater(), [&](int grid) {
        return std::pair(std::ranges::count(all, grid), grid == usual);
    });
    return grids.empty() ? std::vector{usual} : grids;
}

}  // namespace

QString stackLayerName(const QString& name, std::size_t height) {
    return height == 0 ? name : QStringLiteral("%1 (%2)").arg(name, QString::number(height + 1));
}

LdtkLevel::LdtkLevel(const MapRequest& request, Job& job)
    : ForeignMap(request.path, "LDtk", "ldtk"),
      project(request.path, request.bytesOf(request.path, maxLdtkBytes), job) {
    requireReadableProject(project.root());
    const int grid = chooseLevelAndGrid(request);
    files[QFileInfo(request.path).absoluteFilePath()] = project.bytesWith({});
    own = listed;
    if (const QString path = fileOf(*listed); !path.isEmpty()) {
        files[path] = request.bytesOf(path, maxLdtkBytes);
        own = &external.emplace(path, files[path], job).root();
    }
    pixels = {own->integer(u"pxWid", 1, farthestLdtkPixel),
              own->integer(u"pxHei", 1, farthestLdtkPixel)};
    scene.grid = {grid, grid};
    frame = {0, 0, (pixels.width() + grid - 1) / grid, (pixels.height() + grid - 1) / grid};
    readLayers(job);
    // A layer that is offset may have more cells than the level.
    for (const LdtkLayer& layer : ldtkLayers)
        if (layer.grid == grid && layer.type != LdtkLayer::Entities)
            frame |= QRect(0, 0, layer.size.width, layer.size.height);
    requireValidSize(size(), own->place.text());
    for (const LdtkLayer& layer : ldtkLayers) readRules(layer);
    for (LdtkLayer& layer : ldtkLayers) addRows(layer, request.layers, job);
    addBackground();
    warnings.removeDuplicates();
}

bool LdtkLevel::holds(std::size_t row, Gid gid, const TilesetList& list) const {
    const auto layer = std::ranges::find_if(ldtkLayers, [row](const LdtkLayer& each) {
        return std::ranges::count(each.rows, row) > 0;
    });
    if (layer->type == LdtkLayer::Tiles) return layer->tileset->tileLike(gid, list).has_value();
    return rows[row].contents.tileset->has(ldtkValueOf(gid, list).value_or(-1));
}

QString LdtkLevel::warningOfSize(Extent extent, Point shift) const {
    if (world->value(u"worldLayout").startsWith(u"Linear")) return {};
    const auto placeOf = [](const Element& one) {
        const auto number = [&](QStringView key) { return one.value(key).toDouble(); };
        return QRectF(number(u"worldX"), number(u"worldY"), number(u"pxWid"), number(u"pxHei"));
    };
    const EditedCells resized{extent, shift};
    const EditedLevel edited(*this, resized, scene.tilesets);
    const QRectF place(placeOf(*listed).topLeft() - edited.shift(), edited.pixels());
    for (const Element& other : ldtkItemsOf(*world, u"levels"))
        if (other.value(u"worldDepth") == listed->value(u"worldDepth") &&
            place.intersects(placeOf(other)) && !placeOf(*listed).intersects(placeOf(other)))
            return Text::tr(
                       "At this size, the level overlaps \"%1\" in its world. Move one of them in "
                       "LDtk.")
                .arg(other.value(u"identifier"));
    return {};
}

std::vector<const Element*> LdtkLevel::listedLevels() const {
    std::vector<const Element*> all;
    for (const Element* each : worldsOf(project.root()))
        for (const Element& one : ldtkItemsOf(*each, u"levels")) all.push_back(&one);
    return all;
}

QString LdtkLevel::fileOf(const Element& listedLevel) const {
    if (listedLevel.child(u"layerInstances") != nullptr ||
        listedLevel.value(u"externalRelPath").isEmpty())
        return {};
    return QDir::cleanPath(listedLevel.path(u"externalRelPath"));
}

/// A level is "Name", or "World/Name" if there are several worlds. ":8" after that takes its layers
/// of 8-pixel cells. Returns the size of the cells.
int LdtkLevel::chooseLevelAndGrid(const MapRequest& request) {
    const std::vector<const Element*> worlds = worldsOf(project.root());
    const std::vector<int> grids = gridsOf(project.root());
    const QString asked = request.level.section(u':', 0, 0);
    QString chosen = asked;
    for (const Element* each : worlds) {
        for (const Element& one : ldtkItemsOf(*each, u"levels", true)) {
            const QString identifier = one.value(u"identifier");
            const QString name =
                worlds.size() > 1 ? each->value(u"identifier") + u'/' + identifier : identifier;
            levels.push_back({name, name});
            if (listed != nullptr || (!asked.isEmpty() && asked != name && asked != identifier))
                continue;
            std::tie(listed, world, chosen) = std::tuple(&one, each, name);
            for (const int other : std::span(grids).subspan(1))
                levels.push_back(
                    {name + u':' + QString::number(other),
                     Text::tr("%1, cells of %2 pixels").arg(name, QString::number(other))});
        }
    }
    if (levels.empty())
        throw InputError({markup.path()}, Text::tr("The project has no level."),
                         Text::tr("Add one first."));
    int grid =
        request.level.contains(u':') ? request.level.section(u':', 1).toInt() : grids.front();
    for (const Element& layer : ldtkItemsOf(definitions(), u"layers"))
        if (const int cell = layer.value(u"gridSize").toInt();
            !request.level.contains(u':') && request.layers.size() == 1 &&
            request.layers.front() == layer.value(u"identifier") &&
            std::ranges::count(grids, cell) > 0)
            grid = cell;
    chooseLevel(grid == grids.front() ? chosen : chosen + u':' + QString::number(grid));
    return grid;
}

const LdtkTileset* LdtkLevel::tilesetWith(std::optional<int> uid, Job& job) {
    const Element* definition = ldtkItemWithUid(definitions(), u"tilesets", uid);
    if (definition == nullptr) return nullptr;
    const auto [entry, isNew] = tilesets.try_emplace(*uid, *definition);
    if (isNew) entry->second.readPicture(*definition, project.path(), job);
    if (isNew && entry->second.tiles) scene.tilesets.keep(entry->second.tiles);
    return &entry->second;
}

void LdtkLevel::readLayers(Job& job) {
    for (const Element& instance : ldtkItemsOf(*own, u"layerInstances", true)) {
        const Element* definition =
            ldtkItemWithUid(definitions(), u"layers", ldtkNullableOf(instance, u"layerDefUid"));
        if (definition == nullptr)
            instance.reject(u"layerDefUid", Text::tr("the uid of one of the project's layers"));
        LdtkLayer& layer = ldtkLayers.emplace_back(instance, *definition, home(), job);
        if (layer.type != LdtkLayer::Entities)
            layer.tileset = tilesetWith(ldtkNullableOf(instance, u"__tilesetDefUid"), job);
        for (const Element& entity : ldtkItemsOf(instance, u"entityInstances"))
            if (const Element* tile = entity.child(u"__tile"))
                tilesetWith(ldtkNullableOf(*tile, u"tilesetUid"), job);
    }
}

void LdtkLevel::readRules(const LdtkLayer& layer) {
    const auto layerWith = [&](QStringView key) {
        const auto found = std::ranges::find(
            ldtkLayers, ldtkNullableOf(*layer.definition, key).value_or(-1), &LdtkLayer::uid);
        return found == ldtkLayers.end() ? nullptr : &*found;
    };
    const LdtkLayer* source =
        layer.type == LdtkLayer::IntGrid ? &layer : layerWith(u"autoSourceLayerDefUid");
    if (layer.type == LdtkLayer::Tiles || source == nullptr || layer.tileset == nullptr ||
        ldtkItemsOf(*layer.definition, u"autoRuleGroups").empty())
        return;
    rules.try_emplace(layer.uid, layer, *source, layerWith(u"autoTilesKilledByOtherLayerUid"),
                      *own);
}

void LdtkLevel::addRows(LdtkLayer& layer, const QStringList& wanted, Job& job) {
    if (layer.type == LdtkLayer::Entities) {
        layer.rows = {addOther(
            layer.style, {.objects = objectsOfEntities(layer, home(), tilesets, scene.tilesets),
                          .drawsInOrder = true})};
        return;
    }
    const bool hasArt = layer.tileset != nullptr && layer.tileset->tiles;
    LayerContents contents{.art = artOf(*this, layer)};
    if (layer.tileset != nullptr && !hasArt)
        warnings << (contents.problem = layer.tileset->problem + u' ' +
                                        Text::tr("Such cells are kept, and drawn empty."));
    else if (layer.grid != scene.grid.width())
        contents.problem = Text::tr(
            "Its cells have another size. To edit them, open the level on their grid from File > "
            "Level.");
    else if (rules.contains(layer.uid) && rules.at(layer.uid).hasNoise())
        contents.problem = Text::tr(
            "Some of this layer's rules use Perlin noise, and lay new tiles only in LDtk.");
    layer.isEditable =
        layer.grid == scene.grid.width() &&
        (layer.type == LdtkLayer::IntGrid || (layer.type == LdtkLayer::Tiles && hasArt));
    if (!layer.isEditable)
        layer.rows = {addOther(layer.style, contents)};
    else if (layer.type == LdtkLayer::Tiles)
        addStacks(layer, wanted);
    else
        addIntGrid(layer,
                   {.problem = contents.problem,
                    .art = hasArt && rules.contains(layer.uid) ? contents.art : nullptr},
                   job);
}

void LdtkLevel::addIntGrid(LdtkLayer& layer, LayerContents contents, Job& job) {
    const std::shared_ptr<const Tileset> swatches = valueTilesOf(layer, job);
    const Gid first = scene.tilesets.keep(swatches).first;
    GidCells gids(size());
    layer.values.forEachSet(
        [&](Point cell, int value) { gids.set(cell, swatches->has(value) ? first + value : 0); });
    contents.tileset = swatches;
    layer.rows = {addTiles(layer.style, std::move(gids), std::move(contents))};
}

void LdtkLevel::addStacks(LdtkLayer& layer, const QStringList& wanted) {
    const Gid first = scene.tilesets.entryFor(*layer.tileset->tiles)->first;
    std::vector<GidCells> heights(1, GidCells(size()));
    for (const LdtkTile& tile : layer.gridTiles) {
        const std::optional<Gid> id = layer.tileset->idInTiles(tile.id, tile.flips);
        const auto free = std::size_t(
            std::ranges::find(heights, 0U,
                              [&](const GidCells& height) { return height.at(tile.cell); }) -
            heights.begin());
        if (!id || free == deepestStack) continue;
        if (free == heights.size()) heights.emplace_back(size());
        heights[free].set(tile.cell, first + *id);
    }
    while (wanted.contains(stackLayerName(layer.style.name, heights.size())))
        heights.emplace_back(size());
    // LDtk hangs a tile that is larger than its cell from the cell's pivot, and Tiled stands it in
    // a corner.
    const double spare = layer.grid - layer.tileset->side;
    LayerStyle style = layer.style;
    style.offset += QPointF(spare * layer.definition->number(u"tilePivotX", 0, 1, 0),
                            spare * (layer.definition->number(u"tilePivotY", 0, 1, 0) - 1));
    for (std::size_t height = heights.size(); height-- > 0;) {
        style.name = stackLayerName(layer.style.name, height);
        layer.rows.insert(layer.rows.begin(),
                          addTiles(style, heights[height], {.tileset = layer.tileset->tiles}));
    }
}

void LdtkLevel::addBackground() {
    const Element* placing = own->child(u"__bgPos");
    if (placing == nullptr || own->value(u"bgRelPath").isEmpty()) return;
    const auto numberAt = [&](QStringView key, int position) {
        const double number = placing->value(key).section(u',', position, position).toDouble();
        return std::abs(number) < farthestLdtkPixel ? number : 0;
    };
    const QRectF part(numberAt(u"cropRect", 0), numberAt(u"cropRect", 1), numberAt(u"cropRect", 2),
                      numberAt(u"cropRect", 3));
    const QSizeF shown(part.width() * numberAt(u"scale", 0), part.height() * numberAt(u"scale", 1));
    LayerContents contents;
    try {
        const QImage picture = readSheetPicture(
            pathBeside(QFileInfo(project.path()).absoluteFilePath(), own->value(u"bgRelPath")));
        if (!shown.isEmpty() && std::max(shown.width(), shown.height()) <= maxSheetSide)
            contents.picture = picture.copy(part.toRect() & picture.rect()).scaled(shown.toSize());
    } catch (const InputError& error) {
        contents.problem = error.message();
    }
    addOther(
        {.name = "(background)", .offset = {numberAt(u"topLeftPx", 0), numberAt(u"topLeftPx", 1)}},
        contents);
}

}  // namespace tilewave
