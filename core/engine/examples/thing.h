// A thing is a house, a tree or anything else that an example draws with several tiles, and that
// makes no sense in part.
#pragma once

#include "core/engine/examples/example_data.h"

namespace tilewave {

/// Follows from a thing's pictures and their places, so it lasts while the example is edited.
using ThingKey = std::uint32_t;

struct Thing {
    struct Piece {
        Point offset;  // from the top left corner
        PictureId picture;
    };

    ThingKey key = 0;
    Extent size;
    std::vector<Piece> pieces;

    /// The top left corner of each copy, in Example::cells.
    std::vector<Point> copies{};

    /// A bit for each Direction in which the example's edge cuts it off. The rest of it is unknown,
    /// so it can stand only at the same edge of a map.
    std::uint8_t cutSides = 0;

    /// The position of the thing that this is a cut copy of, or else its own position.
    std::size_t whole = 0;
};

}  // namespace tilewave
