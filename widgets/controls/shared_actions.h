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
    QAction* shareRules = nullptr;
};

}  // namespace tilewave
