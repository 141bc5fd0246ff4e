// A solved map that is being changed to meet its goals. Each change is a small problem of its own,
// solved near the old states, so the map is legal and keeps its pins at every moment. Goals are
// known by their positions in the settings, and cells are the map's.
#pragma once

#include "core/engine/goals/passages.h"
#include "core/engine/grid/neighbour_table.h"
#include "core/engine/map/footprint.h"
#include "core/engine/map/solution.h"
#include "core/engine/map/tile_map.h"
#include "core/engine/solver/subproblem.h"

namespace tilewave {

class DraftMap {
public:
    /// `possible` has each cell's states before any choice. All the arguments must outlive this.
    DraftMap(const Model& model, const Settings& settings, const Problem& problem,
             const Wave& possible, Solution& solution, Job& job);

    static constexpr Passage anySide = 0x80;

    /// What a change asks of one cell: to be open on at least those sides, or on `anySide`. With
    /// none, it is to be no tile of the goal's.
    struct Want {
        Cell cell;
        Passage sides;
    };

    /// What a change may do to the rest of the cells that it solves again.
    enum class Care : std::uint8_t {
        KeepWays,     // those on any goal's ways stay so
        KeepAllElse,  // also, none becomes one of this goal's or stops being one
        None,
    };

    /// Meets the wants, changing cells within `radius` of them. It is taken back if `accept` says
    /// no to the number of the goal's cells that it would add. Throws Cancelled.
    bool change(std::size_t goal, const std::vector<Want>& wants, int radius, Care care,
                const std::function<bool(std::int64_t)>& accept = {});

    /// Where the last change that failed met a contradiction, if it did.
    std::optional<Cell> conflict() const { return conflict_; }

    Passage passageAt(std::size_t goal, Cell cell) const {
        return passages_[goal][index(tiles_[cell])];
    }

    /// The sides on which the pins and the rules leave it possible for each cell to be open, with
    /// `mayBeOther` if it could also be no tile of the goal's.
    static constexpr Passage mayBeOther = 0x40;
    Grid<Passage> prospectsOf(std::size_t goal) const;

    /// How many of the cell's neighbours would allow one of the goal's tiles there, or another
    /// tile.
    int welcomeAt(std::size_t goal, Cell cell, bool forOwn);

    const TileMap& tiles() const { return tiles_; }
    const Lattice& lattice() const { return lattice_; }
    const NeighbourTable& neighbours() const { return neighbours_; }
    std::span<const Direction> sides() const { return model_.rules.directions(); }
    std::uint64_t seed() const { return problem_.seed; }
    void checkpoint() const { quiet_.checkpoint(); }
    bool hasBudget() const { return solution_.choices < lastChoice_; }

private:
    const StateSet& statesFor(std::size_t goal, Point cell, Passage sides);
    Box boundsOf(const std::vector<Cell>& owners) const;
    StateSet careAt(std::size_t goal, Point owner, Care care,
                    const std::map<Cell, Passage>& wanted);
    std::optional<Grid<StateId>> solveNearOld(Subproblem& part, const Grid<int>& distances);

    const Model& model_;
    const Settings& settings_;
    const Problem& problem_;
    const Wave& possible_;
    Solution& solution_;
    Job quiet_;
    Lattice lattice_;
    NeighbourTable neighbours_;
    Footprint footprint_;
    TileMap tiles_;
    std::vector<std::vector<Passage>> passages_;
    std::map<std::tuple<std::size_t, Cell, Passage>, StateSet> known_;
    std::uint64_t lastChoice_;
    std::uint64_t changes_ = 0;
    std::optional<Cell> conflict_;
};

}  // namespace tilewave
