// The classroom's Class menu: inspecting and choosing a cell, a new seed, and comparing two runs.
#pragma once

#include <QMenu>

#include "widgets/classroom/stepper.h"

namespace tilewave {

class ClassMenu : public QMenu {
    Q_OBJECT

public:
    struct Controls {
        QAction* chooseCell;
        QAction* chooseTile;
        QAction* newSeed;
        QAction* compare;
        QAction* reveal;
    };

    /// The stepper must outlive this.
    ClassMenu(Stepper& stepper, QWidget* window);

    const Controls& controls() const { return controls_; }

signals:
    void markMoved(int rows);
    void markTaken();

private:
    void addInspecting();
    void addSetUp();

    Stepper& stepper_;
    Controls controls_{};
};

}  // namespace tilewave
