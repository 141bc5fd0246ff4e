#include "core/formats/ldtk/ldtk_layer.h"

#include <QBuffer>

#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/files/size_limits.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr int highestLdtkValue = 1 << 16;

/// The class of the tilesets of valueTilesOf().
constexpr QStringView valueTilesClass = u"IntGrid";

LdtkLayer::Type layerTypeOf(const Element& definition) {
    const QStringList names = {"IntGrid", "Tiles", "AutoLayer", "Entities"};
    const qsizetype type = names.indexOf(definition.value(u"type"));
    if (type < 0) definition.reject(u"type", Text::tr("one of %1").arg(names.join(u", ")));
    return LdtkLayer::Type(type);
}

/// A tile's "d" ends with its cell, and that of an auto tile starts with its rule.
std::vector<LdtkTile> tilesOfList(const Element& list, Extent size, const LdtkFile& file,
                                  Job& job) {
    std::vector<LdtkTile> tiles;
    for (const Element& tile : file.tilesIn(list, job)) {
        const std::vector<int> data = ldtkIntegersOf(tile, u"d");
        if (data.empty() || data.back() < 0) tile.reject(u"d", Text::tr("a list of numbers"));
        tiles.push_back({{data.back() % size.width, data.back() / size.width},
                         ldtkPointOf(tile, u"px"),
                         tile.integer(u"t", INT_MIN, INT_MAX),
                         tile.integer(u"f", 0, 3, 0),
                         tile.number(u"a", 0, 1, 1),
                         data.size() > 1 ? data.front() : -1});
    }
    return tiles;
}

}  // namespace

LdtkTileset::LdtkTileset(const Element& definition)
    : uid(definition.integer(u"uid", 0, INT_MAX)),
      side(definition.integer(u"tileGridSize", 1, maxCellPixels)),
      spacing(definition.integer(u"spacing", 0, maxCellPixels, 0)),
      padding(definition.integer(u"padding", 0, maxCellPixels, 0)),
      columns(std::max(1, (definition.integer(u"pxWid", 0, farthestLdtkPixel) - 2 * padding + side +
                           spacing - 1) /
                              (side + spacing))) {
    if (const Element* cache = definition.child(u"cachedPixelData"))
        opaque = cache->value(u"opaqueTiles");
}

void LdtkTileset::readPicture(const Element& definition, const QString& project, Job& job) {
    if (definition.value(u"relPath").isEmpty()) {
        problem = Text::tr("%1: The tileset \"%2\" is a part of LDtk.")
                      .arg(definition.place.text(), definition.value(u"identifier"));
        return;
    }
    file = QDir::cleanPath(
        pathBeside(QFileInfo(project).absoluteFilePath(), definition.value(u"relPath")));
    Element sheet = sheetElement(file, {side, side}, padding, spacing);
    sheet.set("name", definition.value(u"identifier"));
    try {
        if (!QFileInfo::exists(file))
            openInput(file, maxLdtkBytes);  // which says that it is missing
        tiles = Tileset::read(sheet, job);
    } catch (const InputError& error) {
        problem = error.message();
    }
}

QPoint LdtkTileset::cornerOf(int id) const {
    const auto along = [this](qint64 steps) {
        return int(std::clamp<qint64>(padding + steps * (side + spacing), -1, farthestLdtkPixel));
    };
    return {along(cellOf(id).x), along(cellOf(id).y)};
}

std::optional<Gid> LdtkTileset::idInTiles(int id, int flips) const {
    const Point cell = cellOf(id);
    if (!tiles || id < 0 || cell.x >= tiles->columns() ||
        cell.y >= tiles->idCount() / tiles->columns())
        return std::nullopt;
    return Gid(cell.y * tiles->columns() + cell.x) | Gid(flips & LdtkTile::flipsAcross) << 31U |
           Gid(flips & LdtkTile::flipsDown) << 29U;
}

std::optional<LdtkTile> LdtkTileset::tileLike(Gid gid, const TilesetList& tilesets) const {
    const auto [entry, id] = tilesets.find(gid);
    if (entry == nullptr || turnsOf(variantOf(gid)) % 2 == 1) return std::nullopt;
    const auto [picture, rect] = entry->set->cutOf(id);
    const QPoint steps(qRound(double(rect.x() - padding) / (side + spacing)),
                       qRound(double(rect.y() - padding) / (side + spacing)));
    const int own = steps.y() * columns + steps.x();
    if ((picture != file && (!QFileInfo::exists(file) || QFileInfo(picture) != QFileInfo(file))) ||
        rect != QRect(cornerOf(own), QSize(side, side)))
        return std::nullopt;
    return LdtkTile{.cell = {},
                    .place = {},
                    .id = own,
                    .flips = int(gid >> 31U) * LdtkTile::flipsAcross +
                             int(gid >> 30U & 1U) * LdtkTile::flipsDown};
}

LdtkLayer::LdtkLayer(const Element& ownInstance, const Element& ownDefinition, const LdtkFile& file,
                     Job& job)
    : instance(&ownInstance),
      definition(&ownDefinition),
      type(layerTypeOf(ownDefinition)),
      uid(definition->integer(u"uid", 0, INT_MAX)),
      grid(definition->integer(u"gridSize", 1, maxCellPixels)),
      size{instance->integer(u"__cWid", 1, maxSide), instance->integer(u"__cHei", 1, maxSide)},
      style{definition->value(u"identifier"), instance->flag(u"visible", true), false,
            definition->number(u"displayOpacity", 0, 1, 1),
            QPointF(
                instance->number(u"__pxTotalOffsetX", -farthestLdtkPixel, farthestLdtkPixel, 0),
                instance->number(u"__pxTotalOffsetY", -farthestLdtkPixel, farthestLdtkPixel, 0))} {
    requireValidSize(size, instance->place.text());
    values = ChunkedGrid<int>(size);
    covered = Region(size);
    if (type == IntGrid) {
        const std::vector<int> numbers = ldtkIntegersOf(*instance, u"intGridCsv");
        if (numbers.size() != size.cellCount())
            instance->reject(
                u"intGridCsv",
                Text::tr("a list of %1 numbers, one for each cell").arg(size.cellCount()));
        for (Cell cell = 0; cell < numbers.size(); ++cell)
            values.set(size.pointOf(cell), numbers[cell]);
    }
    if (const Element* list = instance->child(u"gridTiles"))
        gridTiles = tilesOfList(*list, size, file, job);
    else if (type == Tiles)
        instance->reject(u"gridTiles", Text::tr("a list"));
    if (const Element* list = instance->child(u"autoLayerTiles"))
        autoTiles = tilesOfList(*list, size, file, job);
    for (const LdtkTile& tile : gridTiles) covered.set(tile.cell, true);
}

std::shared_ptr<const Tileset> valueTilesOf(const LdtkLayer& layer, Job& job) {
    const QString side = QString::number(layer.grid);
    Element tileset{.name = "tileset",
                    .attributes = {{"name", layer.style.name},
                                   {"class", valueTilesClass.toString()},
                                   {"tilewidth", side},
                                   {"tileheight", side},
                                   {"atlas", "1"}},
                    .place = layer.definition->place};
    for (const Element& value : ldtkItemsOf(*layer.definition, u"intGridValues")) {
        job.checkpoint();
        QImage square = transparent(layer.grid, layer.grid);
        square.fill(QColor::fromString(value.value(u"color")).rgb());
        QBuffer png;
        square.save(&png, "PNG");
        const Element data{
            .name = "data", .attributes = {{"encoding", "base64"}}, .text = png.data().toBase64()};
        const int id =
            value.integer(u"value", 1, highestLdtkValue, int(tileset.children.size()) + 1);
        tileset.children.push_back(
            {"tile",
             {{"id", QString::number(id)}, {"type", value.value(u"identifier")}},
             {{"image", {{"format", "png"}}, {data}}}});
    }
    return Tileset::read(tileset, job);
}

std::optional<int> ldtkValueOf(Gid gid, const TilesetList& tilesets) {
    if (gid == 0) return 0;
    const auto [entry, id] = tilesets.find(gid);
    return entry != nullptr && entry->set->isAtlas() &&
                   entry->set->element().value(u"class") == valueTilesClass
               ? std::optional(id)
               : std::nullopt;
}

}  // namespace tilewave
