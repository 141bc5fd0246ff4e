// Chooses the highest floor of a 3D map that is shown, which is the one that the tools work on.
#pragma once

#include <QFrame>

class QLabel;
class QSlider;

namespace tilewave {

class Workbench;

class FloorSlider : public QFrame {
    Q_OBJECT

public:
    /// The workbench must outlive this.
    explicit FloorSlider(Workbench& bench, QWidget* parent = nullptr);

    /// A plan always shows one floor, and otherwise the step past the last is all of them.
    void setForPlan(bool isForPlan);
    void step(int floors);

private:
    void showCut();

    Workbench& bench_;
    QSlider* slider_;
    QLabel* label_;
    bool isForPlan_ = false;
};

}  // namespace tilewave
