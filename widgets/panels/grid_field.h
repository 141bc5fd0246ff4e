// The row of Settings that chooses the grid, and another one if it is irregular.
#pragma once

#include <QWidget>

namespace tilewave {

class EditQueue;

/// The queue must outlive the field.
QWidget* gridField(EditQueue& edits);

}  // namespace tilewave
