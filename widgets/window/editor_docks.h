// Which docks the editor has for which layers, and how they answer one another.
#pragma once

#include <QList>

class QAction;

namespace tilewave {

class DockLayout;
class KitEditor;
class LandMenu;
class LayerMenu;
class MapMenu;
class RulesMenu;
class Menu3d;
class ToolsMenu;
struct EditorSession;

/// Those whose actions the docks show.
struct DockMenus {
    ToolsMenu& tools;
    MapMenu& map;
    RulesMenu& rules;
    LandMenu& land;
    LayerMenu& layer;
    Menu3d& menu3d;
};

/// Gives the actions that show and hide them.
QList<QAction*> addEditorDocks(DockLayout& layout, EditorSession& session, KitEditor& kit,
                               const DockMenus& menus);

}  // namespace tilewave
