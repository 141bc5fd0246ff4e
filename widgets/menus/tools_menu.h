// Which half of the project is worked on, with which tool, and the brush's size.
#pragma once

#include <QMenu>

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

    void addModesTo(QToolBar& tools) const;
    void addToolsTo(QToolBar& tools) const;

    /// Takes up the brush, unless the tool in hand paints already.
    void reachForBrush();

private:
    void addModes();
    void addPaintTools();
    void addSelectTools();
    QAction* addTool(const ActionSpec& spec, const std::shared_ptr<Tool>& tool);
    void showMode();

    ToolState& toolState_;
    ToolDriver& driver_;
    QActionGroup* modes_;
    QActionGroup* tools_;
    QList<QAction*> painting_;
    QList<QAction*> selecting_;
};

}  // namespace tilewave
