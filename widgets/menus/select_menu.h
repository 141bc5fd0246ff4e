// Selecting, and what the solver can do with a selection.
#pragma once

#include <QMenu>

#include "widgets/session/tool_state.h"

namespace tilewave {

struct ActionSpec;

class SelectMenu : public QMenu {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    SelectMenu(ToolState& toolState, QWidget* window);

    /// The everyday actions that need a selection, and a layer with rules.
    QList<QAction*> solvingActions() const { return solving_.first(everyday_); }

private:
    void addSelecting();
    void addSolving();
    void addChange(const ActionSpec& spec,
                   const std::function<Reworked(Generator, const Region&, Job&)>& change);
    void mend();
    void showState();

    ToolState& toolState_;
    QList<QAction*> solving_;
    qsizetype everyday_ = 0;  // how many of those are worth a button
};

}  // namespace tilewave
