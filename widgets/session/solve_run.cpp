#include "widgets/session/solve_run.h"

#include "core/document/ground.h"

namespace tilewave {

SolveRun::SolveRun(Project project, LayerId layer, Pace pace, std::size_t skipped)
    : project_(std::move(project)),
      layer_(layer),
      model_(*project_.at(layer).generator->model),
      settings_(project_.at(layer).generator->settings),
      pace_(pace),
      skipped_(skipped) {}

void SolveRun::work() {
    try {
        job_.checkpoint();
        Generation generation(model_,
                              settingsOnGround(project_, layer_, {{}, settings_.size}, job_), job_);
        if (pace_ == Pace::Watched) watch(generation);
        MapResult result = generation.finish(pace_ == Pace::AtOnce ? beginParts() : MapWatcher());
        std::optional<SolveSnapshot> board;
        if (pace_ == Pace::AtOnce && !result.map.values().empty())
            board = {.tiles = result.map, .decided = settings_.size.cellCount() - result.openCells};
        TileCells map = result.finished() ? TileCells(result.map) : TileCells();
        const std::scoped_lock lock(mutex_);
        if (board) {
            news_.board = std::move(board);
            news_.parts.clear();
        }
        news_.map = std::move(map);
        news_.result = std::move(result);
    } catch (const Cancelled&) {
        const std::scoped_lock lock(mutex_);
        news_.result = MapResult{};
    } catch (const std::bad_alloc&) {
        const std::scoped_lock lock(mutex_);
        news_.result = MapResult{};
        news_.outOfMemory = true;
    }
}

/// Returns a watcher that reports a large map's blocks as they are solved. A small map gets none:
/// it is solved so quickly that the old one can stay on screen.
MapWatcher SolveRun::beginParts() {
    constexpr std::size_t fewestCells = std::size_t(400) * 400;
    if (settings_.size.cellCount() < fewestCells) return {};
    SolveSnapshot empty{TileMap(settings_.size, TileId::None)};
    const std::scoped_lock lock(mutex_);
    news_.board = std::move(empty);
    return [this](Point corner, TileMap tiles) {
        const std::scoped_lock own(mutex_);
        if (tiles.extent() == settings_.size) news_.parts.clear();
        news_.parts.push_back({corner, std::move(tiles)});
    };
}

void SolveRun::allow(std::uint64_t choices, std::uint64_t most) {
    const std::scoped_lock lock(mutex_);
    allowance_ = std::min(allowance_ + choices, most);
    woken_.notify_one();
}

void SolveRun::cancel() {
    const std::scoped_lock lock(mutex_);
    job_.cancel();
    woken_.notify_one();
}

SolveRun::News SolveRun::takeNews() {
    const std::scoped_lock lock(mutex_);
    news_.idle = waiting_ && allowance_ == 0 && !job_.cancelled();
    return std::exchange(news_, {});
}

void SolveRun::watch(Generation& generation) {
    Solver& solver = generation.solver();
    const Footprint& footprint = generation.footprint();
    for (std::size_t i = 0; i < skipped_; ++i) solver.step();
    SolveSnapshot board{TileMap(settings_.size), Grid<Options>(settings_.size)};
    if (skipped_ > 0)
        board.lastChosen = footprint.solved().extent.pointOf(solver.lastChosen().value_or(0));
    forEachPoint(settings_.size, [&](Point point) {
        job_.checkpoint();
        const CellNews news = newsOf(generation, point);
        board.tiles[news.cell] = news.tile;
        board.options[news.cell] = news.options;
        board.decided += std::size_t(news.tile != TileId::None);
    });
    {
        const std::scoped_lock lock(mutex_);
        news_.board = std::move(board);
    }

    solver.startWatching();
    while (!solver.outcome() && awaitAllowance()) {
        solver.step();
        std::vector<CellNews> cells;
        for (const Cell owner : solver.takeChanges())
            footprint.forEachOwned(footprint.solved().extent.pointOf(owner), [&](Point point) {
                cells.push_back(newsOf(generation, point));
            });
        const std::scoped_lock lock(mutex_);
        ++news_.choices;
        news_.cells.insert(news_.cells.end(), cells.begin(), cells.end());
        news_.lastChosen = footprint.solved().extent.pointOf(solver.lastChosen().value_or(0));
    }
}

/// Waits until a choice is allowed, and counts it as used. Returns false once cancelled.
bool SolveRun::awaitAllowance() {
    std::unique_lock lock(mutex_);
    waiting_ = true;
    woken_.wait(lock, [this] { return allowance_ > 0 || job_.cancelled(); });
    waiting_ = false;
    if (job_.cancelled()) return false;
    --allowance_;
    return true;
}

SolveRun::CellNews SolveRun::newsOf(Generation& generation, Point point) const {
    const Footprint& footprint = generation.footprint();
    const StateView states =
        generation.solver().wave().at(footprint.solved().extent.cellAt(footprint.ownerOf(point)));
    return {settings_.size.cellAt(point), generation.tileAt(point),
            static_cast<Options>(optionsAreBits(model_) ? states[0] : countStates(states))};
}

}  // namespace tilewave
