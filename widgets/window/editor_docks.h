// Creates the editor's docks, says which layers need each, and connects them to one another.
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
class TilesetMenu;
class ToolsMenu;
class ViewMenu;
struct EditorSession;

/// The menus whose actions the docks show as buttons.
struct DockMenus {
    ToolsMenu& tools;
    MapMenu& map;
    RulesMenu& rules;
    LandMenu& land;
    LayerMenu& layer;
    Menu3d& menu3d;
    TilesetMenu& tileset;
    ViewMenu& view;
};

/// Adds the docks to the layout, and returns the actions that show and hide them.
QList<QAction*> addEditorDocks(DockLayout& layout, EditorSession& session, KitEditor& kit,
                               const DockMenus& menus);

}  // namespace tilewave
