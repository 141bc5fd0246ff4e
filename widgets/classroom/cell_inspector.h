// Shows the focused cell's options and their chances, explains why others are gone, and lets the
// class choose one.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"

class QLabel;
class QScrollArea;
class QTableView;

namespace tilewave {

class CandidateModel;
class ParagraphLabel;

class CellInspector : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    CellInspector(Stepper& stepper, QAction* chooseCell, QAction* chooseTile);

    QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 46, 400}; }

    /// Moves the current row of the options table.
    void moveMark(int rows);

    /// Chooses the marked option, or asks why it is gone.
    void takeMarked();

private:
    void showCell();
    void showChain();
    void enableChoices();

    Stepper& stepper_;
    QAction* chooseCell_;
    QAction* chooseTile_;
    QLabel* heading_;
    QTableView* table_;
    CandidateModel* candidates_;
    QLabel* note_;
    ParagraphLabel* chain_;
    QScrollArea* chainPane_;
};

}  // namespace tilewave
