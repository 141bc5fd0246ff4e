#include "widgets/controls/commands.h"

#include <algorithm>

#include <QMenuBar>
#include <QSettings>

#include "widgets/controls/action.h"

namespace tilewave {
namespace {

QString keysSettingOf(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

void listCommands(const QWidget& menu, const QString& path, QList<MenuCommand>& commands) {
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            listCommands(*action->menu(), path + withoutMnemonic(action->text()) + " > ", commands);
        else if (!action->text().isEmpty() &&
                 std::ranges::count(commands, action, &MenuCommand::action) == 0)
            commands.append({action, path + withoutMnemonic(action->text())});
    }
}

}  // namespace

bool MenuCommand::takesKeys() const {
    return !action->objectName().isEmpty();
}

QList<MenuCommand> commandsIn(const QMenuBar& menus) {
    QList<MenuCommand> commands;
    listCommands(menus, {}, commands);
    return commands;
}

void applyStoredKeys(const QMenuBar& menus) {
    const QSettings settings;
    for (const MenuCommand& command : commandsIn(menus))
        if (const QString key = keysSettingOf(*command.action);
            command.takesKeys() && settings.contains(key))
            setKeysOf(*command.action,
                      QKeySequence::listFromString(settings.value(key).toString()));
}

void storeKeys(QAction& action, const QList<QKeySequence>& keys) {
    setKeysOf(action, keys);
    if (keys == usualKeysOf(action))
        QSettings().remove(keysSettingOf(action));
    else
        QSettings().setValue(keysSettingOf(action), QKeySequence::listToString(keys));
}

bool matchesSearch(const QString& text, const QString& search) {
    return std::ranges::all_of(search.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

}  // namespace tilewave
