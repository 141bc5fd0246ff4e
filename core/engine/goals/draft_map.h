// A solved map that is being changed to meet its goals. Each change is a small problem of its own,
// solved near the old states, so the map is legal and keeps its pins at every moment. Goals are
// known by their positions in the settings, and cells are the map's.
#pragma once

#include "core/engine/goals/passages.h"
#include "core/engine/goals/tile_changes.h"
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

    static constexpr Passage anySide = 0x200;

    /// What a change asks of one cell: to be open on at least those sides, or on `anySide`. With
    /// no sides, it must not have one of the goal's tiles.
    struct Request {
        Cell cell;
        Passage sides;
    };

    /// What a change must keep of the other cells that it solves again.
    enum class Keep : std::uint8_t {
        Paths,          // cells on any goal's paths stay on them
        PathsAndTiles,  // also, no cell becomes one of this goal's or stops being one
        None,
    };

    /// Meets the requests by changing cells within `radius` of them. `accept` is told how many
    /// cells the goal would gain, and can refuse the change. Throws Cancelled.
    bool change(std::size_t goal, const std::vector<Request>& requests, int radius, Keep keep,
                const std::function<bool(std::int64_t)>& accept = {});

    /// Takes the goal's tiles from the cells, unless one of them can have no other. Throws
    /// Cancelled.
    bool remove(std::size_t goal, const std::vector<Cell>& cells);

    /// Keeps the tiles that `write` puts down if they are legal, and keep the pins. It cannot under
    /// patterns.
    bool rewrite(const std::function<void(TileChanges&)>& write);

    /// Where the last change that failed met a contradiction, if it did.
    std::optional<Cell> conflict() const { return conflict_; }

    Passage passageAt(std::size_t goal, Cell cell) const {
        return passages_[goal][index(tiles_[cell])];
    }

    /// The sides on which the pins and the rules leave it possible for each cell to be open, with
    /// `mayBeOther` if it could also be no tile of the goal's.
    static constexpr Passage mayBeOther = 0x100;
    Grid<Passage> possibleSidesOf(std::size_t goal) const;

    /// How many of the cell's neighbours would allow one of the goal's tiles there if `forOwn`, or
    /// else some other tile.
    int neighboursAllowing(std::size_t goal, Cell cell, bool forOwn);

    const Model& model() const { return model_; }
    const Goal& goal(std::size_t number) const { return settings_.goals[number]; }
    const std::vector<Goal>& goals() const { return settings_.goals; }
    const TileMap& tiles() const { return tiles_; }
    const Lattice& lattice() const { return lattice_; }
    const NeighbourTable& neighbours() const { return neighbours_; }
    std::span<const Direction> sides() const { return model_.rules.directions(); }
    std::uint64_t seed() const { return problem_.seed; }
    void checkpoint() const { quiet_.checkpoint(); }
    bool hasBudget() const { return solution_.choices < lastChoice_; }

private:
    const StateSet& statesFor(std::size_t goal, Point cell, Passage sides);
    bool keepHeldGoals(TileChanges& changes) const;
    std::int64_t gainOf(std::size_t goal, const TileChanges& changes) const;
    bool isLegal(const TileChanges& changes) const;
    void adopt(const TileChanges& changes);
    Box boundsOf(const std::vector<Cell>& owners) const;
    StateSet statesAllowedAt(std::size_t goal, Point owner, Keep keep,
                             const std::map<Cell, Passage>& wanted, bool mayBuild);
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
    StateSet inThings_;  // of a map made of patches; otherwise it has no words
    std::map<std::tuple<std::size_t, Cell, Passage>, StateSet> known_;
    std::uint64_t lastChoice_;
    std::uint64_t changes_ = 0;
    std::optional<Cell> conflict_;
};

}  // namespace tilewave
