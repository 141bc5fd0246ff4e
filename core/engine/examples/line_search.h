// Finds an example's line features, layer by layer. A side of a picture is open if it is seldom
// seen beside the layer's background. Cells that are joined by open sides make a line if they are
// long and thin, and if its ends are all at the example's edge or beside something rare.
#pragma once

#include "core/engine/examples/line_feature.h"

namespace tilewave {

/// Throws Cancelled.
std::vector<LineFeature> findLineFeatures(const Example& example, const Job& job);

}  // namespace tilewave
