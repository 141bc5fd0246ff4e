// Shows one tile, and lists the tiles that fit on its chosen side. Each pair is drawn side by side,
// with the reason that it is allowed.
#pragma once

#include <QWidget>

#include "widgets/session/tool_state.h"

class QButtonGroup;
class QCheckBox;
class QLabel;
class QListView;
class QPushButton;

namespace tilewave {

class PairListModel;

class FitsPanel : public QWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this. The panel follows its brush.
    explicit FitsPanel(ToolState& toolState);

    void showState(StateId state, std::optional<Direction> side = {});

private:
    QLayout* createCross();
    void refresh();
    void showPair(const QModelIndex& row);
    void toggle();

    Document& document_;
    StateId state_ = stateAt(0);
    QLabel* picture_;
    QLabel* pair_;
    QButtonGroup* sides_;
    QLabel* heading_;
    QCheckBox* misfits_;
    PairListModel* pairs_;
    QListView* list_;
    QPushButton* toggle_;
};

}  // namespace tilewave
