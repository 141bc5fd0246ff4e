// The project's layers as rows, each with a switch to show it and one to lock it. Layers that are
// set aside are listed below them.
#pragma once

#include <QTreeWidget>

#include "widgets/session/tool_state.h"

namespace tilewave {

class LayerTree : public QTreeWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    explicit LayerTree(ToolState& toolState, QWidget* parent = nullptr);

    void renameActive() { editItem(currentItem(), NameColumn); }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Column : std::uint8_t { NameColumn, ShowColumn, LockColumn };

    void follow();
    void listLayers();
    void showLayer(QTreeWidgetItem& item, const Layer& layer, const LayerStyle& effective);
    void applySelection();
    void applyName(const QTreeWidgetItem* item);
    void bringUpLayerOf(const QTreeWidgetItem* item);

    ToolState& toolState_;
    Document& document_;
    std::vector<std::pair<LayerId, int>>
        listed_;                          // each with its depth, which is -1 if it is set aside
    std::vector<QTreeWidgetItem*> rows_;  // of the project's layers
    bool isFollowing_ = false;
};

}  // namespace tilewave
