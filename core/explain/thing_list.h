// An example's things as people are shown them, and name them.
#pragma once

#include <optional>
#include <vector>

#include "core/engine/examples/example.h"

namespace tilewave {

/// A thing, together with the copies of it that the example's edge cuts off.
struct ListedThing {
    const Thing* thing;
    std::size_t copies;
    Point cell;  // of the example; thingAt() finds the thing there
};

/// The largest first. They last as long as the example.
std::vector<ListedThing> listThings(const Example& example);

/// The smallest thing that has a piece in the cell, or null. Cells count from the top left of the
/// first example, and each further example lies below the last, after one empty row.
const Thing* thingAt(const Example& example, Point cell);

}  // namespace tilewave
