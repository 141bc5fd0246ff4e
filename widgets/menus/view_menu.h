// The View menu: zoom, overlays, docks and the theme.
#pragma once

#include <QMenu>

class QToolBar;

namespace tilewave {

class CentralView;
class MapCanvas;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// The central view must outlive this.
    ViewMenu(CentralView& central, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

    /// Whether collision is shown, which the Sheet dock follows too.
    QAction* collisionAction() const { return collision_; }

private:
    void addEditingAids(MapCanvas& canvas);

    QList<QAction*> tools_;
    QAction* collision_ = nullptr;
};

}  // namespace tilewave
