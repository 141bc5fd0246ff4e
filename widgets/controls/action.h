// Adds an action to a menu, with everything that each action should have.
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
    QList<QKeySequence> shortcuts{};
    std::optional<Glyph> glyph{};
};

/// Also sets the text of its buttons, less a mnemonic that a translation puts in brackets.
void setTitleOf(QAction& action, const QString& text);

QAction* addActionTo(QMenu& menu, const ActionSpec& spec);

template <typename Slot>
QAction* addActionTo(QMenu& menu, const ActionSpec& spec, const Slot& slot) {
    QAction* action = addActionTo(menu, spec);
    QObject::connect(action, &QAction::triggered, &menu, slot);
    return action;
}

/// A tick that is remembered from one run to the next. `apply` is also called at once.
QAction* addToggleTo(QMenu& menu, const ActionSpec& spec, bool initially,
                     const std::function<void(bool)>& apply);

struct ChoiceSpec {
    const char* name;
    QString title;
    QStringList texts;
    int initially = 0;
};

/// A remembered choice of one of the texts, as a submenu. `apply` gets its position, at once too.
QList<QAction*> addChoiceTo(QMenu& menu, const ChoiceSpec& spec,
                            const std::function<void(int)>& apply);

/// What was last chosen under that name.
int rememberedChoice(const char* name, int initially = 0);

/// With no text beside them, whatever the toolbar's style.
void addIconsTo(QToolBar& tools, const QList<QAction*>& actions);

/// While `isWanted` is false the menu and its actions are hidden, and their shortcuts are free.
void showOnlyWhile(bool (Document::*isWanted)() const, QMenu& menu, const Document& document);

}  // namespace tilewave
