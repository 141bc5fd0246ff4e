// Small pictures of tiles and states, for lists and tables.
#pragma once

#include <QPixmap>

#include "core/sources/source.h"

namespace tilewave {

/// `size` is in logical pixels, on a screen of that pixel ratio.
QPixmap tilePicture(const Source& source, TileId tile, int size, qreal ratio);

/// The state's tile, or its whole pattern.
QPixmap statePicture(const Source& source, StateId state, int size, qreal ratio);

}  // namespace tilewave
