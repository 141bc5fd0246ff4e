// Pictures that explain rules.
#pragma once

#include "core/document/generator.h"
#include "core/engine/generation/missing_tile.h"

namespace tilewave {

/// Every state with its index, its name and its sides' labels. It needs a QGuiApplication. Throws
/// Cancelled.
QImage tileGuideOf(const Generator& generator, Job& job);

/// The two states side by side, each `pixels` wide. Two modules share one square of that size.
QImage pictureOfPair(const Source& source, StateId state, Direction side, StateId other,
                     int pixels);

/// A template for painting the missing tile: its neighbours' border pixels, extended inwards round
/// a transparent middle.
QImage templateFor(const Source& source, const MissingTile& missing, int pixels);

/// The missing tile's template among its neighbours, as a picture of 3 x 3 tiles.
QImage pictureOfMissingTile(const Source& source, const MissingTile& missing, int pixels);

}  // namespace tilewave
