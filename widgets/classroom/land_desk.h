// The view of an autotiling lesson: the editor's land brush, on a board that gains a cell each
// step.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"
#include "widgets/session/land_board.h"
#include "widgets/session/solve_controller.h"
#include "widgets/session/tool_state.h"

class QButtonGroup;

namespace tilewave {

class AutotileChart;
class SentenceLabel;
class SumInset;

class LandDesk : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    explicit LandDesk(const Stepper& stepper);
    ~LandDesk() override;

    const LandBoard& board() const { return board_; }

private:
    QWidget* createNumbers();
    void showLesson();
    void showStep();
    void showCell(Point cell);

    const Stepper& stepper_;
    Document document_{this};
    SolveController solve_{document_, this};
    LandBoard board_{document_, this};
    ToolState toolState_{document_, this};
    SumInset* sum_;
    AutotileChart* chart_;
    SentenceLabel* sentence_;
    QButtonGroup* numbers_;
    std::size_t dabsShown_ = 0;
};

}  // namespace tilewave
