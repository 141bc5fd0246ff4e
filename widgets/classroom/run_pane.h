// Shows one run: a caption of its settings, its cells, a sentence on the last step, and a timeline.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"

class QComboBox;
class QLabel;

namespace tilewave {

class SentenceLabel;

class RunPane : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    RunPane(Stepper& stepper, std::size_t run);

private:
    void showRun();

    Stepper& stepper_;
    std::size_t run_;
    QLabel* caption_;
    SentenceLabel* sentence_;
    QWidget* remedyRow_;
    QComboBox* remedy_;
};

}  // namespace tilewave
