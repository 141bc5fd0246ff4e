#include "widgets/view3d/floor_slider.h"

#include <QLabel>
#include <QSlider>
#include <QVBoxLayout>

#include "widgets/docks/form.h"
#include "widgets/edit/workbench.h"

namespace tilewave {

FloorSlider::FloorSlider(Workbench& bench, QWidget* parent)
    : QFrame(parent),
      bench_(bench),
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
        bench_.setCut(floor < bench_.document().settings().size.depth ? std::optional(floor)
                                                                      : std::nullopt);
    });
    connect(&bench, &Workbench::cutChanged, this, &FloorSlider::showCut);
    connect(&bench.document(), &Document::settingsChanged, this, &FloorSlider::showCut);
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
    const bool showsAll = !isForPlan_ && !bench_.cut();
    slider_->setMaximum(bench_.document().settings().size.depth - int(isForPlan_));
    slider_->setValue(showsAll ? slider_->maximum() : bench_.floor());
    label_->setText(showsAll ? tr("all") : QString::number(bench_.floor()));
}

}  // namespace tilewave
