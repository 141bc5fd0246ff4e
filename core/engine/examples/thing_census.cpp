#include "core/engine/examples/thing_census.h"

#include <set>

namespace tilewave {
namespace {

/// Whether the thing stands there, as far as it is inside the map.
bool standsAt(const Example& example, const Thing& thing, bool mayRunOff, const Grid<TileId>& map,
              const Lattice& lattice, Point corner) {
    for (const Direction side : squareSides) {
        const std::size_t axis = axisOf(side);
        const int edge = isForward(side) ? map.extent()[axis] - thing.size[axis] : 0;
        if ((thing.cutSides >> index(side) & 1U) != 0 && corner[axis] != edge) return false;
    }
    return std::ranges::all_of(thing.pieces, [&](const Thing::Piece& piece) {
        const Point cell = lattice.wrapped(corner + piece.offset);
        if (!map.extent().contains(cell)) return mayRunOff;
        return map.at(cell) == TileId::None || example.shows(map.at(cell), piece.picture);
    });
}

/// For each picture, the numbers of the things that have it, and where in them it is.
std::vector<std::vector<std::pair<std::size_t, Point>>> usesOfPictures(const Example& example) {
    std::vector<std::vector<std::pair<std::size_t, Point>>> uses(example.pictureCount());
    for (std::size_t i = 0; i < example.things.size(); ++i)
        for (const Thing::Piece& piece : example.things[i].pieces)
            uses[piece.picture].emplace_back(i, piece.offset);
    return uses;
}

}  // namespace

ThingCensus takeCensus(const Example& example, const Grid<TileId>& map, Wrap wrap) {
    const Lattice lattice{map.extent(), wrap};
    const auto uses = usesOfPictures(example);
    std::vector<bool> mayRunOff(example.things.size());
    for (const Thing& thing : example.things)
        if (thing.cutSides != 0) mayRunOff[thing.whole] = true;

    ThingCensus census;
    std::set<std::pair<Cell, PictureId>> explained;
    // Larger things are listed first, so a house is not taken for a smaller thing inside it.
    const auto explain = [&](Point cell, PictureId picture) {
        for (const auto& [number, offset] : uses[picture]) {
            const Thing& thing = example.things[number];
            const Point corner = lattice.wrapped(cell - offset);
            if (!standsAt(example, thing, mayRunOff[number], map, lattice, corner)) continue;
            census.copies.push_back({number, corner});
            for (const Thing::Piece& piece : thing.pieces)
                if (const Point at = lattice.wrapped(corner + piece.offset);
                    map.extent().contains(at))
                    explained.emplace(map.extent().cellAt(at), piece.picture);
            return true;
        }
        return !example.isOnlyInThings[picture];
    };
    forEachPoint(map.extent(), [&](Point cell) {
        if (map.at(cell) == TileId::None) return;
        bool isStray = false;
        example.forEachPicture(map.at(cell), [&](std::size_t, PictureId picture) {
            if (!uses[picture].empty() && !explained.contains({map.extent().cellAt(cell), picture}))
                isStray = !explain(cell, picture) || isStray;
        });
        if (isStray) census.strays.push_back(cell);
    });
    return census;
}

}  // namespace tilewave
