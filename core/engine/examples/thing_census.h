// Finds an example's things in any map, from its tiles alone. Like verify(), it shares nothing with
// the code that keeps them whole.
#pragma once

#include "core/engine/examples/example.h"

namespace tilewave {

struct ThingCensus {
    struct Copy {
        std::size_t thing;  // a position in Example::things
        Point corner;
    };

    std::vector<Copy> copies;

    /// Cells with a picture that the example has only in things, and that is in no whole one here.
    std::vector<Point> strays;
};

/// A thing may run off an edge of the map only if the example's edge cuts it too. Cells with no
/// tile are taken to be whatever a thing needs.
ThingCensus takeCensus(const Example& example, const Grid<TileId>& map, Wrap wrap);

}  // namespace tilewave
