// Boards in black and white, for a worksheet.
#pragma once

#include "core/engine/autotile/sum.h"
#include "core/explain/lessons/marking.h"
#include "core/sources/source.h"

namespace tilewave {

/// The side of a board with its numbered edges, in a worksheet's pixels.
inline constexpr int paperBoardSide = 610;

/// Tiles that differ only in colour become letters, and others grey pictures. The source must
/// outlive the result.
StatePictures paperPicturesOf(const Source& source);

/// Draws the cells round the exercise's own from the painter's origin. Returns their height.
int drawPaperBoard(QPainter& painter, const Source& source, const Examiner& examiner,
                   bool showsAnswer);

/// Draws the land, with each cell's number unless that is None. Returns its height.
int drawPaperLand(QPainter& painter, const Region& land, Numbering numbering);

}  // namespace tilewave
