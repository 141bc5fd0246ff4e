// Proposes how a sheet is laid out. Several layouts have one shape, so the pixels have to decide.
#pragma once

#include "core/render/autotile/autotiles.h"

namespace tilewave {

/// The largest tile size that divides the sheet and leaves room for the layout; 0 if there is none.
int likelyTileSize(QSize sheet, const Layout& layout, Point origin = {});

/// The mean difference, from 0 to 255, between the pixels that meet where tiles are meant to join.
double seamRoughness(const Autotiles& tiles);

/// Whether tiles that are meant to join are much smoother at their seams than arbitrary pairs.
bool joinsWell(const Autotiles& tiles);

/// The layout, tile size and origin under which the sheet's tiles join best. A `tileSize` of 0
/// means that it is to be guessed too.
SheetRequest likelyRequest(const QImage& sheet, const QString& path, int tileSize = 0);

}  // namespace tilewave
