// After a run that failed or struggled, finds the tile that is missing and offers ways to do
// without it. A map that has drowned in one terrain is offered the landscape.
#pragma once

#include "core/engine/generation/missing_tile.h"
#include "widgets/files/project_files.h"

namespace tilewave {

class SolveController;

class FailureAdvisor : public QObject {
    Q_OBJECT

public:
    /// `solve` and `files` must outlive this.
    FailureAdvisor(const SolveController& solve, ProjectFiles& files, QObject* parent = nullptr);

    BackgroundTask& task() { return examining_; }

private:
    void examine(const MapResult& result);
    void offerLandscape(const TileMap& map);
    void advise(const MissingTile& missing);
    Offer droppingPinAt(Point cell);
    Offer droppingGoal(std::size_t goal);
    Offer allowing(const MissingTile& missing);
    Offer exportingTemplate(const MissingTile& missing);

    ProjectFiles& files_;
    Document& document_;
    BackgroundTask examining_{this};
};

}  // namespace tilewave
