// The map JSON, as docs/formats.md describes it.
#pragma once

#include "core/engine/work/job.h"
#include "core/files/json_field.h"
#include "core/files/output_file.h"
#include "core/formats/map_json/named_map.h"

namespace tilewave {

struct NamedLayer {
    QString name;
    bool isVisible;
    NamedMap map;
};

/// `layers` are from the bottom up, and there is at least one.
/// Streams the rows: QJsonDocument would take twenty times as long over a large map.
void writeMapJson(OutputFile& file, const std::vector<NamedLayer>& layers, Job& job);

/// Throws InputError.
NamedMap readMapJson(const QString& path);
NamedMap readMapCells(const JsonField& root);
std::vector<Tile> readTileList(const JsonField& list);

/// A small map as readMapCells() takes it.
std::string mapCellsText(const NamedMap& map);

/// Whether a JSON file is one of Tilewave's, and not Tiled's. Throws InputError.
bool isOwnJson(const QString& path);

}  // namespace tilewave
