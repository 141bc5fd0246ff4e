// Moving through a run, and the size of a step.
#pragma once

#include <QMenu>

#include "widgets/classroom/stepper.h"

class QToolBar;

namespace tilewave {

class StepMenu : public QMenu {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    StepMenu(Stepper& stepper, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

private:
    void addMoves();
    void addStrides();

    Stepper& stepper_;
    QList<QAction*> moves_;
    QList<QAction*> strides_;
};

}  // namespace tilewave
