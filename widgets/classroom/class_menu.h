// The classroom's Class menu: inspecting and choosing a cell, the lesson's questions, a new seed,
// and comparing two runs.
#pragma once

#include <QMenu>

#include "widgets/classroom/quiz.h"

namespace tilewave {

class ClassMenu : public QMenu {
    Q_OBJECT

public:
    struct Controls {
        QAction* chooseCell;
        QAction* chooseTile;
        QAction* newSeed;
        QAction* compare;
        QAction* check;
        QAction* nextQuestion;
        QAction* lastQuestion;
    };

    /// The stepper and the quiz must outlive this.
    ClassMenu(Stepper& stepper, Quiz& quiz, QWidget* window);

    const Controls& controls() const { return controls_; }

signals:
    void markMoved(int rows);
    void markTaken();

private:
    void addInspecting();
    void addQuestions(Quiz& quiz);
    void addSetUp();

    Stepper& stepper_;
    Controls controls_{};
};

}  // namespace tilewave
