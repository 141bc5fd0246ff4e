// The classroom's state: a lesson, its recorded runs, where each has got to, and the cell that is
// being looked at. Runs are recorded on a worker; stepping only moves a cursor over them.
#pragma once

#include <QTimer>

#include "core/engine/replay/inspection.h"
#include "core/engine/replay/recording.h"
#include "core/explain/lessons/lesson.h"
#include "widgets/session/background_task.h"

namespace tilewave {

class Stepper : public QObject {
    Q_OBJECT

public:
    struct Run {
        Generator generator;
        Approach approach;
        std::shared_ptr<const Trace> trace;
        Replay replay;
        int overrun = 0;             // steps that the other run has taken since this one ended
        std::size_t seen = 0;        // the furthest position so far
        std::vector<Cause> proof{};  // that answers askWhy(), or of the dead end that the run is at
    };

    struct Focus {
        std::size_t run = 0;
        Cell cell = 0;
        bool isHeld = false;  // chosen by the user; otherwise it follows the solver
    };

    explicit Stepper(Lesson lesson, QObject* parent = nullptr);

    const Lesson& lesson() const { return lesson_; }

    /// Empty until they are first recorded, and for a lesson on autotiling.
    const std::vector<Run>& runs() const { return runs_; }

    /// Replaces the lesson, and goes to its beginning.
    void open(Lesson lesson);

    /// Replaces the lesson and records it again. Each run keeps its position, or goes back to where
    /// its new trace first differs.
    void change(Lesson lesson);
    void setApproach(std::size_t run, const Approach& approach);
    void setSettings(const Settings& settings);
    /// Takes the other lesson's title, text and questions.
    void reword(const Lesson& other);

    /// Learns the rules again from `sketch` or, if that is null, from the source's file.
    void learn(const QImage& sketch, const PatternOptions& options);

    void setStride(Stride stride);
    void setView(WaveView view);
    bool showsQueue() const { return showsQueue_; }
    void setShowsQueue(bool shown);
    bool showsGuide() const { return showsGuide_; }
    void setShowsGuide(bool shown);

    void forward();
    void back();
    void toStart();
    void toEnd();
    void toDeadEnd(bool later);

    /// Moves one run to a position in its trace, and any other run to the matching choice.
    void seek(std::size_t run, std::size_t position);

    /// For a lesson on autotiling: how many of its cells are painted.
    std::size_t dabsMade() const { return dabsMade_; }

    /// Playing pauses at a dead end.
    bool isPlaying() const { return playing_.isActive(); }
    void setPlaying(bool playing);
    void setSpeed(int stepsASecond) { playing_.setInterval(1000 / stepsASecond); }

    const Focus& focus() const { return focus_; }
    void inspect(std::size_t run, Cell cell);
    void moveFocus(Direction direction);
    void releaseFocus();

    /// askWhy(), canChoose() and choose() act on the focused cell.
    void askWhy(StateId state);
    bool canChoose() const;
    void choose(StateId state = StateId::None);

    BackgroundTask& task() { return recording_; }

signals:
    void opened();
    void lessonChanged();

    /// Follows opened() too.
    void reworded();

    /// runs() has been replaced.
    void recorded();

    /// Emitted after recorded(), and after any other change to what is on screen.
    void moved();

    void playingChanged();

private:
    /// Chooses where a new run starts, given the one that it replaces.
    using Placing = std::function<std::size_t(const Run& old, const Trace& now)>;

    void record(const Placing& place);
    void arrive();

    Lesson lesson_;
    std::vector<Run> runs_;
    std::size_t dabsMade_ = 0;
    bool showsQueue_ = true;
    bool showsGuide_ = false;
    Focus focus_;
    QTimer playing_{this};
    BackgroundTask recording_{this};
};

}  // namespace tilewave
