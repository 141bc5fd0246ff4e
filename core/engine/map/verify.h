// Checks a map against its rules, from the tiles alone. It shares no code with the solver, so a
// fault there cannot hide itself.
#pragma once

#include "core/engine/map/tile_map.h"
#include "core/engine/rules/model.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct Fault {
    enum class Kind : std::uint8_t {
        Empty,    // the cell has no tile
        Pattern,  // the window whose top left corner is the cell is not in the rules
        Seam,     // the cell's neighbour in `direction` may not stand there
        Rim,      // the window is at an edge of the map, and at that edge of no example
    };

    Kind kind = Kind::Empty;
    Point cell;
    Direction direction = Direction::East;

    bool operator==(const Fault&) const = default;
};

struct Verdict {
    std::size_t mostListed = 1000;
    std::size_t faultCount = 0;
    std::size_t emptyCells = 0;  // which count as faults too

    std::vector<Fault> faults{};  // the first mostListed of them

    std::size_t brokenRules() const { return faultCount - emptyCells; }
    bool legal() const { return faultCount == 0; }
};

/// The lattice has the map's size. Throws Cancelled.
Verdict verify(const Model& model, const TileMap& map, const Lattice& lattice, const Job& job);

/// Verifies a block that was cut from a map, so its edges are not the map's. Lists every fault
/// except empty cells.
std::vector<Fault> faultsInBlock(const Model& model, const TileMap& block, const Lattice& lattice,
                                 const Job& job);

}  // namespace tilewave
