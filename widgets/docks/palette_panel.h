// The tiles to paint with.
#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QListView;

namespace tilewave {

class TileListModel;
class Workbench;

class PalettePanel : public QWidget {
    Q_OBJECT

public:
    /// The workbench must outlive this.
    explicit PalettePanel(Workbench& bench, QWidget* parent = nullptr);

signals:
    /// The user has clicked a tile.
    void picked();

private:
    void showBrush();
    QString hint() const;
    void apply();

    Workbench& bench_;
    TileListModel* tiles_;
    QListView* list_;
    QCheckBox* anyVariant_;
    QLabel* hint_;
};

}  // namespace tilewave
