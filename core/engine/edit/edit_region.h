// The part of a finished map that an edit may change: the touched cells and those within a radius
// of them, inside a rim of cells that are held as they are. Its cost does not depend on the map's
// size.
#pragma once

#include "core/engine/map/problem_builder.h"
#include "core/engine/map/solution.h"
#include "core/engine/solver/outcome.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// Who made the map round an edit region.
enum class Maker : std::uint8_t {
    Solver,  // the map obeys the rules, and its empty cells must stay possible to fill
    Person,  // only the rules that involve a cell which may change apply
};

class EditRegion : public ProblemBuilder {
public:
    /// `bounds` are those of `touched`. The model, the settings and the region must outlive this.
    EditRegion(const Model& model, const Settings& settings, const TileCells& map,
               const Region& touched, const Box& bounds, int radius, Maker maker = Maker::Solver);

    const TileMap& before() const { return before_; }

    /// Whether no cell of the map is held, so that a larger radius would change nothing.
    bool isWholeMap() const { return isWholeMap_; }

    /// Whether the solver gives the cell its tile. An empty cell stays empty unless it was touched.
    bool needsTile(Point point) const { return needsTile_.at(point) != 0; }

    struct Filling {
        Outcome outcome;
        TileMap tiles{};                  // if solved
        std::optional<Point> conflict{};  // on the map
    };

    /// Solves a problem that this region has built. Throws Cancelled.
    Filling solve(Problem problem, Job& job) const;
    Filling fillingOf(const Solution& solution) const;

    /// The map with the region's tiles replaced.
    TileCells placedIn(TileCells map, const TileMap& tiles) const;

    /// Whether the tiles break no rule that involves a cell which needs one. Throws Cancelled.
    bool accepts(const TileMap& tiles, const Job& job) const;

private:
    void holdRim(const Grid<int>& distances, int radius);
    void limitCell(Point point, bool isTouched, const StateSet& weighted);
    void limitWindow(Point corner, const StateSet& weighted);
    bool windowNeedsTile(Point corner) const;

    TileMap before_;
    Grid<std::uint8_t> needsTile_;
    bool isWholeMap_;
};

}  // namespace tilewave
