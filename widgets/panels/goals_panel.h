// The goals, each with whether the map meets it. An edit by hand can undo one.
#pragma once

#include <QWidget>

#include "widgets/session/tool_state.h"

class QAbstractButton;
class QListWidget;

namespace tilewave {

class GoalsPanel : public QWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    GoalsPanel(ToolState& toolState, QAction* add, QWidget* parent = nullptr);

signals:
    /// An edit has left the map short of this many goals, which may be none.
    void checked(int unmet);

private:
    void listGoals();
    void check();
    void ask(std::size_t position);
    void repair();
    void remove();

    ToolState& toolState_;
    Document& document_;
    QListWidget* list_;
    std::array<QAbstractButton*, 2> onGoal_{};
    QAbstractButton* repair_;
    BackgroundTask checking_{this};
};

}  // namespace tilewave
