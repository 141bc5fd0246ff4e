// Lists the menus' commands under a search field: to run one, or to change their keys.
#pragma once

#include <QDialog>

#include "widgets/controls/commands.h"

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace tilewave {

class CommandDialog : public QDialog {
    Q_OBJECT

protected:
    CommandDialog(QList<MenuCommand> commands, QWidget* parent);

    /// Null if no row is chosen.
    QAction* chosen() const;
    void showKeys();

    /// The arrows move through the list while the search is being typed.
    void keyPressEvent(QKeyEvent* event) override;

    QList<MenuCommand> commands_;
    QTreeWidget* list_;

private:
    void filter(const QString& words);
};

/// Enter or a click runs the command. Only those that can be run now are listed.
class CommandSearch final : public CommandDialog {
    Q_OBJECT

public:
    CommandSearch(const QMenuBar& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void run();
};

/// A change takes effect at once. Keys that another command has are taken from it.
class ShortcutDialog final : public CommandDialog {
    Q_OBJECT

public:
    ShortcutDialog(const QMenuBar& menus, QWidget* parent);

private:
    void give(const QList<QKeySequence>& keys);

    QLabel* news_;
};

}  // namespace tilewave
