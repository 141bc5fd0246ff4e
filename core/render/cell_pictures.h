// Pictures of cells that have no one tile: those that are open, and those with no option left.
#pragma once

#include <QImage>

#include "core/engine/rules/model.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

/// The dark ground of an open cell, with a line on two sides to part it from the next.
QImage openCell(int pixels);

/// The Error tile.
QImage errorCell(int pixels);

/// A small bar for each of the colours whose bit is set, in a place of its own.
QImage barsCell(const QList<QRgb>& colours, Word bits, int pixels);

/// Draws text on a cell, in a size that suits `widest` characters. It needs a QGuiApplication.
QImage lettered(QImage cell, const QString& text, int widest, QRgb ink = 0xffb4c2d6);

/// The state's tile or its whole pattern, as nearly that size as whole pixels allow.
QImage pictureOfState(const Model& model, const TileArt& art, StateId state, int pixels);

}  // namespace tilewave
