#include "core/project/stored_layer.h"

#include "core/document/arrange.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/formats/map_json/grid_json.h"
#include "core/project/stored_cells.h"
#include "core/project/stored_request.h"
#include "core/render/autotile/sheet.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

const QStringList layerKindNames = {"tiles", "group", "other"};

std::string sheetText(const std::optional<SheetRequest>& sheet, const QDir& folder) {
    if (!sheet) return "null";
    const auto place = [](Point point) {
        return jsonList({std::to_string(point.x), std::to_string(point.y)});
    };
    JsonMembers members = {{"location", storedPath(sheet->path, folder)},
                           {"layout", jsonString(nameOf(*sheet->layout))},
                           {"tileSize", std::to_string(sheet->tileSize)},
                           {"origin", place(sheet->origin)}};
    if (sheet->water) members.emplace_back("water", place(*sheet->water));
    return jsonObject(members);
}

Autotiles readSheet(const JsonField& field, const QDir& folder) {
    if (field.equals(QJsonValue::Null)) return coastTiles();
    const auto place = [](const JsonField& list) {
        const std::vector<int> numbers = list.integers(2, 0, maxSide);
        return Point{numbers[0], numbers[1]};
    };
    SheetRequest request{readPath(field[u"location"], folder),
                         &allLayouts()[field[u"layout"].oneOf(layoutNames())],
                         field[u"tileSize"].integer(1, maxCellPixels), place(field[u"origin"])};
    if (field[u"water"].exists()) request.water = place(field[u"water"]);
    try {
        return loadSheet(request);
    } catch (const InputError& error) {
        return standInSheet(request, error.message());
    }
}

}  // namespace

JsonMembers storedNodeOf(const LayerNode& node) {
    const LayerStyle& style = node.style;
    JsonMembers members = {{"name", jsonString(style.name)},
                           {"kind", jsonString(layerKindNames[int(node.kind)])},
                           {"depth", std::to_string(node.depth)},
                           {"visible", jsonFlag(style.isVisible)},
                           {"locked", jsonFlag(style.isLocked)}};
    if (style.opacity != 1 || !style.offset.isNull() || style.tint != Qt::white)
        members.insert(
            members.end(),
            {{"opacity", jsonNumber(style.opacity)},
             {"offset", jsonList({jsonNumber(style.offset.x()), jsonNumber(style.offset.y())})},
             {"tint", jsonColour(style.tint.rgba())}});
    if (!style.blendMode.isEmpty()) members.emplace_back("mode", jsonString(style.blendMode));
    return members;
}

LayerNode readStoredNode(const JsonField& object) {
    constexpr double farthest = 1e8;
    LayerNode node{{object[u"name"].text(), object[u"visible"].flag(), object[u"locked"].flag()},
                   LayerKind(object[u"kind"].oneOf(layerKindNames)),
                   object[u"depth"].integer(0, deepestGroup)};
    if (object[u"mode"].exists()) node.style.blendMode = object[u"mode"].text();
    if (!object[u"opacity"].exists()) return node;
    const std::vector<JsonField> offset = object[u"offset"].items(2);
    node.style.opacity = object[u"opacity"].number(0, 1);
    node.style.offset = {offset[0].number(-farthest, farthest),
                         offset[1].number(-farthest, farthest)};
    node.style.tint = QColor::fromRgba(object[u"tint"].colour());
    return node;
}

void writeLand(OutputFile& file, const Land& land, const QDir& folder, Job& job) {
    JsonMembers members = storedGridOf(land.tiles->grid);
    members.insert(members.end(), {{"landSheet", sheetText(land.tiles->sheet, folder)},
                                   {"water", jsonFlag(land.tiles->hasWater)},
                                   {"land", ""}});
    file.write(jsonSections(members));
    writeCells(file, land.cells, job);
}

Land readLand(const JsonField& object, const QDir& folder, Job& job) {
    Region cells;
    readCells(object[u"land"], cells, 0, job);
    if (!cells.hasCells() || cells.extent().depth > 1)
        object[u"land"].reject(Text::tr("an object"));
    const bool hasWater = !object[u"water"].exists() || object[u"water"].flag();
    return {cells, std::make_shared<const Autotiles>(
                       onGrid(withWater(readSheet(object[u"landSheet"], folder), hasWater),
                              readStoredGrid(object), object.path()))};
}

}  // namespace tilewave
