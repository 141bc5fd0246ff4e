// How like its example a map is, from its tiles alone.
#pragma once

#include <cstddef>

#include "core/engine/examples/example.h"

namespace tilewave {

struct Likeness {
    /// How much of the example's mix the map has, from 0 to 1, in the layer that has the least.
    double kept = 0;
    /// The share of the map's varied 16 x 16 windows that the example has all but unchanged.
    double copied = 0;
    std::size_t cells = 0;
    std::size_t strays = 0;  // cells with a piece of a thing that is not whole

    /// A few hundred cells cannot have the whole mix, and are never called plain.
    bool isPlain() const { return cells >= 600 && kept < 0.35; }
    bool isCopy() const { return copied > 0.5; }
};

/// Cells with no tile are left out. Throws Cancelled.
Likeness measureLikeness(const Example& example, const Grid<TileId>& map, Wrap wrap,
                         const Job& job);

}  // namespace tilewave
