#include "widgets/session/solve_controller.h"

#include "core/files/size_limits.h"
#include "core/text/failures.h"

namespace tilewave {

SolveController::SolveController(Document& document, QObject* parent)
    : QObject(parent),
      document_(document),
      board_{TileMap(document.settings().size, TileId::None)} {
    frame_.setTimerType(Qt::PreciseTimer);
    frame_.setInterval(16);
    connect(&frame_, &QTimer::timeout, this, &SolveController::tick);

    // The old map stays on screen while the next is made, unless the source's tiles have changed.
    connect(&document, &Document::sourceChanged, this,
            [this] { replaceBoard({TileMap(document_.settings().size, TileId::None)}); });
    connect(&document, &Document::mapWanted, this, &SolveController::provideMap);
    connect(&document, &Document::mapChanged, this, &SolveController::yieldToMap);
    connect(&document, &Document::shownChanged, this, [this] {
        if (showsMap()) mirror();
    });
    connect(&document, &Document::activeChanged, this, &SolveController::pause);
    connect(&document, &Document::changed, this, [this] {
        if (run_ && document_.ruledLayer() == LayerId::None) provideMap();
    });
    connect(&document, &Document::generateRequested, this, &SolveController::generate);
    connect(&document, &Document::changed, this, &SolveController::provideOtherMaps);
}

void SolveController::provideMap() {
    if (document_.ruledLayer() != LayerId::None)
        return start(state_ == State::Playing ? State::Playing : State::Generating);
    abandon();
    mirrored_ = {};
    setState(State::Ended);
}

void SolveController::provideOtherMaps() {
    std::vector<std::shared_ptr<const Generator>> wanted;
    for (const Layer& layer : document_.project().layers)
        if (layer.lacksMap() && layer.part == 0 && layer.generator.get() != &document_.generator())
            wanted.push_back(layer.generator);
    if (std::exchange(othersAsked_, wanted) == wanted) return;
    others_.abandon();
    for (const auto& generator : wanted)
        others_.enqueue(tr("Generating other layers"), [this, generator](Job& job) {
            const MapResult result =
                tilewave::generate(*generator->model, generator->settings, job);
            job.checkpoint();
            return [=, this, map = TileCells(result.map)] {
                const Layer layer =
                    *std::ranges::find(document_.project().layers, generator, &Layer::generator);
                if (result.finished()) return document_.setGeneratedMap(layer.id, map);
                document_.tell({tr("The layer \"%1\" has no map. %2")
                                    .arg(layer.title(), describeFailure(result, *generator->model,
                                                                        generator->settings))});
            };
        });
}

/// A layer with no map may always be solved. An existing map is replaced only if it may be edited.
bool SolveController::mayStart() {
    if (document_.ruledLayer() == LayerId::None) return false;
    if (!document_.generator().hasMap()) return true;
    try {
        requireSolvableSize(document_.model(), document_.settings().size);
        const std::optional<Refusal> refusal =
            refusalToSolve(document_.project(), document_.ruledLayer());
        document_.tell({refusal.value_or(Refusal()).reason});
        return !refusal;
    } catch (const InputError& error) {
        document_.tell({error.message()});
        return false;
    }
}

void SolveController::play() {
    if (!isWatching()) return start(State::Playing);
    setState(State::Playing);
}

void SolveController::step() {
    if (!isWatching()) start(State::Paused);
    if (!isWatching()) return;
    pause();
    run_->allow(1, UINT64_MAX);
    frame_.start();
}

void SolveController::back() {
    if (choicesWatched_ > 0) start(State::Paused, choicesWatched_ - 1);
}

void SolveController::pause() {
    if (state_ != State::Playing) return;
    run_->allow(0, 0);
    setState(State::Paused);
}

void SolveController::restart() {
    start(state_ == State::Playing ? State::Playing : State::Paused);
}

void SolveController::cancel() {
    if (!run_) return;
    abandon();
    end({});
}

/// Cancels the run without waiting for the worker to stop.
void SolveController::abandon() {
    if (run_) std::exchange(run_, {})->cancel();
}

void SolveController::start(State state, std::size_t skipped) {
    if (!mayStart()) return;
    abandon();
    run_ = std::make_shared<SolveRun>(
        document_.project(), document_.ruledLayer(),
        state == State::Generating ? SolveRun::Pace::AtOnce : SolveRun::Pace::Watched, skipped);
    choicesWatched_ = skipped;
    worker_.start([run = run_] { run->work(); });
    mirrored_ = {};
    setState(state);
}

void SolveController::setState(State state) {
    state_ = state;
    choicesDue_ = 0;
    sinceTick_.start();
    if (!frame_.isActive()) frame_.start();
    emit stateChanged();
}

void SolveController::tick() {
    if (!run_) return frame_.stop();
    SolveRun::News news = run_->takeNews();
    choicesWatched_ += news.choices;
    // Where pins clash, the map stays as it was.
    const bool isRefused = news.result && !news.result->clash.empty() &&
                           board_.tiles.extent() == document_.settings().size;
    if (news.board && !isRefused) replaceBoard(std::move(*news.board));
    for (const SolveRun::Part& part : news.parts) applyPart(part);
    if (news.lastChosen) applyCells(news);
    if (news.outOfMemory)
        document_.tell({tr("There is not enough memory. Choose a smaller size.")});

    if (news.result) {
        end(*news.result, news.map);
        emit ended(*news.result);
    } else if (state_ == State::Playing) {
        allowDueChoices();
    } else if (news.idle) {
        frame_.stop();
    }
}

void SolveController::allowDueChoices() {
    choicesDue_ += speed_ * double(sinceTick_.restart()) / 1000;
    const auto due = static_cast<std::uint64_t>(choicesDue_);
    choicesDue_ -= double(due);
    // The allowance is capped so that a slow solver builds no backlog, and Pause acts at once.
    run_->allow(due, speed_ / 10 + 1);
}

void SolveController::applyCells(const SolveRun::News& news) {
    std::vector<Cell> redrawn;
    std::vector<Cell> reached;
    for (const auto& [cell, tile, options] : news.cells) {
        put(cell, tile, redrawn);
        board_.options[cell] = options;
        reached.push_back(cell);
    }
    board_.lastChosen = news.lastChosen;
    emit boardChanged(redrawn, reached);
}

void SolveController::applyPart(const SolveRun::Part& part) {
    forEachPoint({1, part.tiles.height(), part.tiles.extent().depth}, [&](Point row) {
        const std::span<const TileId> tiles = part.tiles.row(row.y, row.z);
        const std::span<TileId> own(&board_.tiles.at(part.corner + row), tiles.size());
        board_.decided +=
            std::ranges::count(own, TileId::None) - std::ranges::count(tiles, TileId::None);
        std::ranges::copy(tiles, own.begin());
    });
    emit partSolved({part.corner.x, part.corner.y, part.tiles.width(), part.tiles.height()});
}

void SolveController::end(const MapResult& result, const TileCells& map) {
    run_.reset();
    outcome_ = result.outcome;
    const bool hasFailed = !result.finished() && result.outcome != Outcome::Cancelled;
    board_.lastChosen.reset();
    if (hasFailed && result.clash.empty()) board_.conflict = result.conflict;
    emit boardChanged({}, {});
    if (result.finished()) {
        board_.options = {};
        mirrored_ = map;
    }
    setState(State::Ended);
    if (result.finished()) return document_.setGeneratedMap(document_.ruledLayer(), map);
    if (document_.generator().hasMap()) yieldToMap();
    if (hasFailed)
        document_.tell(
            {describeFailure(result, document_.model(), document_.settings()), result.clash});
}

void SolveController::replaceBoard(SolveSnapshot board) {
    board_ = std::move(board);
    mirrored_ = {};
    emit boardReplaced();
}

void SolveController::put(Cell cell, TileId tile, std::vector<Cell>& redrawn) {
    const TileId former = std::exchange(board_.tiles[cell], tile);
    board_.decided += std::size_t(former == TileId::None) - std::size_t(tile == TileId::None);
    if (former != tile) redrawn.push_back(cell);
}

void SolveController::yieldToMap() {
    // Any map but the one that was just watched to its end leaves nothing to step back through.
    if (mirrored_ != document_.generator().map) choicesWatched_ = 0;
    abandon();
    const bool wasShowingMap = showsMap();
    mirror();
    if (!wasShowingMap) setState(State::Ended);
}

void SolveController::mirror() {
    const TileCells& map = document_.shownGenerator().map;
    if (map.extent() != mirrored_.extent()) {
        SolveSnapshot board{map.toGrid()};
        board.decided =
            map.extent().cellCount() - std::ranges::count(board.tiles.values(), TileId::None);
        replaceBoard(std::move(board));
    } else {
        std::vector<Cell> redrawn;
        map.forEachDifference(mirrored_, [&](Point point) {
            put(map.extent().cellAt(point), map.at(point), redrawn);
        });
        if (!redrawn.empty()) emit boardChanged(redrawn, {});
    }
    mirrored_ = map;
}

}  // namespace tilewave
