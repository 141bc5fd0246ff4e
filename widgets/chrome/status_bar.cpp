#include "widgets/chrome/status_bar.h"

#include <bit>

#include <QLabel>
#include <QLocale>

#include "core/io/wording.h"
#include "widgets/canvas/map_view.h"
#include "widgets/chrome/progress_strip.h"
#include "widgets/solve/background_task.h"
#include "widgets/solve/solve_controller.h"

namespace tilewave {
namespace {

QLabel* plainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setContentsMargins(6, 0, 6, 0);
    label->setMinimumWidth(1);  // long text must not widen the window
    return label;
}

}  // namespace

StatusBar::StatusBar(const Document& document, SolveController& solve, const MapView& view,
                     QWidget* parent)
    : QStatusBar(parent),
      document_(document),
      solve_(solve),
      run_(plainLabel("status")),
      notice_(plainLabel("notice")),
      cell_(plainLabel("cell")),
      noticeTimer_(new QTimer(this)) {
    setSizeGripEnabled(false);
    // Room for a Cancel button, or the canvas would jump whenever one appeared.
    setMinimumHeight(fontMetrics().height() + 14);
    QLabel* zoom = plainLabel("zoom");
    auto* solving = new ProgressStrip([&solve] { return solve.progress(); });
    addWidget(run_);
    addWidget(notice_, 1);
    addPermanentWidget(solving);
    addPermanentWidget(cell_);
    addPermanentWidget(zoom);

    connect(solving, &ProgressStrip::cancelled, &solve, &SolveController::cancel);
    connect(&solve, &SolveController::stateChanged, this, [this, solving] {
        if (solve_.state() == SolveController::State::Generating)
            solving->start(tr("Generating"));
        else
            solving->stop();
        showRun();
    });
    connect(&solve, &SolveController::boardReplaced, this, &StatusBar::showRun);
    connect(&solve, &SolveController::boardChanged, this, &StatusBar::showRun);
    connect(&view, &MapView::hovered, this, &StatusBar::showCell);
    connect(&view, &MapView::zoomChanged, this, [this, zoom, &view] {
        const double percent = view.zoom() * 100;
        zoom->setText(tr("%1%").arg(locale().toString(percent, 'f', percent < 10 ? 1 : 0)));
    });
    noticeTimer_->setSingleShot(true);
    connect(noticeTimer_, &QTimer::timeout, notice_, &QLabel::clear);
}

void StatusBar::watch(BackgroundTask& task) {
    auto* strip = new ProgressStrip([&task] { return task.progress(); });
    insertPermanentWidget(2, strip);
    connect(&task, &BackgroundTask::started, strip, &ProgressStrip::start);
    connect(&task, &BackgroundTask::stopped, strip, &ProgressStrip::stop);
    connect(strip, &ProgressStrip::cancelled, &task, &BackgroundTask::cancel);
}

void StatusBar::notify(const QString& text) {
    notice_->setText(text);
    noticeTimer_->start(6000);
}

void StatusBar::showRun() {
    const Board& board = solve_.board();
    const QString count = tr("decided %1 / %2").arg(board.decided).arg(board.tiles.values().size());
    run_->setText(solve_.state() == SolveController::State::Generating
                      ? describeRun()
                      : tr("%1  ·  %2").arg(count, describeRun()));
}

QString StatusBar::describeRun() const {
    const std::optional<MapResult>& result = solve_.result();
    if (!result) {
        if (solve_.state() == SolveController::State::Generating) return tr("generating…");
        return solve_.state() == SolveController::State::Playing ? tr("playing") : tr("paused");
    }
    switch (result->outcome) {
    case Outcome::Impossible: return tr("proved impossible");
    case Outcome::GaveUp: return tr("gave up");
    case Outcome::Cancelled: return tr("cancelled");
    case Outcome::Solved: break;
    }
    return result->verdict.legal() ? tr("no seam breaks a rule")
                                   : tr("broken seams: %1").arg(result->verdict.faultCount);
}

void StatusBar::showCell(std::optional<QPoint> cell) {
    const Board& board = solve_.board();
    if (!cell || !board.tiles.extent().contains({cell->x(), cell->y()})) return cell_->clear();
    const Point point{cell->x(), cell->y()};
    const TileId tile = board.tiles.at(point);
    QString content = tr("open");
    if (tile != TileId::None) {
        content = labelOf(document_.model().tiles[index(tile)]);
    } else if (!board.options.values().empty()) {
        const Options options = board.options.at(point);
        content = tr("%1 options")
                      .arg(optionsAreBits(document_.model()) ? std::popcount(options) : options);
    }
    cell_->setText(labelOf(point) + "  " + content);
}

}  // namespace tilewave
