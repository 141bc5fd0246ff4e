#include "core/engine/examples/example.h"

#include "core/engine/examples/thing_search.h"
#include "core/engine/rules/model.h"

namespace tilewave {

namespace {

std::array<std::vector<StateSet>, 2> pairsOf(const ExampleData& data, const Job& job) {
    std::array<std::vector<StateSet>, 2> pairs;
    pairs.fill({data.swatches.size(), StateSet(wordsFor(data.swatches.size()))});
    for (const Grid<TileId>& map : data.maps) {
        forEachPoint(map.extent(), [&](Point cell) {
            if (cell.x == 0) job.checkpoint();
            for (std::size_t axis = 0; axis < 2 && map.at(cell) != TileId::None; ++axis) {
                Point next = cell;
                if (++next[axis] == map.extent()[axis] && data.wrap[axis]) next[axis] = 0;
                if (map.extent().contains(next) && map.at(next) != TileId::None)
                    insert(pairs[axis][index(map.at(cell))], stateAt(index(map.at(next))));
            }
        });
    }
    return pairs;
}

/// Of a large map, the block that has the most different tiles.
Grid<TileId> richestPartOf(const Grid<TileId>& map, std::size_t tileCount) {
    const Extent size{std::min(map.width(), longestStudiedSide),
                      std::min(map.height(), longestStudiedSide)};
    Grid<TileId> best;
    std::size_t most = 0;
    Grid<TileId> part(size);
    forEachPoint({(map.width() - 1) / size.width + 1, (map.height() - 1) / size.height + 1},
                 [&](Point block) {
                     const Point corner{
                         std::min(block.x * size.width, map.width() - size.width),
                         std::min(block.y * size.height, map.height() - size.height)};
                     StateSet tiles(wordsFor(tileCount));
                     forEachPoint(size, [&](Point cell) {
                         part.at(cell) = map.at(corner + cell);
                         if (part.at(cell) != TileId::None)
                             insert(tiles, stateAt(index(part.at(cell))));
                     });
                     if (block != Point() && countStates(tiles) <= most) return;
                     most = countStates(tiles);
                     best = part;
                 });
    return best;
}

std::vector<Grid<TileId>> studiedPartsOf(const ExampleData& data) {
    std::vector<Grid<TileId>> parts;
    Extent stack{0, 0};
    for (const Grid<TileId>& map : data.maps) {
        Grid<TileId> part = richestPartOf(map, data.swatches.size());
        stack = {std::max(stack.width, part.width()), stack.height + part.height()};
        if (stack.cellCount() > mostStudiedCells) break;
        parts.push_back(std::move(part));
    }
    return parts;
}

}  // namespace

Example::Example(ExampleData from, const Job& job)
    : data(std::move(from)),
      pairs(pairsOf(data, job)),
      studied(studiedPartsOf(data)),
      cells(stacked(studied, TileId::None)),
      things(findThings(data, cells, job)),
      isOnlyInThings(std::ranges::max(data.stacks) + 1) {
    std::vector<std::size_t> counts(pictureCount());
    for (const TileId tile : cells.values())
        if (tile != TileId::None)
            forEachPicture(tile, [&](std::size_t, PictureId picture) { ++counts[picture]; });
    for (const Thing& thing : things)
        for (const Thing::Piece& piece : thing.pieces)
            isOnlyInThings[piece.picture] = (counts[piece.picture] -= thing.copies.size()) == 0;
}

StateSet statesInThings(const Model& model) {
    const Example& example = *model.example;
    // Above 0 if a picture is in things more than three times as often as it is not.
    std::vector<std::int64_t> balance(example.pictureCount());
    for (const TileId tile : example.cells.values())
        if (tile != TileId::None)
            example.forEachPicture(tile,
                                   [&](std::size_t, PictureId picture) { balance[picture] -= 3; });
    for (const Thing& thing : example.things)
        for (const Thing::Piece& piece : thing.pieces)
            balance[piece.picture] += 4 * std::ssize(thing.copies);

    StateSet states(model.rules.wordCount());
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        example.forEachPicture(model.tileOf(stateAt(i)), [&](std::size_t, PictureId picture) {
            if (balance[picture] > 0) insert(states, stateAt(i));
        });
    return states;
}

bool ExampleLink::operator==(const ExampleLink& other) const {
    return isForPatches == other.isForPatches &&
           (maps && other.maps ? maps->data == other.maps->data : maps == other.maps);
}

}  // namespace tilewave
