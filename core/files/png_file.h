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

inline constexpr int maxPictureSide = 1'000'000;  // the most that libpng reads

/// Throws InputError, naming `path`, for a picture past maxCellPixels or maxPictureSide.
void requirePictureFits(const QString& path, Extent size, qint64 cellPixels);

using StripRenderer = std::function<QImage(const QRect&)>;

/// Writes the rectangle `whole` of a picture, in strips of about that many pixels. Each thread gets
/// a renderer of its own, and the bytes do not depend on how many there are.
void writePng(OutputFile& file, const QRect& whole, int stripPixels,
              const std::function<StripRenderer()>& makeRenderer, Job& job);

}  // namespace tilewave
