// The View menu: zoom, overlays, docks and the theme.
#pragma once

#include <QMenu>

class QToolBar;

namespace tilewave {

class CentralView;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// The central view must outlive this.
    ViewMenu(CentralView& central, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

private:
    QList<QAction*> tools_;
};

}  // namespace tilewave
