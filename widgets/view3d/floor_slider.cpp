#include "widgets/view3d/floor_slider.h"

#include <QLabel>
#include <QSlider>
#include <QVBoxLayout>

#include "widgets/controls/form.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

FloorSlider::FloorSlider(ToolState& toolState, QWidget* parent)
    : QFrame(parent),
      toolState_(toolState),
      slider_(control<QSlider>(
          "floor", tr("Cut the map off above this floor, and work on it (Page Up and Page Down)"))),
      label_(new QLabel) {
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    slider_->setAccessibleName(tr("Floor"));
    slider_->setPageStep(1);
    slider_->setTickPosition(QSlider::TicksLeft);
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setFixedHeight(100);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    for (QWidget* part : std::array<QWidget*, 3>{new QLabel(tr("Floor")), slider_, label_})
        column->addWidget(part, 0, Qt::AlignHCenter);
    connect(slider_, &QSlider::valueChanged, this, [this](int floor) {
        toolState_.setCut(floor < toolState_.document().settings().size.depth ? std::optional(floor)
                                                                              : std::nullopt);
    });
    connect(&toolState, &ToolState::cutChanged, this, &FloorSlider::showCut);
    connect(&toolState.document(), &Document::settingsChanged, this, &FloorSlider::showCut);
    showCut();
}

void FloorSlider::setForPlan(bool isForPlan) {
    isForPlan_ = isForPlan;
    showCut();
}

void FloorSlider::step(int floors) {
    slider_->setValue(slider_->value() + floors);
}

void FloorSlider::showCut() {
    const QSignalBlocker quiet(slider_);
    const bool showsAll = !isForPlan_ && !toolState_.cut();
    slider_->setMaximum(toolState_.document().settings().size.depth - int(isForPlan_));
    slider_->setValue(showsAll ? slider_->maximum() : toolState_.floor());
    label_->setText(showsAll ? tr("all") : QString::number(toolState_.floor()));
}

}  // namespace tilewave
