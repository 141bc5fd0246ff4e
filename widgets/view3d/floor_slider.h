// Chooses the highest floor of a 3D map that is shown, which is the one that the tools work on.
#pragma once

#include <QFrame>

class QLabel;
class QSlider;

namespace tilewave {

class ToolState;

class FloorSlider : public QFrame {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    explicit FloorSlider(ToolState& toolState, QWidget* parent = nullptr);

    /// The 2D plan view always shows one floor. For the 3D view, the slider has an extra top step
    /// that shows all floors.
    void setForPlan(bool isForPlan);
    void step(int floors);

private:
    void showCut();

    ToolState& toolState_;
    QSlider* slider_;
    QLabel* label_;
    bool isForPlan_ = false;
};

}  // namespace tilewave
