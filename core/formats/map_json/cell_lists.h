// Reads the lists of cells in a map JSON straight from its bytes. As JSON values they would take
// ten times the memory of the map.
#pragma once

#include <QByteArray>

#include "core/engine/map/tile_map.h"

namespace tilewave {

struct SplitJson {
    QByteArray rest;       // with null in place of each list of cells, and the same lines
    QByteArrayView cells;  // the outermost object's "cells", if they were taken out
};

/// The result points into the text.
SplitJson splitOffCells(QByteArrayView text);

/// Fills the map from nested lists of its own size. False if they are anything else.
bool readCellLists(QByteArrayView text, std::size_t tileCount, TileMap& map);

}  // namespace tilewave
