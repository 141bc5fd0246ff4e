// Example maps, and what their art says about them. This is what projects and compiled rules store;
// everything else that patches need is worked out from it.
#pragma once

#include <span>

#include "core/engine/examples/swatch.h"
#include "core/engine/grid/grid.h"
#include "core/engine/rules/ids.h"

namespace tilewave {

/// A tile of the rules is a stack with one picture in each layer. Picture 0 is an empty cell.
using PictureId = std::uint32_t;

struct PictureFacts {
    /// By Direction: a bit for each eighth of that side at which the picture is opaque.
    std::array<std::uint8_t, 4> solidSides{};

    std::uint32_t sheet = 0;  // equal for pictures that were cut from one sheet
    Point inSheet{};          // its column and row there

    bool operator==(const PictureFacts&) const = default;
};

enum class LayerRole : std::uint8_t {
    Art,
    Helper,  // such as collision: it has rules, but no say in how the map looks
    Hidden,  // it only goes along with the other layers
};

/// The most kinds of ground that are told apart beneath the learned layers.
inline constexpr std::size_t maxGrounds = 63;

struct ExampleData {
    std::vector<Grid<TileId>> maps;
    Wrap wrap{};
    std::vector<Swatch> swatches{};  // by tile

    std::vector<LayerRole> layers{};  // from the bottom up
    std::vector<PictureId> stacks{};  // every tile's pictures in turn

    /// By PictureId. It is empty if the tiles are single pixels, which make no things.
    std::vector<PictureFacts> pictures{};

    /// If the learned layers lie over others: the kinds of ground that those make, and for each
    /// map the position in `grounds` of what lies beneath each cell.
    std::vector<Swatch> grounds{};
    std::vector<Grid<std::uint8_t>> beneath{};

    bool operator==(const ExampleData&) const = default;

    std::span<const PictureId> stackOf(TileId tile) const {
        return std::span(stacks).subspan(index(tile) * layers.size(), layers.size());
    }
};

/// The grids one below another, each inside a frame of `outside`. No cell of any grid then needs
/// a bounds check for its neighbours.
template <typename Value>
Grid<Value> stacked(const std::vector<Grid<Value>>& grids, Value outside) {
    Extent size{2, 1};
    for (const Grid<Value>& grid : grids)
        size = {std::max(size.width, grid.width() + 2), size.height + grid.height() + 1};
    Grid<Value> all(size, outside);
    Point corner{1, 1};
    for (const Grid<Value>& grid : grids) {
        forEachPoint(grid.extent(), [&](Point cell) { all.at(corner + cell) = grid.at(cell); });
        corner.y += grid.height() + 1;
    }
    return all;
}

/// What to add to a cell's number in a grid of that width to get its neighbour's.
constexpr Cell strideOf(Direction direction, int width) {
    const int step = axisOf(direction) == 0 ? 1 : width;
    return Cell(isForward(direction) ? step : -step);
}

}  // namespace tilewave
