// Zoom, the effects that can be compared on and off, the docks and the theme.
#pragma once

#include <QMenu>

class QToolBar;

namespace tilewave {

class Stage;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// The stage must outlive this.
    ViewMenu(Stage& stage, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

private:
    QList<QAction*> tools_;
};

}  // namespace tilewave
