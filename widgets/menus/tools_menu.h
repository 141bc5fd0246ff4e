// The Tools menu, which chooses the current tool and the brush's size.
#pragma once

#include <QMenu>

#include "widgets/session/floating_selection.h"
#include "widgets/tools/tool_driver.h"

class QActionGroup;
class QToolBar;

namespace tilewave {

struct ActionSpec;

class ToolsMenu : public QMenu {
    Q_OBJECT

public:
    /// The tool state and the driver must outlive this.
    ToolsMenu(ToolState& toolState, ToolDriver& driver, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

    /// Switches to the brush, unless the current tool already paints.
    void reachForBrush();

    /// The switch between plain and mending strokes.
    QAction* mendAction() const { return mend_; }

    QAction* routeAction() const { return route_; }

private:
    void addPaintTools();
    void addBuildTools();
    void addSelectTools();
    void addObjectTools();
    void addMendSwitch();
    QAction* addTool(const ActionSpec& spec, const std::shared_ptr<Tool>& tool);
    void returnToTiles();
    void followLayer();

    ToolState& toolState_;
    ToolDriver& driver_;

    QActionGroup* tools_;
    QList<QAction*> painting_;
    QList<QAction*> building_;
    QList<QAction*> selecting_;
    QList<QAction*> onObjects_;
    QAction* route_ = nullptr;
    QAction* mend_ = nullptr;
    LayerId lastTileLayer_ = LayerId::None;
    FloatingSelection floating_;
};

}  // namespace tilewave
