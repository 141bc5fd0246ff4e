#include "widgets/classroom/run_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include "core/explain/lessons/narration.h"
#include "widgets/classroom/approach_fields.h"
#include "widgets/classroom/timeline.h"
#include "widgets/classroom/wave_board.h"
#include "widgets/controls/form.h"
#include "widgets/controls/sentence_label.h"

namespace tilewave {

RunPane::RunPane(Stepper& stepper, std::size_t run)
    : stepper_(stepper),
      run_(run),
      caption_(wrappedLabel()),
      sentence_(new SentenceLabel("sentence")),
      remedy_(remedyBox("deadEndRemedy")) {
    setObjectName(run == 0 ? "runA" : "runB");
    caption_->setAlignment(Qt::AlignCenter);
    remedy_->setFocusPolicy(Qt::TabFocus);
    remedy_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    remedyRow_ = rowOf({new QLabel, remedy_});

    auto* layout = withoutMargins(new QVBoxLayout(this));
    auto* top = new QGridLayout;
    top->addWidget(caption_, 0, 0);
    top->addWidget(remedyRow_, 0, 0);
    // The remedy takes the caption's place at a dead end, and the board stays still.
    for (QWidget* either : {static_cast<QWidget*>(caption_), remedyRow_}) {
        QSizePolicy policy = either->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        either->setSizePolicy(policy);
    }
    layout->addLayout(top);
    layout->addWidget(new WaveBoard(stepper, run), 1);
    layout->addWidget(sentence_);
    layout->addWidget(new Timeline(stepper, run));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(remedy_, &QComboBox::activated, this, [this](int remedy) {
        Approach approach = stepper_.lesson().runs[run_];
        approach.method.remedy = Remedy(remedy);
        stepper_.setApproach(run_, approach);
    });
    connect(&stepper, &Stepper::moved, this, &RunPane::showRun);
}

void RunPane::showRun() {
    setVisible(run_ < stepper_.runs().size());
    if (run_ >= stepper_.runs().size()) return;
    const Stepper::Run& run = stepper_.runs()[run_];
    const Event* moment = run.replay.moment();
    const bool isStuck =
        moment != nullptr && (moment->kind == Event::Kind::DeadEnd ||
                              (run.replay.isAtEnd() && run.trace->outcome == Outcome::Stuck &&
                               run.approach.method.remedy == Remedy::Stop));
    remedy_->setCurrentIndex(int(run.approach.method.remedy));
    remedyRow_->findChild<QLabel*>()->setText(stepper_.runs().size() == 1 ? tr("What now?")
                                              : run_ == 0                 ? tr("A: what now?")
                                                                          : tr("B: what now?"));
    remedyRow_->setVisible(isStuck);
    caption_->setVisible(!isStuck);
    std::vector<Approach> approaches;
    std::ranges::transform(stepper_.runs(), std::back_inserter(approaches),
                           &Stepper::Run::approach);
    caption_->setText(captionOfRun(approaches, run_, run.generator.settings.seed));
    sentence_->setSentence(
        narrateInFull(*run.generator.model, run.replay, stepper_.lesson().stride),
        run.generator.source);
}

}  // namespace tilewave
