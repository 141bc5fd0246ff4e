// The map JSON, as docs/formats.md describes it.
#pragma once

#include "core/io/json_field.h"
#include "core/io/maps/named_map.h"
#include "core/io/output_file.h"
#include "core/work/job.h"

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
