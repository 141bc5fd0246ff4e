#include "widgets/solve/solve_controller.h"

#include "core/io/wording.h"

namespace tilewave {

SolveController::SolveController(const Document& document, QObject* parent)
    : QObject(parent),
      document_(document),
      board_{TileMap(document.settings().size, TileId::None)} {
    worker_.setMaxThreadCount(1);
    frame_.setTimerType(Qt::PreciseTimer);
    frame_.setInterval(16);
    connect(&frame_, &QTimer::timeout, this, &SolveController::tick);

    // The old map stays up while its successor is made, unless its tiles no longer mean anything.
    connect(&document, &Document::sourceChanged, this, [this] {
        board_ = {TileMap(document_.settings().size, TileId::None)};
        emit boardReplaced();
    });
    connect(&document, &Document::requestChanged, this,
            [this] { start(state_ == State::Playing ? State::Playing : State::Generating); });
}

SolveController::~SolveController() {
    cancel();
}

int SolveController::progress() const {
    return run_ ? run_->job().permille() : 0;
}

void SolveController::generate() {
    start(State::Generating);
}

void SolveController::play() {
    if (!isWatching()) return start(State::Playing);
    setState(State::Playing);
}

void SolveController::step() {
    if (!isWatching()) start(State::Paused);
    pause();
    run_->allow(1, UINT64_MAX);
    frame_.start();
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
    run_->cancel();
    frame_.start();
}

void SolveController::start(State state) {
    cancel();
    run_ = std::make_shared<SolveRun>(
        document_.model(), document_.settings(),
        state == State::Generating ? SolveRun::Pace::AtOnce : SolveRun::Pace::Watched);
    worker_.start([run = run_] { run->work(); });
    result_.reset();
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
    if (news.board) {
        board_ = std::move(*news.board);
        emit boardReplaced();
    }
    if (news.lastChosen) applyCells(news);
    if (news.outOfMemory) emit failed(tr("There is not enough memory. Choose a smaller size."));

    if (news.result)
        end(std::move(*news.result));
    else if (state_ == State::Playing)
        allowDueChoices();
    else if (news.idle)
        frame_.stop();
}

void SolveController::allowDueChoices() {
    choicesDue_ += speed_ * double(sinceTick_.restart()) / 1000;
    const auto due = static_cast<std::uint64_t>(choicesDue_);
    choicesDue_ -= double(due);
    // A solver that falls behind is not owed the difference, so Pause always acts at once.
    run_->allow(due, speed_ / 10 + 1);
}

void SolveController::applyCells(const SolveRun::News& news) {
    std::vector<Cell> redrawn;
    std::vector<Cell> reached;
    for (const auto& [cell, tile, options] : news.cells) {
        const TileId former = std::exchange(board_.tiles[cell], tile);
        board_.options[cell] = options;
        board_.decided += std::size_t(former == TileId::None) - std::size_t(tile == TileId::None);
        if (former != tile) redrawn.push_back(cell);
        reached.push_back(cell);
    }
    board_.lastChosen = news.lastChosen;
    emit boardChanged(redrawn, reached);
}

void SolveController::end(MapResult result) {
    run_.reset();
    const bool hasFailed = !result.finished() && result.outcome != Outcome::Cancelled;
    board_.lastChosen.reset();
    if (hasFailed) board_.conflict = result.conflict;
    result_ = std::move(result);
    emit boardChanged({}, {});
    setState(State::Ended);
    if (hasFailed) emit failed(describeFailure(*result_, document_.model(), document_.settings()));
}

}  // namespace tilewave
