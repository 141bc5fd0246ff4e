// Builds menu actions, each with an object name, a tool tip, and any shortcuts and icon.
#pragma once

#include <optional>

#include <QAction>
#include <QMenu>

#include "widgets/controls/icons.h"

class QToolBar;

namespace tilewave {

class Document;

struct ActionSpec {
    const char* name;
    QString text;
    QString hint;  // the tool tip, which also names the first shortcut
    QKeySequence shortcut{};
    std::optional<Glyph> glyph{};
    QKeySequence secondShortcut{};
};

/// A translation may write the mnemonic in brackets, as "(&F)".
QString withoutMnemonic(QString text);

/// Sets the action's menu text, and its buttons' text without the mnemonic.
void setTitleOf(QAction& action, const QString& text);

/// Gives an action of addActionTo() other keys, and names the first in its tool tip.
void setKeysOf(QAction& action, const QList<QKeySequence>& keys);

/// The keys that addActionTo() gave it.
QList<QKeySequence> usualKeysOf(const QAction& action);

QAction* addActionTo(QMenu& menu, const ActionSpec& spec);

template <typename Slot>
QAction* addActionTo(QMenu& menu, const ActionSpec& spec, const Slot& slot) {
    QAction* action = addActionTo(menu, spec);
    QObject::connect(action, &QAction::triggered, &menu, slot);
    return action;
}

/// Adds a checkable action whose state is kept in QSettings. Calls `apply` now and on each change.
QAction* addToggleTo(QMenu& menu, const ActionSpec& spec, bool initially,
                     const std::function<void(bool)>& apply);

struct ChoiceSpec {
    const char* name;
    QString title;
    QStringList texts;
    int initially = 0;
};

/// Adds a submenu of exclusive choices, kept in QSettings. Calls `apply` with the chosen index, now
/// and on each change.
QList<QAction*> addChoiceTo(QMenu& menu, const ChoiceSpec& spec,
                            const std::function<void(int)>& apply);

/// The index that addChoiceTo() has stored under `name`.
int rememberedChoice(const char* name, int initially = 0);

/// Adds the actions as icons without text, whatever the toolbar's style.
void addIconsTo(QToolBar& tools, const QList<QAction*>& actions);

/// While `isWanted` is false the menu and its actions are hidden, and their shortcuts are free.
void showOnlyWhile(bool (Document::*isWanted)() const, QMenu& menu, const Document& document);

}  // namespace tilewave
