// A wave seen as the tiles that each cell of the map may still have, for constraints that are about
// tiles. Under patterns those are not its states.
#pragma once

#include "core/engine/map/footprint.h"
#include "core/engine/map/settings.h"
#include "core/engine/solver/wave.h"

namespace tilewave {

class TileWave {
public:
    /// The model must outlive this.
    TileWave(const Model& model, const Settings& settings)
        : model_(model), footprint_(settings.lattice(), model.window) {}

    const Footprint& footprint() const { return footprint_; }

    /// Calls `visit(point)` for each cell of the map whose tile the wave's cell decides.
    template <typename Visit>
    void forEachOwned(Cell cell, const Visit& visit) const {
        footprint_.forEachOwned(footprint_.solved().extent.pointOf(cell), visit);
    }

    template <typename Visit>
    void forEachTile(const Wave& wave, Point cell, const Visit& visit) const {
        forEachState(wave.at(footprint_.ownerCell(cell)),
                     [&](StateId state) { visit(footprint_.tileAt(model_, state, cell)); });
    }

    /// Leaves the cell only the tiles that pass the test. False if none does.
    template <typename Test>
    bool keep(Wave& wave, Point cell, const Test& test) {
        const Cell owner = footprint_.ownerCell(cell);
        kept_.assign(model_.rules.wordCount(), 0);
        forEachState(wave.at(owner), [&](StateId state) {
            if (test(footprint_.tileAt(model_, state, cell))) insert(kept_, state);
        });
        return wave.narrow(owner, kept_.data());
    }

private:
    const Model& model_;
    Footprint footprint_;
    StateSet kept_;
};

}  // namespace tilewave
