// The level's layers: which are shown, and which the rules learn from and write to.
#pragma once

#include <QWidget>

#include "core/document/level.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace tilewave {

class ProjectFiles;

class LayerPanel : public QWidget {
    Q_OBJECT

public:
    /// The files must outlive this.
    explicit LayerPanel(ProjectFiles& files, QWidget* parent = nullptr);

private:
    void showLevel();
    void listRows(const TiledMap& map);
    void apply(const QTreeWidgetItem* item, int column);
    void use(std::size_t layer, bool isUsed);

    ProjectFiles& files_;
    QTreeWidget* tree_;
    std::shared_ptr<const TiledMap> listed_;
    std::map<std::size_t, QTreeWidgetItem*> items_;  // by tile layer
};

}  // namespace tilewave
