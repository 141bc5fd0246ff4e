// One run of the solver, shared between the worker thread that makes it and the GUI thread that
// paces it. The worker touches no QObject: it leaves news here for a timer to collect.
#pragma once

#include <condition_variable>
#include <mutex>

#include "core/document/project.h"
#include "core/engine/generation/generation.h"
#include "widgets/session/solve_snapshot.h"

namespace tilewave {

class SolveRun {
public:
    enum class Pace : std::uint8_t {
        AtOnce,   // runs to the end, and reports a large map's parts as they are made
        Watched,  // makes choices as they are allowed, and reports each cell that changes
    };

    struct CellNews {
        Cell cell;
        TileId tile;
        Options options;
    };

    struct Part {
        Point corner;
        TileMap tiles;
    };

    /// What has happened since news was last taken, in this order.
    struct News {
        std::optional<SolveSnapshot> board;
        std::vector<Part> parts;
        std::vector<CellNews> cells;
        std::optional<Point> lastChosen;
        std::size_t choices = 0;  // how many of those that were allowed have been made
        std::optional<MapResult> result;
        TileCells map;  // the result's map, if it is finished
        bool outOfMemory = false;
        bool idle = false;  // nothing more will happen until more choices are allowed
    };

    /// Solves the layer, which must have a generator. A watched run starts with `skipped` choices
    /// made.
    SolveRun(Project project, LayerId layer, Pace pace, std::size_t skipped = 0);

    /// Does the whole run. Call it on the worker thread.
    void work();

    /// Lets the solver make `choices` more choices, with at most `most` outstanding.
    void allow(std::uint64_t choices, std::uint64_t most);

    void cancel();
    News takeNews();
    const Job& job() const { return job_; }

private:
    MapWatcher beginParts();
    void watch(Generation& generation);
    bool awaitAllowance();
    CellNews newsOf(Generation& generation, Point point) const;

    const Project project_;
    const LayerId layer_;
    const Model model_;
    const Settings settings_;
    const Pace pace_;
    const std::size_t skipped_;
    Job job_;

    std::mutex mutex_;
    std::condition_variable woken_;
    std::uint64_t allowance_ = 0;
    bool waiting_ = false;
    News news_;
};

}  // namespace tilewave
