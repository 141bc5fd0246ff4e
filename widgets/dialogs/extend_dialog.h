// Asks how many cells to add on each side of the map, and adds them.
#pragma once

#include <QDialog>

#include "widgets/session/edit_queue.h"

class QSpinBox;

namespace tilewave {

class ExtendDialog : public QDialog {
    Q_OBJECT

public:
    /// The queue must outlive this.
    ExtendDialog(EditQueue& edits, Extent size, QWidget* parent = nullptr);

private:
    Margins margins() const;

    std::array<QSpinBox*, 4> sides_{};  // clockwise from the north
};

}  // namespace tilewave
