// The terrains of a Wang set, to paint with. It is hidden while the rules are not one.
#pragma once

#include <QListWidget>

namespace tilewave {

class Workbench;

class TerrainList : public QListWidget {
    Q_OBJECT

public:
    /// The workbench must outlive this.
    TerrainList(Workbench& bench, int pictureSize, QWidget* parent);

private:
    void listTerrains();
    void showBrush();

    Workbench& bench_;
    int pictureSize_;
};

}  // namespace tilewave
