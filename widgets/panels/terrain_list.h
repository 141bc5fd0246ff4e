// The terrains of a Wang set, to paint with. The list is hidden unless the rules are a Wang set.
#pragma once

#include <QListWidget>

namespace tilewave {

class ToolState;

class TerrainList : public QListWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    TerrainList(ToolState& toolState, int pictureSize, QWidget* parent);

private:
    void listTerrains();
    void showBrush();

    ToolState& toolState_;
    int pictureSize_;
};

}  // namespace tilewave
