#include "core/formats/godot/godot_tile_set.h"

#include <QImageReader>
#include <QRegularExpression>

#include "core/files/input_file.h"
#include "core/files/size_limits.h"
#include "core/formats/tiled/properties.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr int fewestAtlasColumns = 6;
constexpr int mostAtlasIds = 1 << 20;
constexpr int mostGodotTerrains = 254;

Gid gidFlagsOf(int alternative) {
    return Gid((alternative & GodotTile::flipsAcross) != 0) << 31U |
           Gid((alternative & GodotTile::flipsDown) != 0) << 30U |
           Gid((alternative & GodotTile::transposes) != 0) << 29U;
}

/// Equal for tiles that are the same part of the same picture, and the same alternative of it.
QString cutKeyOf(const Tileset& set, int id) {
    const auto [file, rect] = set.cutOf(id);
    return QFileInfo(file).canonicalFilePath() +
           QString::asprintf(" %d %d %d %d ", rect.x(), rect.y(), rect.width(), rect.height()) +
           (set.noteOn(id) != nullptr ? set.noteOn(id)->value(u"alternative") : QString());
}

/// The part of a picture that a texture shows. Its file is empty if that cannot be told.
Tileset::Cut cutOfTexture(Resource owner, ResourceLoader& loader, Job& job) {
    constexpr int deepest = 8;
    QRect part;
    for (int depth = 0; owner.section != nullptr; ++depth) {
        const GodotValue* inner = nullptr;
        for (const QStringView key : {u"texture", u"diffuse_texture", u"atlas"})
            if (inner == nullptr) inner = owner.section->find(key);
        if (inner == nullptr || depth == deepest) return {};
        if (const GodotValue* region = owner.section->find(u"region")) {
            const std::vector<double> sides = region->numbers();
            if (sides.size() != 4 || std::ranges::min(sides) < 0 ||
                std::ranges::max(sides) > maxSheetSide)
                region->reject(Text::tr("a rectangle within the picture"));
            part = QRectF(sides[0], sides[1], sides[2], sides[3]).toRect();
        }
        owner = loader.follow(*owner.file, *inner, job);
    }
    const QRect whole(QPoint(), QImageReader(owner.path).size());
    return {owner.path, part.isEmpty() ? whole : part & whole};
}

/// One TileSetAtlasSource. Each of its tiles has its own values, without their prefixes.
struct AtlasSource {
    AtlasSource(int id, const GodotSection& section, Tileset::Cut own)
        : texture(std::move(own)),
          region(section.pair(u"texture_region_size", 1, maxCellPixels, {16, 16}).toPoint()),
          step(region + section.pair(u"separation", 0, maxCellPixels).toPoint()),
          corner(texture.rect.topLeft() + section.pair(u"margins", 0, maxSheetSide).toPoint()) {
        static const QRegularExpression tileKey(
            R"(^(\d{1,4}):(\d{1,4})/(?:(\d{1,4})(?:/|$))?(.*)$)");
        for (GodotValue value : section.values) {
            const QRegularExpressionMatch parts = tileKey.match(value.key);
            if (!parts.hasMatch()) continue;
            value.key = parts.captured(4);
            const GodotTile tile{id, parts.captured(1).toInt(), parts.captured(2).toInt(),
                                 parts.captured(3).toInt()};
            tiles[tile].values.push_back(std::move(value));
        }
    }

    QSize grid() const {
        const QPoint room = texture.rect.bottomRight() + QPoint(1, 1) - corner + step - region;
        return {std::max(0, room.x() / step.x()), std::max(0, room.y() / step.y())};
    }

    QRect rectOf(GodotTile tile) const {
        tile.alternative = 0;
        const QPoint size =
            tiles.contains(tile)
                ? tiles.at(tile).pair(u"size_in_atlas", 1, maxCellPixels, {1, 1}).toPoint()
                : QPoint(1, 1);
        return {
            corner + QPoint(tile.column * step.x(), tile.row * step.y()),
            QSize((size.x() - 1) * step.x() + region.x(), (size.y() - 1) * step.y() + region.y())};
    }

    Tileset::Cut texture;
    QPoint region;
    QPoint step;
    QPoint corner;
    std::map<GodotTile, GodotSection> tiles;
};

std::vector<WangSet> terrainSetsOf(const GodotSection& tileSet) {
    static const QRegularExpression terrainKey(
        R"(^terrain_set_(\d{1,2})/(?:mode|terrain_(\d+)/(name|color))$)");
    std::vector<WangSet> sets;
    for (const GodotValue& value : tileSet.values) {
        const QRegularExpressionMatch parts = terrainKey.match(value.key);
        if (!parts.hasMatch()) continue;
        const std::size_t number = parts.captured(1).toUInt();
        sets.resize(std::max(sets.size(), number + 1));
        if (!parts.hasCaptured(2)) {
            sets[number].kind = godotTerrainModes[value.integer(0, 2)];
            continue;
        }
        const double terrain = parts.captured(2).toDouble();
        if (terrain >= mostGodotTerrains)
            throw InputError(value.place,
                             Text::tr("A terrain set may have %1 terrains.").arg(mostGodotTerrains),
                             Text::tr("Split it in %1.").arg("Godot"));
        std::vector<WangColour>& colours = sets[number].colours;
        colours.resize(std::max(colours.size(), std::size_t(terrain) + 1));
        if (parts.captured(3) == u"name")
            colours[std::size_t(terrain)].name = value.string();
        else
            colours[std::size_t(terrain)].colour = value.colour().rgb();
    }
    return sets;
}

/// Adds the tile to its terrain set, if it has any terrain. Godot ignores the bits that the set's
/// mode lacks.
void addTerrainsOf(const GodotSection& tile, int id, const QStringList& names,
                   std::vector<WangSet>& sets) {
    const int number = tile.integer(u"terrain_set", -1, INT_MAX, -1);
    if (number < 0 || number >= std::ssize(sets)) return;
    WangSet& set = sets[number];
    HexWangId colours{};
    for (qsizetype i = 0; i < names.size(); ++i) {
        const int terrain =
            tile.integer(QString("terrains_peering_bit/" + names[i]), -1, INT_MAX, -1);
        if (set.kind != (names[i].endsWith(u"_side") ? MaskKind::Corners : MaskKind::Sides) &&
            terrain < std::ssize(set.colours))
            colours[i] = std::uint8_t(terrain + 1);
    }
    if (colours == HexWangId() && tile.integer(u"terrain", -1, INT_MAX, -1) < 0) return;
    if (names.size() == std::ssize(colours))
        set.hexagons[id] = colours;
    else
        std::copy_n(colours.begin(), names.size(), set.tiles[id].begin());
}

/// The tile's collision polygons, from the corner of its picture.
Element collisionShapesOf(const GodotSection& tile, QPointF middle) {
    static const QRegularExpression polygonKey(R"(^physics_layer_\d+/polygon_\d+/points$)");
    Element shapes{"objectgroup"};
    for (const GodotValue& value : tile.values) {
        if (!value.key.contains(polygonKey)) continue;
        const std::vector<double> numbers = value.numbers();
        QStringList points;
        for (std::size_t i = 1; i < numbers.size(); i += 2)
            points << godotNumber(numbers[i - 1]) + u',' + godotNumber(numbers[i]);
        shapes.children.push_back({"object",
                                   {{"x", godotNumber(middle.x())}, {"y", godotNumber(middle.y())}},
                                   {{"polygon", {{"points", points.join(u' ')}}}}});
    }
    return shapes;
}

Properties customDataOf(const GodotSection& tile, const GodotSection& tileSet) {
    Properties properties;
    for (const GodotValue& value : tile.values) {
        if (!value.key.startsWith(u"custom_data_")) continue;
        const QString layer = "custom_data_layer_" + value.key.section(u'_', 2);
        const int type = tileSet.integer(QString(layer + "/type"), 0, INT_MAX, 0);
        properties << Property{tileSet.string(QString(layer + "/name")),
                               godotDataTypes().value(type - 1, "string"), value.string()};
    }
    return properties;
}

Element tileElementOf(GodotTile tile, int id, const AtlasSource& source,
                      const GodotSection& tileSet) {
    const GodotSection& values = source.tiles.at(tile);
    const QRect rect = source.rectOf(tile);
    const QPoint origin = values.pair(u"texture_origin", -maxSheetSide, maxSheetSide).toPoint();
    const int own = int(values.flag(u"flip_h", false)) * GodotTile::flipsAcross |
                    int(values.flag(u"flip_v", false)) * GodotTile::flipsDown |
                    int(values.flag(u"transpose", false)) * GodotTile::transposes;
    Element element{"tile",
                    {{"id", QString::number(id)}},
                    {{.name = "image",
                      .attributes = {{"source", source.texture.file}},
                      .place = tileSet.place}}};
    element.place = values.values.front().place;
    for (const auto& [key, number] : {std::pair("x", rect.x()),
                                      {"y", rect.y()},
                                      {"width", rect.width()},
                                      {"height", rect.height()},
                                      {"originx", origin.x()},
                                      {"originy", origin.y()},
                                      {"variant", variantOf(gidFlagsOf(own))},
                                      {"alternative", tile.alternative}})
        if (number != 0) element.set(key, QString::number(number));
    if (const GodotValue* tint = values.find(u"modulate"))
        element.set("tint", tint->colour().name(QColor::HexArgb));
    if (const GodotValue* chance = values.find(u"probability"))
        element.set("probability", godotNumber(chance->number(0, 1e9)));
    setProperties(element, customDataOf(values, tileSet));
    if (Element shapes =
            collisionShapesOf(values, QPointF(rect.width(), rect.height()) / 2 + origin);
        !shapes.children.empty())
        element.children.push_back(std::move(shapes));
    return element;
}

std::vector<AtlasSource> atlasSourcesOf(const Resource& tileSet, ResourceLoader& loader,
                                        QStringList& warnings, Job& job) {
    std::vector<AtlasSource> sources;
    for (const GodotValue& value : tileSet.section->values) {
        if (!value.key.startsWith(u"sources/")) continue;
        job.checkpoint();
        const Resource source = loader.follow(*tileSet.file, value, job);
        Tileset::Cut texture = cutOfTexture(source, loader, job);
        if (source.section != nullptr && !texture.rect.isEmpty())
            sources.emplace_back(value.key.section(u'/', 1).toInt(), *source.section,
                                 std::move(texture));
        else if (!texture.file.isEmpty())
            warnings << Text::tr(
                            "%1: This needs %2, which is missing or cannot be read. Its cells are "
                            "kept, and drawn empty.")
                            .arg(value.place.text(), Place{texture.file}.text());
    }
    return sources;
}

/// Gives each tile that lies in its picture a place in an atlas of that many columns. Sources lie
/// side by side while they fit.
std::map<GodotTile, int> placesInAtlas(const std::vector<AtlasSource>& sources, int columns,
                                       const Place& place) {
    std::map<GodotTile, int> ids;
    std::vector<GodotTile> alternatives;
    QPoint corner;
    int rows = 0;
    for (const AtlasSource& source : sources) {
        if (corner.x() + source.grid().width() > columns) corner = {0, rows};
        rows = std::max(rows, corner.y() + source.grid().height());
        if (qint64(rows) * columns > mostAtlasIds)
            throw InputError(place,
                             Text::tr("The TileSet's pictures have room for more than %1 tiles.")
                                 .arg(Text::count(mostAtlasIds)),
                             Text::tr("Split it in %1.").arg("Godot"));
        for (const auto& [tile, values] : source.tiles) {
            if (!source.texture.rect.contains(source.rectOf(tile))) continue;
            if (tile.alternative != 0)
                alternatives.push_back(tile);
            else
                ids[tile] = (corner.y() + tile.row) * columns + corner.x() + tile.column;
        }
        corner.rx() += source.grid().width();
    }
    for (int next = rows * columns; const GodotTile tile : alternatives) ids[tile] = next++;
    return ids;
}

}  // namespace

QStringList godotDataTypes() {
    return {"bool", "int", "float", "string"};
}

GodotTileSet::GodotTileSet(const Resource& resource, ResourceLoader& loader, Job& job)
    : grid(GodotGrid::read(*resource.section)) {
    const GodotSection& section = *resource.section;
    const std::vector<AtlasSource> sources = atlasSourcesOf(resource, loader, warnings, job);
    int columns = fewestAtlasColumns;
    for (const AtlasSource& source : sources) columns = std::max(columns, source.grid().width());
    ids_ = placesInAtlas(sources, columns, section.place);

    // A TileSet that is inside a scene has no name, and is called after its first picture.
    const QString id = section.attribute(u"id");
    Element atlas{.name = "tileset",
                  .attributes = {{"name", QFileInfo(id.isEmpty() || sources.empty()
                                                        ? resource.path
                                                        : sources.front().texture.file)
                                              .completeBaseName()},
                                 {"tilewidth", QString::number(grid.tileSize.width())},
                                 {"tileheight", QString::number(grid.tileSize.height())},
                                 {"columns", QString::number(columns)},
                                 {"atlas", "1"},
                                 {godotResourceKey.toString(),
                                  id.isEmpty() ? resource.path : resource.path + "::" + id}},
                  .place = section.place};
    std::vector<WangSet> terrains = terrainSetsOf(section);
    const QStringList peeringNames = grid.peeringNames();
    for (const AtlasSource& source : sources) {
        for (const auto& [tile, values] : source.tiles) {
            job.checkpoint();
            if (!ids_.contains(tile)) continue;
            atlas.children.push_back(tileElementOf(tile, ids_.at(tile), source, section));
            addTerrainsOf(values, ids_.at(tile), peeringNames, terrains);
        }
    }
    std::erase_if(terrains,
                  [](const WangSet& set) { return set.tiles.empty() && set.hexagons.empty(); });
    // Godot's sets have no names.
    for (WangSet& set : terrains) {
        QStringList names;
        for (const WangColour& colour : set.colours) names << colour.name;
        set.name = names.join(u", ") + " (" + atlas.value(u"name") + u')';
    }
    if (!terrains.empty()) setWangSets(atlas, terrains);
    tileset = Tileset::read(atlas, job);
    for (const auto& [tile, number] : ids_) {
        tiles_[number] = tile;
        idsByCut_.insert(cutKeyOf(*tileset, number), number);
    }
}

std::optional<Gid> GodotTileSet::idOf(GodotTile tile) const {
    const Gid flags = gidFlagsOf(tile.alternative);
    tile.alternative &= ~GodotTile::flags;
    const auto found = ids_.find(tile);
    if (found == ids_.end()) return std::nullopt;
    // Tiled cannot transpose a hexagon, whose bit would turn it.
    if (grid.shape >= GodotGrid::HalfOffset)
        return Gid(found->second) | (flags & gidFlagsOf(~GodotTile::transposes));
    // The picture has the tile's own flips already. Godot does not apply the cell's after those,
    // but toggles them.
    const int own = tileset->noteOn(found->second)->value(u"variant").toInt();
    return laidAs(found->second, compose(inverseOf(own), variantOf(laidAs(0, own) ^ flags)));
}

std::optional<GodotTile> GodotTileSet::tileLike(Gid gid, const TilesetList& tilesets) const {
    const auto [entry, theirs] = tilesets.find(gid);
    if (entry == nullptr) return std::nullopt;
    const int id = entry->set->isSameAs(*tileset)
                       ? theirs
                       : idsByCut_.value(cutKeyOf(*entry->set, theirs), -1);
    if (!tiles_.contains(id)) return std::nullopt;
    const CellShape shape = grid.scene().shape();
    for (int flags = 0; flags <= GodotTile::flags; flags += GodotTile::flipsAcross) {
        GodotTile tile = tiles_.at(id);
        tile.alternative |= flags;
        if (variantOf(*idOf(tile), shape) == variantOf(gid, shape)) return tile;
    }
    return std::nullopt;
}

}  // namespace tilewave
