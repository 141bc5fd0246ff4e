// One run: how it works, its cells, what has just happened, and its timeline.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"

class QComboBox;
class QLabel;

namespace tilewave {

class RunPane : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    RunPane(Stepper& stepper, std::size_t run, QWidget* parent = nullptr);

private:
    void showRun();
    QString caption() const;

    Stepper& stepper_;
    std::size_t run_;
    QLabel* caption_;
    QLabel* sentence_;
    QWidget* remedyRow_;
    QComboBox* remedy_;
};

}  // namespace tilewave
