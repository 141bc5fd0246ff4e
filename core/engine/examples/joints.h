// Where an example's art runs on from one cell into the next, so that a cut there would show.
//
// In a layer that covers the map, that is between two sides of which neither is ever seen beside
// plain ground. In the layers above, it is where opaque pixels meet across the edge, unless the
// picture often ends there too. Pictures that keep one distance, as a trunk and its crown do, are
// joined as well.
#pragma once

#include "core/engine/examples/example_data.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct Joints {
    /// One picture in one cell of Example::cells.
    struct Node {
        Cell cell;
        PictureId picture;
        std::uint8_t cutSides;  // a bit for each Direction in which it runs off the example
        bool isGround;          // it is in a layer that covers the map
    };

    /// How sure it is that the two pictures belong to one thing.
    enum class Strength : std::uint8_t {
        Touching,
        Firm,  // they meet along a whole side, or come from one sheet
        NearInSheet,
        Inseparable
    };

    struct Joint {
        std::uint32_t first;  // positions in `nodes`
        std::uint32_t second;
        Strength strength;
    };

    std::vector<Node> nodes;  // in the order of their cells
    std::vector<Joint> joints;
};

/// `cells` are Example::cells. Throws Cancelled.
Joints findJoints(const ExampleData& data, const Grid<TileId>& cells, const Job& job);

}  // namespace tilewave
