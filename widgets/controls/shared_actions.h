// The menus' actions that panels show as buttons too.
#pragma once

#include <QList>

class QAction;
class QMenu;

namespace tilewave {

struct MapActions {
    QAction* newSeed = nullptr;
    QAction* addGoal = nullptr;
    QAction* extend = nullptr;
    QAction* smooth = nullptr;
    QAction* dropOutline = nullptr;
    QAction* endless = nullptr;
    QAction* followView = nullptr;
};

struct LandActions {
    QAction* autotiling = nullptr;
    QAction* water = nullptr;
    QList<QAction*> numbers;
    QAction* sheet = nullptr;
    QAction* coast = nullptr;
    QAction* mask = nullptr;
    QAction* clear = nullptr;
};

struct LayerActions {
    QMenu* all = nullptr;
    QMenu* adding = nullptr;
    QList<QAction*> arranging;
    QAction* rename = nullptr;
    QAction* learn = nullptr;
};

struct TilesetActions {
    QAction* add = nullptr;
    QAction* takeFromRules = nullptr;
    QAction* remove = nullptr;
    QAction* collides = nullptr;
    QAction* properties = nullptr;
    QAction* saveStamp = nullptr;
    QList<QAction*> onBrush;
};

}  // namespace tilewave
