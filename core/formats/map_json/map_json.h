// The map JSON, as docs/formats.md describes it.
#pragma once

#include "core/engine/work/job.h"
#include "core/files/json_field.h"
#include "core/files/output_file.h"
#include "core/formats/map_json/named_map.h"

namespace tilewave {

/// Streams the rows: QJsonDocument would take twenty times as long over a large map.
void writeMapJson(OutputFile& file, const NamedMap& map, Job& job);

/// Its "cells" alone, a line for each row.
void writeMapCsv(OutputFile& file, const TileMap& cells, Job& job);

/// Throws InputError.
NamedMap readMapJson(const QString& path);
NamedMap readMapCells(const JsonField& root);
std::vector<Tile> readTileList(const JsonField& list);

/// A small map as readMapCells() takes it.
std::string mapCellsText(const NamedMap& map);

}  // namespace tilewave
