#include "widgets/controls/progress_strip.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "widgets/controls/form.h"
#include "widgets/session/background_task.h"

namespace tilewave {

ProgressStrip::ProgressStrip(const std::function<int()>& progress) : label_(new QLabel) {
    label_->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setFixedSize(140, 12);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(tr("Cancel (Esc)"));
    connect(cancel, &QToolButton::clicked, this, &ProgressStrip::cancelled);

    withoutMargins(boxLayout<QHBoxLayout>(this, {label_, bar, cancel}));

    poll_.setInterval(200);
    connect(&poll_, &QTimer::timeout, this, [this, bar, progress] {
        bar->setValue(progress());
        show();
    });
    hide();
}

ProgressStrip* ProgressStrip::watching(BackgroundTask& task) {
    auto* strip = new ProgressStrip([&task] { return task.progress(); });
    connect(&task, &BackgroundTask::started, strip, &ProgressStrip::start);
    connect(&task, &BackgroundTask::stopped, strip, &ProgressStrip::stop);
    connect(strip, &ProgressStrip::cancelled, &task, &BackgroundTask::cancel);
    return strip;
}

void ProgressStrip::start(const QString& label) {
    label_->setText(fontMetrics().elidedText(label, Qt::ElideMiddle, 240));
    if (!poll_.isActive()) poll_.start();
}

void ProgressStrip::stop() {
    poll_.stop();
    hide();
}

}  // namespace tilewave
