// The one path from a model and settings to a checked map. The command line runs it to the end, and
// the editor may take it a step at a time; the map is the same.
#pragma once

#include "core/map/footprint.h"
#include "core/map/map_result.h"
#include "core/map/settings.h"
#include "core/solver/solver.h"

namespace tilewave {

class Generation {
public:
    /// The job and any recorder must outlive this.
    Generation(Model model, const Settings& settings, Job& job, Method method = {},
               Recorder* recorder = nullptr);

    Solver& solver() { return solver_; }
    const Solver& solver() const { return solver_; }
    const Footprint& footprint() const { return footprint_; }

    /// The tile at a cell of the map, or None while it is open.
    TileId tileAt(Point point) const;

    /// Makes the choices that are left, reporting progress to the job, and checks the map.
    MapResult finish();

private:
    Model model_;
    Settings settings_;
    Job& job_;
    Footprint footprint_;
    Solver solver_;
};

inline MapResult generate(Model model, const Settings& settings, Job& job) {
    return Generation(std::move(model), settings, job).finish();
}

/// About how many bytes generating takes.
std::uint64_t workingMemory(const Model& model, Extent size);

}  // namespace tilewave
