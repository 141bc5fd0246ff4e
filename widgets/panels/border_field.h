// The field that chooses the tile of the map's outermost cells, for one side or for all.
#pragma once

#include <QWidget>

#include "widgets/session/document.h"

class QComboBox;

namespace tilewave {

class TileListModel;

class BorderField : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit BorderField(Document& document);

private:
    std::vector<Direction> sides() const;
    void showBorder();
    void apply(int row);

    Document& document_;
    TileListModel* tiles_;
    QComboBox* tile_;
    QComboBox* side_;
};

}  // namespace tilewave
