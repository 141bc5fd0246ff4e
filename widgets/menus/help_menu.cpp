#include "widgets/menus/help_menu.h"

#include <QApplication>
#include <QMainWindow>
#include <QMessageBox>

#include "widgets/controls/action.h"
#include "widgets/controls/form.h"
#include "widgets/dialogs/command_dialog.h"
#include "widgets/dialogs/manual_window.h"

namespace tilewave {

HelpMenu::HelpMenu(QMainWindow& window) : QMenu(tr("&Help"), &window) {
    addActionTo(*this, {"showManual", tr("&Manual…"), tr("Read how to use Tilewave"), tr("F1")},
                [&window] {
                    auto* manual = window.findChild<ManualWindow*>();
                    if (manual == nullptr) manual = new ManualWindow(&window);
                    manual->show();
                    manual->activateWindow();
                });
    addActionTo(*this,
                {"commandSearch", tr("&Find a Command…"),
                 tr("Run any command by typing part of its name"), tr("Ctrl+Shift+P")},
                [&window] { openDialog(new CommandSearch(*window.menuBar(), &window), [] {}); });
    addActionTo(*this, {"shortcuts", tr("&Shortcuts…"), tr("List the keys, and change them")},
                [&window] { openDialog(new ShortcutDialog(*window.menuBar(), &window), [] {}); });
    addSeparator();
    addActionTo(*this, {"about", tr("&About Tilewave"), tr("Show the version")}, [&window] {
        QMessageBox::about(&window, tr("About Tilewave"),
                           tr("Tilewave %1\n\nA map editor built on Wave Function Collapse.")
                               .arg(QApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

}  // namespace tilewave
