// The Design dock: the rule by which the active layer places pieces, roads or markers.
#pragma once

#include <QWidget>

#include "widgets/session/tool_state.h"

class QLabel;

namespace tilewave {

class PlacerPage;

class DesignPanel : public QWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    DesignPanel(ToolState& toolState, QAction* routeTool);

signals:
    /// The brush has been given a piece.
    void picked();

private:
    QWidget* createFooter();
    void showLayer();

    ToolState& toolState_;
    std::array<PlacerPage*, 3> pages_{};  // in the order of PlacerRule
    QLabel* summary_;
};

}  // namespace tilewave
