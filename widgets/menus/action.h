// Adds an action to a menu, with everything that each action should have.
#pragma once

#include <optional>

#include <QAction>
#include <QMenu>

#include "widgets/chrome/icons.h"

namespace tilewave {

struct ActionSpec {
    const char* name;
    QString text;
    QString hint;  // the tool tip, which also names the first shortcut
    QList<QKeySequence> shortcuts{};
    std::optional<Glyph> glyph{};
};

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

/// A remembered choice of one of `texts`, as a submenu. `apply` gets its position, at once too.
void addChoiceTo(QMenu& menu, const char* name, const QString& title, const QStringList& texts,
                 const std::function<void(int)>& apply);

}  // namespace tilewave
