// A dialog in which the user builds a small example from a kit's modules, one floor at a time.
#pragma once

#include <QDialog>

#include "core/sources/source.h"

class QLabel;

namespace tilewave {

class ExamplePlan;

class ExampleDialog : public QDialog {
    Q_OBJECT

public:
    /// `source` must be a kit.
    ExampleDialog(std::shared_ptr<const Source> source, QWidget* parent);

    /// The example as built. It has no cells if nothing is placed.
    NamedMap example() const;

private:
    QWidget* createPalette();
    void place(QPoint cell);
    void showExample();

    std::shared_ptr<const Source> source_;
    std::vector<Tile> tiles_;  // the source's, then any others that the example has
    std::shared_ptr<const Art3d> art_;
    TileMap cells_;
    TileId brush_ = tileAt(0);
    bool erases_ = false;
    ExamplePlan* plan_;
    QLabel* preview_;
};

}  // namespace tilewave
