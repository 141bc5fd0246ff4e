// Plays the land brush's demonstration, as one step of the history.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/autotile/demo.h"
#include "widgets/edit/workbench.h"

namespace tilewave {

class DemoPlayer : public QObject {
    Q_OBJECT

public:
    /// The workbench must outlive this.
    explicit DemoPlayer(Workbench& bench, QObject* parent = nullptr);

    bool isPlaying() const { return timer_.isActive(); }

    /// Clears the land, and paints from the project's seed.
    void play();
    void stop();

signals:
    void playingChanged();

private:
    void catchUp();

    Workbench& bench_;
    std::vector<DemoStep> steps_;
    std::size_t played_ = 0;
    Document::Gesture gesture_{};
    std::uint64_t revision_ = 0;  // that the demonstration left
    QElapsedTimer clock_;
    QTimer timer_;
};

}  // namespace tilewave
