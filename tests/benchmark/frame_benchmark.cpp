#include <cstdio>

#include <QEvent>
#include <QEventLoop>

#include "tests/benchmark/benchmark.h"
#include "tests/editor_support/editor.h"

namespace tilewave::test {
namespace {

/// Counts the canvas's frames, and times the GUI thread's work for each: the controller's tick,
/// which patches the pages, and the painting that follows.
class FrameMeter : public QObject {
public:
    explicit FrameMeter(const Editor& editor)
        : window_(&editor.window()), viewport_(editor.canvas().viewport()) {
        window_->installEventFilter(this);
        viewport_->installEventFilter(this);
        for (QTimer* timer : window_->findChildren<QTimer*>()) timer->installEventFilter(this);
    }

    const std::vector<double>& frames() const { return frames_; }

private:
    bool eventFilter(QObject* target, QEvent* event) override {
        painted_ = painted_ || (target == viewport_ && event->type() == QEvent::Paint);
        if (event->type() != QEvent::UpdateRequest && event->type() != QEvent::Timer) return false;
        spent_ += millisecondsOf([&] { target->event(event); });
        if (std::exchange(painted_, false)) frames_.push_back(std::exchange(spent_, 0));
        return true;
    }

    QWidget* window_;
    QWidget* viewport_;
    bool painted_ = false;
    double spent_ = 0;
    std::vector<double> frames_;
};

void reportFrames(int speed, int zoomSteps) {
    constexpr int seconds = 3;
    const Editor editor;
    editor.type("width", "256");
    editor.type("height", "256");
    editor.settle();
    for (int i = 0; i < zoomSteps; ++i) editor.canvas().zoomIn();
    editor.solve().setSpeed(speed);
    editor.solve().play();
    // Zoomed in, the solver is mostly at work out of sight, so every frame is made a whole one.
    QObject::connect(&editor.solve(), &SolveController::boardChanged, editor.canvas().viewport(),
                     qOverload<>(&QWidget::update));

    const FrameMeter meter(editor);
    QEventLoop loop;
    QTimer::singleShot(seconds * 1000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    std::printf("%9d %11.1f %9.1f %10.2f %8.2f\n", speed, editor.canvas().cellPixels(),
                double(meter.frames().size()) / seconds, quantile(meter.frames(), 0.5),
                quantile(meter.frames(), 0.99));
}

}  // namespace

void benchmarkFrames() {
    std::printf(
        "\nPlaying a 256 x 256 island in a 1280 x 720 window\n"
        "choices/s  px a cell  frames/s  median ms  99th ms\n");
    for (const int speed : {SolveController::defaultSpeed, 10000})
        for (const int zoomSteps : {0, 5}) reportFrames(speed, zoomSteps);
}

}  // namespace tilewave::test
