// The commands in a window's menus, and the keys that the user has given them.
#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QMenuBar;

namespace tilewave {

struct MenuCommand {
    QAction* action;
    QString title;  // with its menus, as "File > Save"

    /// Whether it has a name to store keys under. A recent file or one of several choices has none.
    bool takesKeys() const;
};

/// In the order of the menus, whether they are shown or not.
QList<MenuCommand> commandsIn(const QMenuBar& menus);

/// Gives the commands the keys that were stored for them.
void applyStoredKeys(const QMenuBar& menus);

/// Sets the command's keys, and stores them unless they are its usual ones.
void storeKeys(QAction& action, const QList<QKeySequence>& keys);

/// Whether the text has every word of the search, in any order and any case.
bool matchesSearch(const QString& text, const QString& search);

}  // namespace tilewave
