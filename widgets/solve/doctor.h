// After a run that failed or struggled, finds the tile that is missing and offers ways to do
// without it.
#pragma once

#include "core/map/hole.h"
#include "widgets/files/project_files.h"

namespace tilewave {

class SolveController;

class Doctor : public QObject {
    Q_OBJECT

public:
    /// Both must outlive this.
    Doctor(const SolveController& solve, ProjectFiles& files, QObject* parent = nullptr);

    BackgroundTask& task() { return examining_; }

private:
    void examine(const MapResult& result);
    void advise(const Hole& hole);
    Offer droppingPinAt(Point cell);
    Offer droppingGoal(std::size_t goal);
    Offer allowing(const Hole& hole);
    Offer exportingTemplate(const Hole& hole);

    ProjectFiles& files_;
    Document& document_;
    BackgroundTask examining_{this};
};

}  // namespace tilewave
