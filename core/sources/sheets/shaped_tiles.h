// Work on the pictures of tiles that are hexagons or diamonds in their boxes.
#pragma once

#include <QImage>

#include "core/sources/recipe.h"

namespace tilewave {

/// Whether the picture covers nearly all of its cell, as a ground does and a wall to lay over one
/// does not.
bool fillsCell(const QImage& tile, const SheetCut& cut);

/// The pixels along one side, a little way in from any outline. Opposite sides are read the same
/// way.
std::vector<QRgb> borderOf(const QImage& tile, Direction side, const SheetCut& cut);

/// The picture turned or mirrored with its cell, in a box of the same size.
QImage orientedInBox(const QImage& tile, int variant, const SheetCut& cut);

/// Whether two pictures differ by no more than turning one of them would blur it.
bool lookAlike(const QImage& a, const QImage& b);

/// The cut with the tile size, of those for that shape, whose cells the picture fills best. If the
/// cut has a width, only heights are tried.
SheetCut likelyShapedCut(const QImage& picture, SheetCut cut);

/// The cut for hexagons or diamonds, if the picture plainly has those.
std::optional<SheetCut> evidentShapedCut(const QImage& picture, const QString& path);

}  // namespace tilewave
