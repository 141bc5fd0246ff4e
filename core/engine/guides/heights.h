// The smooth heights that a landscape is cut from.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The settings' feature size, or else one that suits the map's size and grows with its coherence.
int featureSizeOf(const Settings& settings);

/// The distance from one lake to the next, which is about twice a lake's width.
inline int wavelengthOf(const Settings& settings) {
    return 2 * featureSizeOf(settings);
}

/// Heights within four noiseUnits of 0, over a grid of about the map's size. Under LandShape::Auto
/// they fall away a little towards the edges. Throws Cancelled.
Grid<std::int16_t> heightsOf(const Settings& settings, Extent extent, LandShape shape,
                             const Job& job);

/// A window that stands for a whole endless world, with features small enough for it to have many.
/// The heights at which terrains meet are taken from it, so that they are the same everywhere.
Settings sampleOfWorld(const Settings& settings);

/// The share of the map that is low ground in that shape, unless the mix says otherwise.
double lowShareOf(LandShape shape);

}  // namespace tilewave
