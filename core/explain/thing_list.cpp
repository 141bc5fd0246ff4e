#include "core/explain/thing_list.h"

#include <algorithm>

namespace tilewave {
namespace {

constexpr Point frameCorner{1, 1};

/// For each of Example::cells, the smallest whole thing that has a piece there, or null.
Grid<const Thing*> thingsByCell(const Example& example) {
    Grid<const Thing*> owners(example.cells.extent(), nullptr);
    for (const Thing& thing : example.things)
        for (const Point corner : thing.copies)
            for (const Thing::Piece& piece : thing.pieces)
                owners.at(corner + piece.offset) = &example.things[thing.whole];
    return owners;
}

}  // namespace

std::vector<ListedThing> listThings(const Example& example) {
    const Grid<const Thing*> owners = thingsByCell(example);
    std::vector<ListedThing> all;
    for (const Thing& thing : example.things) {
        const auto own = std::ranges::find_if(thing.pieces, [&](const Thing::Piece& piece) {
            return owners.at(thing.copies.front() + piece.offset) == &thing;
        });
        all.push_back({&thing, 0,
                       thing.copies.front() - frameCorner +
                           (own != thing.pieces.end() ? *own : thing.pieces.front()).offset});
        all[thing.whole].copies += thing.copies.size();
    }
    std::erase_if(all, [](const ListedThing& listed) { return listed.copies == 0; });
    return all;
}

const Thing* thingAt(const Example& example, Point cell) {
    return example.cells.extent().contains(cell + frameCorner)
               ? thingsByCell(example).at(cell + frameCorner)
               : nullptr;
}

}  // namespace tilewave
