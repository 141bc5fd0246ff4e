// A block of a map, or all of it, put in the solver's terms: wishes about tiles become limits on
// states. Points are counted from the block's origin unless they are said to be on the map.
#pragma once

#include "core/engine/grid/box.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/map/footprint.h"
#include "core/engine/map/tile_map.h"
#include "core/engine/solver/problem.h"

namespace tilewave {

class ProblemBuilder {
public:
    /// The model and the settings must outlive this.
    ProblemBuilder(const Model& model, const Settings& settings, const Box& box);

    const Model& model() const { return model_; }
    const Lattice& lattice() const { return lattice_; }
    const Footprint& footprint() const { return footprint_; }
    Point onMap(Point point) const { return box_.pointAt(settings_.lattice(), point); }

    /// What the settings ask of the point.
    std::optional<CellConstraint> constraintOn(Point point) const {
        return constraintAt(settings_, onMap(point));
    }

    void require(Point point, const CellConstraint& constraint);

    /// The states of the point's owner that meet the constraint there. Those of weight 0 are among
    /// them only if a tile is asked for that has no others.
    const StateSet& statesMeeting(Point point, const CellConstraint& constraint);

    const StateSet& statesShowing(Point point, TileId tile) {
        return statesMeeting(point, {.pin = {tile}});
    }

    /// These two take cells of the solver's. One that is ignored must have no other limit.
    void limit(Point corner, const StateSet& states) {
        limits_.add(footprint_.solved().extent.cellAt(corner), states);
    }
    void ignore(Point corner);

    /// The states that have the tile at that offset in their window.
    const StateSet& statesWith(Point offset, TileId tile) {
        return statesAt(offset, {.pin = {tile}});
    }

    /// With all that was required so far, and unguided.
    Problem problem() const;

    /// The same under the settings' wishes. Throws Cancelled.
    Problem guidedProblem(const Job& job) const {
        return problemUnder(guidanceFor(model_, settings_, job));
    }
    Problem problemUnder(Guidance guidance) const;

private:
    const StateSet& statesAt(Point offset, const CellConstraint& constraint);
    void limitRim(Limits& limits) const;

    const Model& model_;
    const Settings& settings_;
    Box box_;
    Lattice lattice_;
    Footprint footprint_;
    Limits limits_;
    std::vector<bool> ignored_;
    std::map<std::tuple<Cell, CellConstraint::Kind, Pin, int>, StateSet> known_;
};

/// The tiles of a map whose solver cells hold these states. Open cells give None.
TileMap tilesOf(const Model& model, const Footprint& footprint, const Grid<StateId>& states);

}  // namespace tilewave
