// Moves the window on an endless world after the view. That is no step of the history, so Undo goes
// back to where the last edit was made.
#pragma once

#include "core/engine/grid/extent.h"
#include "widgets/session/background_task.h"

namespace tilewave {

class ToolState;

class WorldFollower : public QObject {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    WorldFollower(ToolState& toolState, QObject* parent);

    void setFollowing(bool isFollowing) { isFollowing_ = isFollowing; }
    /// Brings the window's middle to that cell of the map, if it is far from there and nothing else
    /// is going on.
    void centreOn(Point cell);

signals:
    /// Every cell is now that much further along the map.
    void moved(tilewave::Point shift);

private:
    bool isFree() const;

    ToolState& toolState_;
    bool isFollowing_ = true;
    BackgroundTask moving_{this};
};

}  // namespace tilewave
