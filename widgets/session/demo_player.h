// Plays the land brush's demonstration, as a single undo step.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/engine/autotile/demo.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class DemoPlayer : public QObject {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    explicit DemoPlayer(ToolState& toolState, QObject* parent = nullptr);

    bool isPlaying() const { return timer_.isActive(); }

    /// Clears the land, then paints strokes that the project's seed determines.
    void play();
    void stop();

signals:
    void playingChanged();

private:
    void catchUp();

    ToolState& toolState_;
    std::vector<DemoStep> steps_;
    std::size_t played_ = 0;
    Document::Gesture gesture_{};
    std::uint64_t revision_ = 0;  // the history's, after the demonstration's last edit
    QElapsedTimer clock_;
    QTimer timer_;
};

}  // namespace tilewave
