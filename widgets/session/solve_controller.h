// Generate, play, step and restart. It runs the solver for the document's ruled layer on a worker
// thread, and copies its progress to the board once a frame. Between runs the board shows that
// layer's map. Other layers that lack a map are solved in the background.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/engine/work/worker.h"
#include "widgets/session/background_task.h"
#include "widgets/session/document.h"
#include "widgets/session/solve_run.h"

namespace tilewave {

class SolveController : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Generating, Playing, Paused, Ended };

    static constexpr int defaultSpeed = 140;

    /// The document must outlive this.
    explicit SolveController(Document& document, QObject* parent = nullptr);
    ~SolveController() override { abandon(); }

    State state() const { return state_; }
    const SolveSnapshot& board() const { return board_; }

    /// Whether the board shows the document's map, rather than a running or failed run.
    bool showsMap() const { return state_ == State::Ended && mirrored_.hasCells(); }

    /// Whether a run is being played or stepped through.
    bool isWatching() const { return state_ == State::Playing || state_ == State::Paused; }
    BackgroundTask& otherLayers() { return others_; }
    /// How the last run ended.
    Outcome outcome() const { return outcome_; }

    /// From 0 to 1000.
    int progress() const { return run_ ? run_->job().permille() : 0; }

    /// Makes the whole map at once.
    void generate() { start(State::Generating); }

    /// play() and step() continue a run that is being watched, or else start from an empty board.
    void play();
    void step();

    /// Takes back the last choice that was watched, by making the others again.
    void back();
    /// How many choices the run that is watched, or that was watched to its end, has made.
    std::size_t choicesWatched() const { return choicesWatched_; }

    void pause();
    void restart();
    void cancel();

    void setSpeed(int choicesASecond) { speed_ = choicesASecond; }

signals:
    void stateChanged();

    /// Emitted after the document has been given the map, or the notice of failure.
    void ended(const tilewave::MapResult& result);

    /// The whole board has changed, and perhaps its size.
    void boardReplaced();

    /// A block of cells has new tiles.
    void partSolved(const QRect& cells);

    /// `redrawn` are the cells whose tile changed. `reached` are all that the solver touched.
    void boardChanged(const std::vector<tilewave::Cell>& redrawn,
                      const std::vector<tilewave::Cell>& reached);

private:
    void provideMap();
    void provideOtherMaps();
    bool mayStart();
    void start(State state, std::size_t skipped = 0);
    void setState(State state);
    void tick();
    void allowDueChoices();
    void applyCells(const SolveRun::News& news);
    void applyPart(const SolveRun::Part& part);
    void end(const MapResult& result, const TileCells& map = {});
    void abandon();
    void replaceBoard(SolveSnapshot board);
    void put(Cell cell, TileId tile, std::vector<Cell>& redrawn);
    void yieldToMap();
    void mirror();

    Document& document_;
    State state_ = State::Ended;
    SolveSnapshot board_;
    TileCells mirrored_;  // the document's map that the board shows; empty if it shows none
    Outcome outcome_ = Outcome::Cancelled;
    std::vector<std::shared_ptr<const Generator>> othersAsked_;
    BackgroundTask others_{this};

    std::shared_ptr<SolveRun> run_;
    Worker worker_;  // one thread, so a cancelled run frees its memory before the next starts
    QTimer frame_{this};
    QElapsedTimer sinceTick_;
    int speed_ = defaultSpeed;
    double choicesDue_ = 0;
    std::size_t choicesWatched_ = 0;
};

}  // namespace tilewave
