// Zoom, the effects that can be compared on and off, the docks and the theme.
#pragma once

#include <QMenu>

class QToolBar;

namespace tilewave {

class MapCanvas;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// The canvas and the legend must outlive this.
    ViewMenu(MapCanvas& canvas, QWidget& legend, QWidget* window);

    void addToolsTo(QToolBar& tools) const;

private:
    QList<QAction*> tools_;
};

}  // namespace tilewave
