#include "widgets/panels/step_caption.h"

#include "core/document/ground.h"
#include "core/explain/lessons/lesson.h"
#include "core/explain/lessons/narration.h"

namespace tilewave {

StepCaption::StepCaption(const Document& document, const SolveController& solve)
    : SentenceLabel("stepSentence"), document_(document), solve_(solve) {
    hide();
    connect(&solve, &SolveController::stateChanged, this, &StepCaption::showStep);
    connect(&solve, &SolveController::boardChanged, this, &StepCaption::showStep);
    connect(&document, &Document::changed, this, [this] {
        recording_.abandon();
        replay_.reset();
    });
}

void StepCaption::showStep() {
    // A run is paused before it is ended, when the last layer with rules goes.
    setVisible(solve_.state() == SolveController::State::Paused &&
               document_.ruledLayer() != LayerId::None);
    if (isHidden()) return;
    const Generator& generator = document_.generator();
    const Extent size = generator.settings.size;
    if (size != sizeForLesson(size, *generator.model))
        return setSentence(
            {tr("Steps are put into words on maps of up to %1 cells each way, or %2 in 3D.")
                 .arg(maxLessonSide)
                 .arg(maxLessonSide3d)});
    if (!replay_) {
        setSentence({});
        return record();
    }
    const std::vector<std::size_t>& choices = replay_->trace().choices;
    const std::size_t made = solve_.choicesWatched();
    replay_->seek(made < choices.size() ? choices[made] : SIZE_MAX);
    setSentence(narrateInFull(*generator.model, *replay_, Stride::Choice), generator.source);
}

void StepCaption::record() {
    if (recording_.isRunning()) return;
    recording_.start(
        {}, [this, project = document_.project(), layer = document_.ruledLayer()](Job& job) {
            const Settings settings = settingsOnGround(project, layer, {{}, project.size}, job);
            return [this, trace = std::make_shared<const Trace>(recordRun(
                              *project.at(layer).generator->model, settings, {}, {}, job))] {
                replay_.emplace(trace);
                showStep();
            };
        });
}

}  // namespace tilewave
