// The parts of an editor that are not widgets. They receive the document's signals in the order of
// the members, and before any widget does.
#pragma once

#include "widgets/files/art_watcher.h"
#include "widgets/files/failure_advisor.h"
#include "widgets/files/recovery.h"
#include "widgets/session/land_board.h"
#include "widgets/session/placer_runner.h"
#include "widgets/session/solve_controller.h"
#include "widgets/session/tool_state.h"
#include "widgets/session/world_follower.h"

namespace tilewave {

struct EditorSession {
    /// Dialogs are shown over the window.
    explicit EditorSession(QWidget* window)
        : document(window),
          solve(document, window),
          land(document, window),
          toolState(document, window),
          placers(toolState.edits(), window),
          world(toolState, window),
          files(toolState.edits(), window),
          recovery(files, window),
          advisor(solve, files, window),
          artWatcher(document, window) {}

    Document document;
    SolveController solve;
    LandBoard land;
    ToolState toolState;
    PlacerRunner placers;
    WorldFollower world;
    ProjectFiles files;
    Recovery recovery;
    FailureAdvisor advisor;
    ArtWatcher artWatcher;
};

}  // namespace tilewave
