#include "widgets/session/demo_player.h"

#include "core/engine/edit/shapes.h"

namespace tilewave {

DemoPlayer::DemoPlayer(ToolState& toolState, QObject* parent)
    : QObject(parent), toolState_(toolState) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &DemoPlayer::catchUp);
    connect(&toolState.document(), &Document::activeChanged, this, &DemoPlayer::stop);
}

void DemoPlayer::play() {
    Document& document = toolState_.document();
    const Extent size = document.project().size;
    steps_ = demoSteps(size, document.settings().seed);
    played_ = 0;
    gesture_ = History::newGesture();
    document.changeLand(tr("Demo"), [&](Land& land) { land.cells = Region(size); }, gesture_);
    if (refusalToEdit(document.project(), document.active().id)) return;
    revision_ = document.history().revision();
    clock_.start();
    timer_.start(1000 / demoStepsASecond / 2);
    emit playingChanged();
}

void DemoPlayer::stop() {
    if (!isPlaying()) return;
    timer_.stop();
    toolState_.setCursor({});
    emit playingChanged();
}

void DemoPlayer::catchUp() {
    Document& document = toolState_.document();
    // Any edit by the user stops the demonstration.
    if (played_ == steps_.size() || document.history().revision() != revision_) return stop();
    const auto due =
        std::min(steps_.size(), std::size_t(clock_.elapsed() * demoStepsASecond / 1000));
    for (; played_ < due; ++played_) {
        const DemoStep& step = steps_[played_];
        const Figure dab{Figure::Kind::Line, {step.cell}, step.brushSize};
        const Region cells = dab.cellsOn(document.project(), document.active().id);
        document.changeLand(
            tr("Demo"), [&](Land& land) { land.cells = marked(land.cells, cells, !step.erases); },
            gesture_);
        toolState_.setCursor(dab);
    }
    revision_ = document.history().revision();
}

}  // namespace tilewave
