// A compiled source: its rules, and the tiles that their states stand for.
#pragma once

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

/// The states that may lie along one edge of a map, or in one of its corners.
struct RimPart {
    Point towards;  // from the middle: each coordinate is -1, 0 or 1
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

    bool operator==(const Model&) const = default;

    bool is3d() const { return rules.axes() == 3; }
    Extent windowSize() const { return {window, window, is3d() ? window : 1}; }

    /// The tile at that offset from the first corner of the state's window.
    TileId tileOf(StateId state, Point offset = {}) const {
        if (window == 1) return tileAt(index(state));
        return patterns[index(state) * windowSize().cellCount() + windowSize().cellAt(offset)];
    }
};

}  // namespace tilewave
