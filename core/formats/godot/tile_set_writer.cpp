#include "core/formats/godot/tile_set_writer.h"

#include "core/formats/godot/markers.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// The tile's colours, in the order of GodotGrid::peeringNames(). Empty if it is not in the set.
std::vector<int> peeringColoursOf(const WangSet& set, int id) {
    if (set.hexagons.contains(id)) return {set.hexagons.at(id).begin(), set.hexagons.at(id).end()};
    if (set.tiles.contains(id)) return {set.tiles.at(id).begin(), set.tiles.at(id).end()};
    return {};
}

/// Godot's brush paints a cell with the tiles that have its terrain at their centres, so all tiles
/// between two terrains must have the same one there: the one that is drawn over the other. Returns
/// a rank for each colour, which is highest for that one.
std::vector<std::pair<int, int>> overlayRanksOf(const WangSet& set) {
    // Without a better sign, the first terrain is the ground.
    std::vector<std::pair<int, int>> ranks = {{-1, 0}};
    for (const WangColour& colour : set.colours)
        ranks.emplace_back(int(set.kind == MaskKind::Sides && colour.name == set.name),
                           int(ranks.size()));
    // An inner corner shows another terrain between two sides of its own.
    for (const auto& [tile, id] : set.tiles)
        for (std::size_t corner = 1; corner < id.size(); corner += 2)
            if (const int side = id[corner - 1]; side != 0 &&
                                                 side == id[(corner + 1) % id.size()] &&
                                                 id[corner] != side && id[corner] != 0)
                ++ranks[side].first;
    return ranks;
}

}  // namespace

bool godotCanCut(const Tileset& set, const QString& path) {
    return set.isCutFromFiles() && std::ranges::all_of(set.files(), [&](const QString& file) {
               return (set.hasOwnFile() && file == set.home()) ||
                      (godotReaches(file, path) && !file.endsWith(u".gif", Qt::CaseInsensitive));
           });
}

bool godotCanLay(Gid gid, CellShape shape) {
    return shape == CellShape::Square || variantOf(gid, shape) % 3 == 0;
}

Resource originalOf(const GidCells& cells, const TilesetList& tilesets, const GodotGrid& grid,
                    const QString& path, ResourceLoader& loader, Job& job) {
    const Scene scene = grid.scene();
    std::set<const TilesetList::Entry*> used;
    cells.forEachSet([&](Point, Gid gid) {
        used.insert(godotCanLay(gid, scene.shape()) ? tilesets.find(gid).entry : nullptr);
    });
    if (used.empty() && !tilesets.entries().empty()) used.insert(tilesets.entries().data());
    if (used.size() != 1 || used.contains(nullptr)) return {};
    const Tileset& set = *(*used.begin())->set;
    const QString location = set.element().value(godotResourceKey);
    if (location.isEmpty() ||
        !std::ranges::all_of(set.files() + QStringList(location),
                             [&](const QString& file) { return godotReaches(file, path); }))
        return {};
    const Resource found = loader.load(location, job);
    const Scene own = found.section != nullptr ? GodotGrid::read(*found.section).scene() : Scene();
    return own == scene ? found : Resource();
}

GodotTile TileSetWriter::tileOf(Gid gid) {
    const auto [entry, id] = scene_.tilesets.find(gid);
    const Tileset& set = *entry->set;
    const Gid key = entry->first + (set.isSheet() ? 0 : id);
    if (!sourceOf_.contains(key)) addTileset(*entry);
    const Point cell = set.isSheet() ? set.cellOf(id) : Point();
    return {sourceOf_.at(key), cell.x, cell.y, godotFlagsOf(oriented(gid, 0, scene_.shape()))};
}

void TileSetWriter::addTileset(const TilesetList::Entry& entry) {
    const Tileset& set = *entry.set;
    for (int id = 0; id < (set.isSheet() ? 1 : set.idCount()); ++id) {
        if (!set.has(id)) continue;
        sourceOf_[entry.first + id] = int(sources_.size());
        sources_.push_back(
            {&entry, set.isSheet() ? std::nullopt : std::optional(id), int(terrainSets_.size())});
    }
    for (const WangSet& terrains : set.wangSets()) {
        terrainSets_.push_back(&terrains);
        overlayRanks_.push_back(overlayRanksOf(terrains));
    }
}

QString TileSetWriter::addTo(NewResources& resources) {
    QStringList sources;
    for (const Source& source : sources_)
        sources << QStringLiteral("sources/%1 = %2")
                       .arg(sources.size())
                       .arg(resources.add("TileSetAtlasSource", linesOf(source, resources)));
    QStringList lines = grid_.lines();
    if (hasCollision_) lines << "physics_layer_0/collision_layer = 1";
    for (std::size_t number = 0; number < terrainSets_.size(); ++number) {
        const WangSet& set = *terrainSets_[number];
        const QString key = "terrain_set_" + QString::number(number);
        lines << key + "/mode = " +
                     QString::number(std::ranges::find(godotTerrainModes, set.kind) -
                                     godotTerrainModes.begin());
        for (std::size_t i = 0; i < set.colours.size(); ++i)
            lines << key + QStringLiteral("/terrain_%1/name = ").arg(i) +
                         godotString(set.colours[i].name)
                  << key + QStringLiteral("/terrain_%1/color = ").arg(i) +
                         godotColour(set.colours[i].colour);
    }
    QStringList names;
    for (const Property& layer : dataLayers_) {
        const QString key = "custom_data_layer_" + QString::number(names.size());
        names << unusedName(layer.name, "_", names);
        lines << key + "/name = " + godotString(names.back())
              << key + "/type = " + QString::number(godotDataTypes().indexOf(layer.type) + 1);
    }
    return resources.add("TileSet", lines + sources);
}

/// Godot needs the texture and the sizes before any tile.
QStringList TileSetWriter::linesOf(const Source& source, NewResources& resources) {
    const Tileset& set = *source.entry->set;
    const int first = source.only.value_or(0);
    const auto [file, rect] = set.cutOf(first);
    QStringList lines("texture = " + resources.addExternal("Texture2D", file));
    if (!rect.topLeft().isNull()) lines << "margins = " + godotVector(rect.topLeft());
    if (const int spacing = set.element().value(u"spacing").toInt(); spacing > 0 && set.isSheet())
        lines << "separation = " + godotVector(QPoint(spacing, spacing));
    lines << "texture_region_size = " + godotVector(QPoint(rect.width(), rect.height()));
    for (int id = first; id < (source.only ? first + 1 : set.idCount()); ++id) {
        const Point cell = source.only ? Point() : set.cellOf(id);
        const QString key = QString::asprintf("%d:%d/0", cell.x, cell.y);
        lines << key + " = 0";
        for (const QString& line : tileLinesOf(source, id)) lines << key + u'/' + line;
    }
    return lines;
}

QStringList TileSetWriter::tileLinesOf(const Source& source, int id) {
    const Gid gid = source.entry->first + id;
    const QPointF middle = QPointF(scene_.grid.width(), scene_.grid.height()) / 2;
    QStringList lines;
    if (const QPoint origin = (middle - QRectF(scene_.placeOf(gid)).center()).toPoint();
        !origin.isNull())
        lines << "texture_origin = " + godotVector(origin);
    lines << terrainLinesOf(source, id) << collisionLinesOf(gid, middle);
    for (Property property : source.entry->propertiesOf(id)) {
        if (property.hasMembers()) continue;
        if (!godotDataTypes().contains(property.type)) property.type = "string";
        const Property layer{property.name, property.type};
        if (!dataLayers_.contains(layer)) dataLayers_ << layer;
        lines << "custom_data_" + QString::number(dataLayers_.indexOf(layer)) + " = " +
                     godotValueOf(property);
    }
    return lines;
}

/// A tile of Godot's is in one terrain set, so it takes the first that it is in.
QStringList TileSetWriter::terrainLinesOf(const Source& source, int id) const {
    const Tileset& tiles = *source.entry->set;
    const QStringList names = grid_.peeringNames();
    double probability = tiles.probabilityOf(id);
    QStringList lines;
    for (std::size_t number = 0; number < tiles.wangSets().size() && lines.isEmpty(); ++number) {
        const WangSet& set = tiles.wangSets()[number];
        const std::vector<int> colours = peeringColoursOf(set, id);
        if (std::ssize(colours) != names.size()) continue;
        lines << "terrain_set = " + QString::number(source.firstTerrainSet + number);
        const auto& ranks = overlayRanks_[source.firstTerrainSet + number];
        if (const int centre =
                std::ranges::max(colours, {}, [&](int colour) { return ranks[colour]; });
            centre > 0)
            lines << "terrain = " + QString::number(centre - 1);
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (colours[i] == 0) continue;
            lines << "terrains_peering_bit/" + names[i] + " = " + QString::number(colours[i] - 1);
            probability *= set.colours[colours[i] - 1].probability;
        }
    }
    if (probability != 1) lines << "probability = " + godotNumber(probability);
    return lines;
}

QStringList TileSetWriter::collisionLinesOf(Gid gid, QPointF middle) {
    QList<QPolygonF> polygons = collisionOf(gid, scene_).toSubpathPolygons();
    if (isSolid_ && polygons.isEmpty()) {
        const CellLayout layout = scene_.layoutOf({});
        polygons << QTransform::fromScale(scene_.grid.width(), scene_.grid.height())
                        .map(layout.outlineOf({}).translated(-layout.cornerOf({})));
    }
    QStringList lines;
    for (QPolygonF& polygon : polygons) {
        if (polygon.isClosed()) polygon.removeLast();
        if (polygon.size() < 3) continue;
        QStringList numbers;
        for (const QPointF point : polygon.translated(-middle))
            numbers << godotNumber(float(point.x())) << godotNumber(float(point.y()));
        lines << QStringLiteral("physics_layer_0/polygon_%1/points = PackedVector2Array(%2)")
                     .arg(lines.size())
                     .arg(numbers.join(u", "));
        hasCollision_ = true;
    }
    return lines;
}

}  // namespace tilewave
