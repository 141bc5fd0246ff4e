// Which docks the editor has in which mode, and how they answer one another.
#pragma once

#include <QList>

class QAction;

namespace tilewave {

class DockLayout;
class KitEditor;
class LandMenu;
class MapMenu;
class RulesMenu;
class SolidMenu;
class ToolsMenu;
struct Workspace;

/// Those whose actions the docks show.
struct DockMenus {
    ToolsMenu& tools;
    MapMenu& map;
    RulesMenu& rules;
    LandMenu& land;
    SolidMenu& solid;
};

/// Gives the actions that show and hide them.
QList<QAction*> addEditorDocks(DockLayout& layout, Workspace& workspace, KitEditor& kit,
                               const DockMenus& menus);

}  // namespace tilewave
