// The actions that run the solver, and those that change the map as a whole.
#pragma once

#include <QMenu>

#include "core/engine/grid/lattice.h"
#include "widgets/controls/shared_actions.h"

class QToolBar;

namespace tilewave {

class SolveController;
class ToolState;

class MapMenu : public QMenu {
    Q_OBJECT

public:
    /// The tool state and the controller must outlive this.
    MapMenu(ToolState& toolState, SolveController& solve, QWidget* window);

    void addToolsTo(QToolBar& tools) const;
    const MapActions& controls() const { return controls_; }

    /// Pauses a run that is playing. Cancels one that is generating, or paused over a finished map.
    void interrupt();

private:
    void addRunning();
    void addShaping();
    void addWorld();
    void setEndless(bool isEndless);
    void addResizing();
    void resizeMap(const QString& label, Extent size, Point shift);
    void showState();

    ToolState& toolState_;
    SolveController& solve_;
    MapActions controls_;
    QAction* dropSketch_ = nullptr;
    QAction* back_ = nullptr;
    QAction* play_ = nullptr;
    QAction* crop_ = nullptr;
    QList<QAction*> tools_;
};

}  // namespace tilewave
