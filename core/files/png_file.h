// Writes a large PNG picture. It is drawn and written a strip at a time, so any size fits in
// memory.
#pragma once

#include <memory>

#include <QImage>

#include "core/engine/grid/lattice.h"
#include "core/engine/map/tile_map.h"
#include "core/engine/work/job.h"
#include "core/files/output_file.h"
#include "core/files/size_limits.h"

namespace tilewave {

inline constexpr int maxPictureSide = 1'000'000;  // libpng's limit, when writing and when reading

/// Throws InputError, naming `path`, for a picture past maxCellPixels or maxPictureSide.
void requirePictureFits(const QString& path, Extent size, qint64 cellPixels);

/// Writes the rectangle `whole` of a picture, calling `render` for each strip of it.
void writePng(OutputFile& file, const QRect& whole,
              const std::function<QImage(const QRect&)>& render, Job& job);

}  // namespace tilewave
