// Asks for a map's new size, and at which side or corner of it the present cells stay.
#pragma once

#include <QDialog>

#include "core/engine/grid/grid.h"

class QButtonGroup;
class QSpinBox;

namespace tilewave {

class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(Extent size, QWidget* parent);

    Extent mapSize() const;

    /// Where the present first cell comes to lie.
    Point shift() const;

private:
    Extent before_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;  // whose ids count from 0 at the top left, row by row
};

}  // namespace tilewave
