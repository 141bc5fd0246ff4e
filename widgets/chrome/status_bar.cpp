#include "widgets/chrome/status_bar.h"

#include <bit>

#include <QLabel>
#include <QLocale>

#include "core/io/wording.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/canvas/stage.h"
#include "widgets/chrome/progress_strip.h"
#include "widgets/workspace.h"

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

StatusBar::StatusBar(Workspace& workspace, const Stage& stage, QWidget* parent)
    : QStatusBar(parent),
      workspace_(workspace),
      run_(plainLabel("status")),
      notice_(plainLabel("notice")),
      cell_(plainLabel("cell")),
      noticeTimer_(new QTimer(this)) {
    SolveController& solve = workspace.solve;
    const MapView& view = stage.canvas();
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
        if (workspace_.solve.state() == SolveController::State::Generating)
            solving->start(tr("Generating"));
        else
            solving->stop();
        showRun();
    });
    connect(&solve, &SolveController::boardReplaced, this, &StatusBar::showRun);
    connect(&solve, &SolveController::boardChanged, this, &StatusBar::showRun);
    connect(&workspace.document, &Document::shownChanged, this, &StatusBar::showRun);
    connect(&workspace.bench.edits(), &EditQueue::doubtChanged, this,
            [this] { notify(workspace_.bench.edits().doubt().reason); });
    connect(&stage, &Stage::hovered, this, &StatusBar::showCell);
    connect(&workspace.document, &Document::changed, this, [this] { showCell(hovered_); });
    connect(&stage, &Stage::viewChanged, zoom,
            [zoom, &stage] { zoom->setVisible(!stage.showsSolid()); });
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
    const Board& board = workspace_.solve.board();
    const LandBoard& land = workspace_.land;
    const QString count = tr("decided %1 / %2").arg(board.decided).arg(board.tiles.values().size());
    if (workspace_.document.mode() == Mode::Level)
        run_->setText(describeLevel(*workspace_.document.project().level));
    else if (workspace_.document.mode() == Mode::Land)
        run_->setText(tr("land %1 / %2").arg(land.landCount()).arg(land.tiles().values().size()));
    else if (workspace_.solve.state() == SolveController::State::Generating)
        run_->setText(tr("generating…"));
    else
        run_->setText(tr("%1  ·  %2").arg(count, describeRun()));
}

QString StatusBar::describeRun() const {
    const SolveController& solve = workspace_.solve;
    if (solve.showsMap()) {
        const std::size_t broken = workspace_.document.shown().brokenRules;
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
    if (!cell || !workspace_.document.project().boardSize().contains(*cell)) return cell_->clear();
    const Point point = *cell;
    const Project& project = workspace_.document.project();
    if (project.mode == Mode::Level) return cell_->setText(describeCell(*project.level, point));
    const Board& board = workspace_.solve.board();
    if (project.mode == Mode::Land || !board.tiles.extent().contains(point))
        return cell_->setText(labelOf(point));
    // The board may be showing a preview.
    const TileId tile = workspace_.solve.showsMap() ? project.map.at(point) : board.tiles.at(point);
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
