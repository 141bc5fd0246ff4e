// The manual, the command search, the list of shortcuts, and the version.
#pragma once

#include <QMenu>

class QMainWindow;

namespace tilewave {

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QMainWindow& window);
};

}  // namespace tilewave
