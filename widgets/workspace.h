// The parts of an editor that are not widgets. Each is told of a change to the document in this
// order, before any widget is.
#pragma once

#include "widgets/edit/workbench.h"
#include "widgets/files/art_watcher.h"
#include "widgets/files/recovery.h"
#include "widgets/land/land_board.h"
#include "widgets/solve/doctor.h"
#include "widgets/solve/solve_controller.h"

namespace tilewave {

struct Workspace {
    /// Dialogs are shown over the window.
    explicit Workspace(QWidget* window)
        : document(window),
          solve(document, window),
          land(document, window),
          bench(document, window),
          files(document, window),
          recovery(files, window),
          doctor(solve, files, window),
          artWatcher(document, window) {}

    Document document;
    SolveController solve;
    LandBoard land;
    Workbench bench;
    ProjectFiles files;
    Recovery recovery;
    Doctor doctor;
    ArtWatcher artWatcher;
};

}  // namespace tilewave
