// A grid of cells as one string a row, such as "3*12 4 -*2": a word for each value, times a count.
// An edit then shows in a diff as the rows that it changed.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/map/tile_map.h"
#include "core/engine/work/job.h"
#include "core/files/json_field.h"
#include "core/files/output_file.h"

namespace tilewave {

/// Writes {"width", "height", "rows"}, with "depth" if there are several floors, lowest first; or
/// null for a grid with no cells.
template <typename Value, Value Blank>
void writeCells(OutputFile& file, const ChunkedGrid<Value, Blank>& cells, Job& job);

/// Tiles are numbers below `tileCount`. Throws InputError and Cancelled.
template <typename Value, Value Blank>
void readCells(const JsonField& field, ChunkedGrid<Value, Blank>& cells, std::size_t tileCount,
               Job& job);

}  // namespace tilewave
