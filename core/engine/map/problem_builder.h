// Turns a box of a map, or all of it, into a Subproblem: what is asked of tiles becomes limits on
// states. Points are counted from the box's origin unless they are said to be on the map.
#pragma once

#include "core/engine/map/cell_constraint.h"
#include "core/engine/map/footprint.h"
#include "core/engine/map/tile_map.h"
#include "core/engine/solver/subproblem.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The weights and the guide that result from a map's preferences. See guidanceFor().
struct Guidance {
    RuleSet rules;
    std::optional<Guide> guide{};  // over the whole map
    std::optional<Quota> quota{};
};

class ProblemBuilder {
public:
    /// The model and the settings must outlive this.
    ProblemBuilder(const Model& model, const Settings& settings, const Box& box);

    const Model& model() const { return model_; }
    const Lattice& lattice() const { return lattice_; }
    const Footprint& footprint() const { return footprint_; }
    Point onMap(Point point) const { return part_.inWhole(point); }

    /// What the settings ask of the point.
    std::optional<CellConstraint> constraintOn(Point point) const {
        return constraintAt(settings_, onMap(point));
    }

    void require(Point point, const CellConstraint& constraint);
    /// Requires what the settings ask of every point. Throws Cancelled.
    void requireAll(const Job& job);

    /// The states of the point's owner that meet the constraint there. Those of weight 0 are among
    /// them only if a tile is asked for that has no others.
    const StateSet& statesMeeting(Point point, const CellConstraint& constraint);

    const StateSet& statesShowing(Point point, TileId tile) {
        return statesMeeting(point, {.pin = {tile}});
    }

    /// The states that have the tile at that offset in their window.
    const StateSet& statesWith(Point offset, TileId tile) {
        return statesAt(offset, {.pin = {tile}});
    }

    /// The unguided problem, with all that was required so far.
    Problem problem() const;
    Problem problemUnder(Guidance guidance) const;

protected:
    /// The sub-problem's points are the solver's cells, which are the first corners of the windows.
    Subproblem& part() { return part_; }

private:
    const StateSet& statesAt(Point offset, const CellConstraint& constraint);
    void limitRim(Problem& problem) const;

    const Model& model_;
    const Settings& settings_;
    Lattice lattice_;
    Footprint footprint_;
    Subproblem part_;
    std::map<std::tuple<Cell, CellConstraint::Kind, Pin, int, WangId, Mass>, StateSet> known_;
};

/// The tiles of a map whose solver cells hold these states. Open cells give None.
TileMap tilesOf(const Model& model, const Footprint& footprint, const Grid<StateId>& states);

}  // namespace tilewave
