// Starts the editor.
#pragma once

#include <QString>

namespace tilewave {

/// Whether there is a screen to open a window on. Without one, QApplication aborts.
bool hasDisplay();

/// Runs until the window is closed, and returns the exit code. `location` may be empty.
int runEditor(int& argc, char** argv, const QString& location);

}  // namespace tilewave
