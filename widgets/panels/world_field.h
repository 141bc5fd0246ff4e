// The place of the window on an endless world, as a row of the Settings panel.
#pragma once

class QWidget;

namespace tilewave {

class EditQueue;

/// The queue must outlive it.
QWidget* worldField(EditQueue& edits);

}  // namespace tilewave
