// A compiled source: its rules, and the tiles that their states stand for.
#pragma once

#include <algorithm>
#include <string>

#include "core/engine/rules/rule_set.h"
#include "core/engine/rules/wang.h"

namespace tilewave {

/// A tile as a map names it.
struct Tile {
    std::string name;
    int variant = 0;  // see orientation.h

    auto operator<=>(const Tile&) const = default;
};

/// The name of a transparent tile that any rules may have, such as a sky. Empty cells of examples
/// then hold it.
inline constexpr auto emptyTileName = "(empty)";

/// What fills a cell of a town, whichever module draws it.
enum class Mass : std::uint8_t { Any, Open, Storey, Water };

/// The states that may lie along one edge of a map, or in one of its corners.
struct RimPart {
    /// From the middle: each coordinate is -1, 0 or 1. On a grid that is not plain it is the step
    /// to
    /// one side, and the part is the cells that have no neighbour there.
    Point towards;
    StateSet states;
    /// The state that stands just outside the map, if any. `states` are then those that fit it.
    StateId beyond = StateId::None;

    bool operator==(const RimPart&) const = default;
};

struct Example;

/// The maps that a model was learned from. Two are equal if their contents are.
struct ExampleLink {
    std::shared_ptr<const Example> maps{};

    /// The rules are layerRulesOf() those maps, which give good maps only by patches.
    bool isForPatches = false;

    explicit operator bool() const { return maps != nullptr; }
    const Example& operator*() const { return *maps; }
    const Example* operator->() const { return maps.get(); }
    bool operator==(const ExampleLink& other) const;
};

struct Model {
    std::vector<Tile> tiles;
    RuleSet rules;

    /// A state stands for a square or a cube of this many tiles a side. At 1, state i is tile i.
    int window = 1;

    /// For a larger window: every state's tiles in turn, in the order of cells.
    std::vector<TileId> patterns{};

    /// The tiles are terrains listed from low to high, which lets a map have a landscape.
    bool terrain = false;

    /// How many of the lowest terrains are water.
    std::size_t waterRungs = 0;

    /// Limits on the map's edges. It is empty unless an example's edges are kept, or something lies
    /// beyond the map.
    std::vector<RimPart> rim{};

    /// Each tile's Wang colours, if the rules are a Wang set's or an autotile layout's.
    std::vector<WangId> wangIds{};

    /// The name of each of those colours. Colour 0 is the empty cell.
    std::vector<std::string> colourNames{};

    /// The colours make a landscape only if the settings ask something of one, as a layout's do.
    bool isLandscapeOptional = false;

    ExampleLink example{};

    /// For tiles that are not terrains but stand on them, such as roads and towns: each one's
    /// terrain, counted from the lowest. They too then make a landscape.
    std::vector<std::uint8_t> rungs{};

    /// By tile, if a town can be built of them by its shape.
    std::vector<Mass> masses{};

    /// A 3D kit's empty module, which the mix does not count.
    TileId air = TileId::None;

    bool operator==(const Model&) const = default;

    bool is3d() const { return rules.is3d(); }
    bool hasRungs() const { return terrain || !rungs.empty(); }
    std::size_t rungOf(TileId tile) const { return terrain ? index(tile) : rungs[index(tile)]; }
    std::size_t rungCount() const { return terrain ? tiles.size() : std::ranges::max(rungs) + 1U; }
    Extent windowSize() const { return {window, window, is3d() ? window : 1}; }

    /// The tile at that offset from the first corner of the state's window.
    TileId tileOf(StateId state, Point offset = {}) const {
        if (window == 1) return tileAt(index(state));
        return patterns[index(state) * windowSize().cellCount() + windowSize().cellAt(offset)];
    }
};

}  // namespace tilewave
