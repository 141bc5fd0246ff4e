// Reads MagicaVoxel's .vox. The format's y runs north, so it is flipped to run south like a map's.
#pragma once

#include <QString>

#include "core/formats/models/voxels.h"

namespace tilewave {

inline constexpr int maxVoxSide = 256;  // of one model, whose coordinates are bytes

/// Several models are put together as the file's scene places them. Throws InputError.
Voxels readVox(const QString& path);

}  // namespace tilewave
