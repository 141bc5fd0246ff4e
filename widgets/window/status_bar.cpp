#include "widgets/window/status_bar.h"

#include <bit>

#include <QLabel>
#include <QLocale>

#include "core/text/wording.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/controls/progress_strip.h"
#include "widgets/files/editor_session.h"
#include "widgets/panels/central_view.h"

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

QString describeLevel(const Level& level) {
    std::size_t changed = 0;
    level.changedCells().forEachSet([&](Point, bool) { ++changed; });
    const QString size =
        level.file->isInfinite
            ? StatusBar::tr("infinite")
            : StatusBar::tr("%1 x %2").arg(level.size().width).arg(level.size().height);
    return StatusBar::tr("%1  ·  unsaved cells: %2").arg(size).arg(changed);
}

QString describeCell(const Level& level, Point cell) {
    const Palette palette{level.scene, {level.stackAt(cell)}};
    return labelOf(cell + level.file->origin()) + "  " + labelOf(palette.tiles().front());
}

}  // namespace

StatusBar::StatusBar(EditorSession& session, const CentralView& central, QWidget* parent)
    : QStatusBar(parent),
      session_(session),
      run_(plainLabel("status")),
      notice_(plainLabel("notice")),
      cell_(plainLabel("cell")),
      noticeTimer_(new QTimer(this)) {
    SolveController& solve = session.solve;
    const MapView& view = central.canvas();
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
        if (session_.solve.state() == SolveController::State::Generating)
            solving->start(tr("Generating"));
        else
            solving->stop();
        showRun();
    });
    connect(&solve, &SolveController::boardReplaced, this, &StatusBar::showRun);
    connect(&solve, &SolveController::boardChanged, this, &StatusBar::showRun);
    connect(&session.document, &Document::shownChanged, this, &StatusBar::showRun);
    connect(&session.toolState.edits(), &EditQueue::doubtChanged, this,
            [this] { notify(session_.toolState.edits().doubt().reason); });
    connect(&central, &CentralView::hovered, this, &StatusBar::showCell);
    connect(&session.document, &Document::changed, this, [this] { showCell(hovered_); });
    connect(&central, &CentralView::viewChanged, zoom,
            [zoom, &central] { zoom->setVisible(!central.shows3d()); });
    connect(&view, &MapView::zoomChanged, this, [this, zoom, &view] {
        const double percent = view.zoom() * 100;
        zoom->setText(tr("%1%").arg(locale().toString(percent, 'f', percent < 10 ? 1 : 0)));
    });
    noticeTimer_->setSingleShot(true);
    showRun();
    connect(noticeTimer_, &QTimer::timeout, notice_, &QLabel::clear);
}

void StatusBar::watch(BackgroundTask& task) {
    insertPermanentWidget(2, ProgressStrip::watching(task));
}

void StatusBar::notify(const QString& text) {
    notice_->setText(text);
    noticeTimer_->start(6000);
}

void StatusBar::showRun() {
    const SolveSnapshot& board = session_.solve.board();
    const LandBoard& land = session_.land;
    const QString count = tr("decided %1 / %2").arg(board.decided).arg(board.tiles.values().size());
    if (session_.document.mode() == Mode::Level)
        run_->setText(describeLevel(*session_.document.project().level));
    else if (session_.document.mode() == Mode::Land)
        run_->setText(tr("land %1 / %2").arg(land.landCount()).arg(land.tiles().values().size()));
    else if (session_.solve.state() == SolveController::State::Generating)
        run_->setText(tr("generating…"));
    else
        run_->setText(tr("%1  ·  %2").arg(count, describeRun()));
}

QString StatusBar::describeRun() const {
    const SolveController& solve = session_.solve;
    if (solve.showsMap()) {
        const std::size_t broken = session_.document.shown().brokenRules;
        return broken == 0 ? tr("no seam breaks a rule") : tr("broken seams: %1").arg(broken);
    }
    if (solve.state() != SolveController::State::Ended)
        return solve.state() == SolveController::State::Playing ? tr("playing") : tr("paused");
    switch (solve.outcome()) {
    case Outcome::Impossible: return tr("proved impossible");
    case Outcome::Stuck:
    case Outcome::GaveUp: return tr("gave up");
    case Outcome::Cancelled: return tr("cancelled");
    case Outcome::Solved: break;
    }
    return tr("failed its check");
}

void StatusBar::showCell(std::optional<Point> cell) {
    hovered_ = cell;
    if (!cell || !session_.document.project().boardSize().contains(*cell)) return cell_->clear();
    const Point point = *cell;
    const Project& project = session_.document.project();
    if (project.mode == Mode::Level) return cell_->setText(describeCell(*project.level, point));
    const SolveSnapshot& board = session_.solve.board();
    if (project.mode == Mode::Land || !board.tiles.extent().contains(point))
        return cell_->setText(labelOf(point));
    // The board may be showing a preview.
    const TileId tile = session_.solve.showsMap() ? project.map.at(point) : board.tiles.at(point);
    QString content = tr("open");
    if (tile != TileId::None) {
        content = nameOf(*project.model, tile);
    } else if (!board.options.values().empty()) {
        const Options options = board.options.at(point);
        content =
            tr("%1 options").arg(optionsAreBits(*project.model) ? std::popcount(options) : options);
    }
    if (project.settings.pins.at(point)) content = tr("%1, pinned").arg(content);
    cell_->setText(labelOf(point) + "  " + content);
}

}  // namespace tilewave
