// The classroom's sentence on the last choice, while the editor steps through a run. The run is
// recorded when it is first paused, and not before.
#pragma once

#include "core/engine/replay/replay.h"
#include "widgets/controls/sentence_label.h"
#include "widgets/session/solve_controller.h"

namespace tilewave {

class StepCaption : public SentenceLabel {
    Q_OBJECT

public:
    /// The arguments must outlive this.
    StepCaption(const Document& document, const SolveController& solve);

private:
    void showStep();
    void record();

    const Document& document_;
    const SolveController& solve_;
    std::optional<Replay> replay_;
    BackgroundTask recording_{this};
};

}  // namespace tilewave
