// The one path from a model and settings to a checked map. The command line runs it to the end, and
// the editor may take it a step at a time; the map is the same. Where the map comes from a sweep or
// has goals to meet, it is made first, and the steps then lead to it.
#pragma once

#include "core/engine/map/footprint.h"
#include "core/engine/map/map_result.h"
#include "core/engine/map/solution.h"

namespace tilewave {

/// Is shown the tiles of parts of the map as they are solved, on any thread but on one at a time.
using MapWatcher = std::function<void(Point corner, TileMap tiles)>;

class World;

class Generation {
public:
    /// The job and any recorder must outlive this.
    Generation(Model model, const Settings& settings, Job& job, Method method = {},
               Recorder* recorder = nullptr);

    /// The solver, for a caller that takes the steps itself. Throws Cancelled.
    Solver& solver();

    const Footprint& footprint() const { return footprint_; }

    /// The tile at a cell of the map, or None while the solver has it open.
    TileId tileAt(Point point);

    /// Does what is left, reporting progress to the job, and checks the map.
    MapResult finish(const MapWatcher& watcher = {});

    /// In place of finish(), with a world that was made for these rules. Throws Cancelled.
    MapResult windowOf(const World& world) const;

    /// In place of finish(): changes a legal map of the settings' size until it meets the goals.
    /// The rules must not be patterns. Throws Cancelled.
    MapResult repair(const TileMap& map) const;

private:
    Problem problem() const;
    std::optional<Solution> plan(const Problem& problem, const SweepWatcher& watcher) const;
    Solution solution(const SweepWatcher& watcher);
    MapResult resultOf(const Solution& solution) const;

    Model model_;
    Settings settings_;
    Job& job_;
    Method method_;
    Recorder* recorder_;
    Footprint footprint_;
    std::unique_ptr<Solver> solver_;
    std::optional<Solution> failedPlan_;
};

inline MapResult generate(Model model, const Settings& settings, Job& job) {
    return Generation(std::move(model), settings, job).finish();
}

/// About the most bytes that generating takes, which is when a sweep cannot do it.
std::uint64_t workingMemory(const Model& model, Extent size);

}  // namespace tilewave
