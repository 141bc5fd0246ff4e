// The tiles to paint with.
#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QListView;

namespace tilewave {

class TileListModel;
class ToolState;

class PalettePanel : public QWidget {
    Q_OBJECT

public:
    /// The tool state must outlive this.
    explicit PalettePanel(ToolState& toolState);

signals:
    /// The user has clicked a tile.
    void picked();

private:
    void showBrush();
    QString hint() const;
    void apply();

    ToolState& toolState_;
    TileListModel* tiles_;
    QListView* list_;
    QCheckBox* anyVariant_;
    QLabel* hint_;
};

}  // namespace tilewave
