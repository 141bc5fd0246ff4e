#include "core/formats/map_json/map_json.h"

#include <fmt/format.h>

#include "core/engine/grid/quad_mesh.h"
#include "core/engine/rules/orientation.h"
#include "core/files/input_file.h"
#include "core/files/json_text.h"
#include "core/files/number_rows.h"
#include "core/files/size_limits.h"
#include "core/formats/map_json/cell_lists.h"
#include "core/formats/map_json/grid_json.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

constexpr int version = 1;

std::vector<std::string> tileTexts(const NamedMap& map) {
    std::vector<std::string> texts;
    for (const Tile& tile : map.tiles)
        texts.push_back(fmt::format(R"({{"name": {}, "variant": {}}})",
                                    jsonString(QString::fromStdString(tile.name)), tile.variant));
    return texts;
}

std::string sizeText(Extent size) {
    return fmt::format(R"("width": {}, "height": {}{})", size.width, size.height,
                       size.depth > 1 ? fmt::format(R"(, "depth": {})", size.depth) : "");
}

/// The file lists irregular quads in one row.
Extent listedSizeOf(const NamedMap& map) {
    const Extent size = map.cells.extent();
    return map.grid.kind == GridKind::Irregular ? Extent{size.width * size.height, 1, size.depth}
                                                : size;
}

std::string headerOf(const NamedMap& map) {
    std::string text = fmt::format(R"("seed": "{}", {})", map.seed, sizeText(listedSizeOf(map)));
    if (map.wrap != Wrap{}) text += R"(, "wrap": )" + jsonString(nameOf(map.wrap));
    JsonMembers grid = storedGridOf(map.grid);
    if (map.grid.kind == GridKind::Irregular) {
        grid.emplace_back("columns", std::to_string(map.cells.width()));
        std::ranges::move(storedQuadsOf(map.grid, map.cells.extent()), std::back_inserter(grid));
    }
    if (!grid.empty()) text += ",\n " + jsonSections(grid);
    return fmt::format("{},\n \"tiles\": {},\n \"cells\": ", text, jsonLines(tileTexts(map)));
}

int numberOf(TileId tile) {
    return tile == TileId::None ? -1 : int(tile);
}

int numberOf(std::int16_t bits) {
    return bits;
}

template <typename Value>
void writeFloor(OutputFile& file, const Grid<Value>& cells, Extent listed, int z, Job& job) {
    file.write("[\n  [");
    writeNumberRows(
        file, listed, "],\n  [",
        [layer = &cells.at({0, 0, z}), width = listed.width](int x, int y) {
            return numberOf(layer[y * width + x]);
        },
        job);
    file.write("]]");
}

void readFloor(const JsonField& rows, int z, NamedMap& map) {
    const Extent listed = listedSizeOf(map);
    Cell cell = listed.cellAt({0, 0, z});
    for (const JsonField& row : rows.items(listed.height))
        for (const int tile : row.integers(listed.width, -1, int(map.tiles.size()) - 1))
            map.cells[cell++] = tile < 0 ? TileId::None : tileAt(tile);
}

Extent readQuadsSize(const JsonField& root) {
    const int columns = root[u"columns"].integer(1, maxIrregularSide);
    const int count = root[u"width"].integer(columns, columns * maxIrregularSide);
    const Extent size{columns, count / columns,
                      root[u"depth"].exists() ? root[u"depth"].integer(1, maxSide) : 1};
    if (count % columns != 0) root[u"width"].reject(Text::tr("a multiple of \"columns\""));
    requireValidSize(size, root.path());
    return size;
}

/// All but the cells, which are left empty.
NamedMap readHeader(const JsonField& root) {
    NamedMap map;
    if (root[u"seed"].exists()) map.seed = root[u"seed"].longNumber();
    if (root[u"wrap"].exists())
        map.wrap = root[u"wrap"].named(wrapNamed, Text::tr("x, y, xy or none"));
    map.tiles = readTileList(root[u"tiles"]);
    map.grid = readStoredGrid(root);
    map.cells =
        TileMap(map.grid.kind == GridKind::Irregular ? readQuadsSize(root) : readSize(root));
    return map;
}

JsonField rootOf(const SplitJson& split, const QString& path) {
    return JsonField::parse(decodeText(split.rest, path).toUtf8(), path);
}

void writeMembers(OutputFile& file, const NamedMap& map, Job& job) {
    const int depth = map.cells.extent().depth;
    file.write(headerOf(map));
    for (int z = 0; z < depth; ++z) {
        if (depth > 1) file.write(z == 0 ? "[" : ", ");
        writeFloor(file, map.cells, listedSizeOf(map), z, job);
    }
    if (depth > 1) file.write("]");
    for (const auto& [name, bits] :
         {std::pair("bits4", &map.bits4), {"bits8", &map.bits8}, {"bits6", &map.bits6}}) {
        if (bits->values().empty()) continue;
        file.write(fmt::format(",\n \"{}\": ", name));
        writeFloor(file, *bits, bits->extent(), 0, job);
    }
    if (map.errors) {
        std::vector<std::string> cells;
        for (const Point cell : *map.errors)
            cells.push_back(jsonIntegers(depth > 1 ? std::vector{cell.x, cell.y, cell.z}
                                                   : std::vector{cell.x, cell.y}));
        file.write(",\n \"errors\": " + jsonList(cells));
    }
}

}  // namespace

void writeMapJson(OutputFile& file, const std::vector<NamedLayer>& layers, Job& job) {
    file.write(fmt::format(R"({{"format": "tilewave-map", "version": {}, )", version));
    writeMembers(file, layers.front().map, job);
    for (std::size_t i = 0; i < layers.size() && layers.size() > 1; ++i) {
        file.write(fmt::format(R"({}{{"name": {}, "visible": {}, )",
                               i == 0 ? ",\n \"layers\": [\n " : ",\n ", jsonString(layers[i].name),
                               layers[i].isVisible));
        writeMembers(file, layers[i].map, job);
        file.write(i + 1 < layers.size() ? "}" : "}]");
    }
    file.write("}\n");
}

std::vector<Tile> readTileList(const JsonField& list) {
    std::vector<Tile> tiles;
    for (const JsonField& tile : list.items()) {
        const JsonField variant = tile[u"variant"];
        tiles.push_back({tile[u"name"].text().toStdString(),
                         variant.exists() ? variant.integer(0, mostOrientations - 1) : 0});
    }
    if (tiles.size() > maxStates)
        list.reject(Text::tr("a list of at most %1").arg(Text::count(maxStates)));
    return tiles;
}

bool isOwnJson(const QString& path) {
    return rootOf(splitOffCells(openInput(path, maxJsonBytes)->readAll()), path)[u"format"]
        .exists();
}

NamedMap readMapJson(const QString& path) {
    const QByteArray bytes = openInput(path, maxJsonBytes)->readAll();
    const SplitJson split = splitOffCells(bytes);
    const JsonField root = rootOf(split, path);
    root.requireFormat("tilewave-map", version);
    if (NamedMap map = readHeader(root); map.grid.kind != GridKind::Irregular &&
                                         readCellLists(split.cells, map.tiles.size(), map.cells))
        return map;
    // Read as JSON values, the cells can say which of them is wrong.
    return readMapCells(JsonField::read(path));
}

NamedMap readMapCells(const JsonField& root) {
    NamedMap map = readHeader(root);
    const Extent size = map.cells.extent();
    const std::vector<JsonField> layers =
        size.depth > 1 ? root[u"cells"].items(size.depth) : std::vector{root[u"cells"]};
    for (int z = 0; z < size.depth; ++z) readFloor(layers[z], z, map);
    return map;
}

std::string mapCellsText(const NamedMap& map) {
    const Extent size = map.cells.extent();

    std::vector<std::string> floors;
    for (int z = 0; z < size.depth; ++z) {
        std::vector<std::string> rows;
        for (int y = 0; y < size.height; ++y) {
            std::vector<int> row;
            for (const TileId tile : map.cells.row(y, z)) row.push_back(numberOf(tile));
            rows.push_back(jsonIntegers(row));
        }
        floors.push_back(jsonLines(rows));
    }
    const JsonMembers grid = storedGridOf(map.grid.isStaggered() ? map.grid : Topology());
    return fmt::format(R"({{{}{}, "tiles": {}, "cells": {}}})", sizeText(size),
                       grid.empty() ? "" : ", " + jsonSections(grid), jsonList(tileTexts(map)),
                       size.depth > 1 ? jsonList(floors) : floors.front());
}

}  // namespace tilewave
