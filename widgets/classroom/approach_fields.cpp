#include "widgets/classroom/approach_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"

namespace tilewave {

QComboBox* remedyBox(const char* name) {
    auto* box = control<QComboBox>(name, ApproachFields::tr("What the solver does at a dead end"),
                                   ApproachFields::tr("Dead ends"));
    box->addItems(remedyTitles());
    return box;
}

ApproachFields::ApproachFields(Stepper& stepper, std::size_t run)
    : QGroupBox(run == 0 ? tr("Run A") : tr("Run B")),
      stepper_(stepper),
      run_(run),
      order_(choiceBox(settingOption("order"))),
      coherence_(control<QDoubleSpinBox>(
          "coherence",
          tr("A tile's weight is multiplied by this for each decided neighbour like it."))),
      remedy_(remedyBox("remedy")),
      neighboursOnly_(control<QCheckBox>(
          "neighboursOnly", tr("A decided cell narrows the cells beside it, and they tell nobody."),
          tr("Direct neighbours only"))) {
    setObjectName(run == 0 ? "approachA" : "approachB");
    coherence_->setRange(minCoherence, maxCoherence);
    coherence_->setDecimals(1);
    coherence_->setSingleStep(0.5);
    coherence_->setKeyboardTracking(false);
    remedy_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* form = new QFormLayout(this);
    addField(*form, tr("Order"), order_);
    addField(*form, tr("Coherence"), coherence_);
    addField(*form, tr("Dead ends"), remedy_);
    form->addRow(neighboursOnly_);

    for (QComboBox* box : {order_, remedy_})
        connect(box, &QComboBox::activated, this, &ApproachFields::apply);
    connect(coherence_, &QDoubleSpinBox::valueChanged, this, &ApproachFields::apply);
    connect(neighboursOnly_, &QCheckBox::clicked, this, &ApproachFields::apply);
    connect(&stepper, &Stepper::lessonChanged, this, &ApproachFields::showApproach);
}

void ApproachFields::showApproach() {
    const std::vector<Approach>& runs = stepper_.lesson().runs;
    setVisible(run_ < runs.size());
    if (run_ >= runs.size()) return;
    const QSignalBlocker quiet(coherence_);
    order_->setCurrentIndex(int(runs[run_].order));
    coherence_->setValue(runs[run_].coherence);
    remedy_->setCurrentIndex(int(runs[run_].method.remedy));
    neighboursOnly_->setChecked(runs[run_].method.reach == Reach::Neighbours);
}

void ApproachFields::apply() {
    stepper_.setApproach(run_, {Order(order_->currentIndex()),
                                coherence_->value(),
                                {Remedy(remedy_->currentIndex()),
                                 neighboursOnly_->isChecked() ? Reach::Neighbours : Reach::Full},
                                stepper_.lesson().runs[run_].choices});
}

}  // namespace tilewave
