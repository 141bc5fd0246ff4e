// Finds the parts of the example that would best suit a place, from a sample of its cells.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// The example, laid over the map.
struct Patch {
    Point shift;   // from a cell of the map to its origin
    Point centre;  // the origin round which it is laid

    /// The scrap that it would put at a point of the map.
    Scrap scrapAt(const Collage& collage, Point point, Cell cell) const {
        const Extent atlas = collage.atlas.states.extent();
        const Point origin = point + shift;
        if (!atlas.contains(origin)) return {.cost = forbidden};
        const int across = std::abs(origin.x - centre.x);
        const int down = std::abs(origin.y - centre.y);
        return collage.copied(cell, atlas.cellAt(origin), atlas.cellAt(centre),
                              std::max(across, down) + std::min(across, down) / 3);
    }
};

/// Rates patches for one box of the map: by what they would put inside it, and by how well they
/// agree with the cells just round it.
class PatchSearch {
public:
    PatchSearch(District& district, const Box& core);

    /// Lower is better. It is about what the cells of the box and the seams round them would cost.
    int rate(const Patch& patch, bool isQuick = false) const;

    /// The patch that puts the origin at the point. If the map has that patch nearby already, it
    /// keeps its centre.
    Patch patchWith(Cell origin, Point point) const;

    /// Looks at about `tries` patches, and returns at most `count` of them, the best first.
    std::vector<Patch> best(int tries, std::size_t count);

private:
    struct Probe {
        Point point;
        Cell cell;
        StateId state;
    };

    void sample(std::vector<Probe>& probes, std::size_t most);
    std::vector<Patch> candidates(int tries);

    District& district_;
    const Collage& collage_;
    Point centre_;
    std::vector<Patch> present_;
    std::vector<Probe> pinned_;
    std::vector<Probe> rim_;
    std::vector<Probe> inside_;
    int rimLength_ = 0;
    int area_ = 0;
};

}  // namespace tilewave
