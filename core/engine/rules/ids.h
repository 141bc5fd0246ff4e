// What the solver decides (a state) and what a map shows (a tile) are different things: under the
// overlapping model many states show one tile. Two types keep them from being mixed up.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tilewave {

enum class StateId : std::uint16_t {
    Error = 0xFFFE,  // of a cell that the solver has given up
    None = 0xFFFF,
};
enum class TileId : std::uint16_t { None = 0xFFFF };

constexpr std::size_t index(StateId state) {
    return static_cast<std::size_t>(state);
}

constexpr std::size_t index(TileId tile) {
    return static_cast<std::size_t>(tile);
}

constexpr StateId stateAt(std::size_t position) {
    return static_cast<StateId>(position);
}

constexpr TileId tileAt(std::size_t position) {
    return static_cast<TileId>(position);
}

}  // namespace tilewave
