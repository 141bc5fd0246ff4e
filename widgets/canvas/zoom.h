// The scales at which a map is shown, in screen pixels a cell. 100% is the tiles' own pixels.
// From 4 pixels a cell upwards a scale is a whole number, so that all cells are alike.
#pragma once

#include <QSize>

namespace tilewave {

/// The largest scale at which the cells fit in that many screen pixels.
double zoomToFit(QSizeF cells, QSizeF pixels);

/// The next scale in or out. Steps land on whole multiples of the tiles' own pixels where they can.
double zoomStep(double cellPixels, int tileSize, bool inwards);

}  // namespace tilewave
