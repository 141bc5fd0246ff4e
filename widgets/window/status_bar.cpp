#include "widgets/window/status_bar.h"

#include <bit>

#include <QLabel>
#include <QLocale>

#include "core/document/tiled_link.h"
#include "core/text/wording.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/controls/progress_strip.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/files/editor_session.h"
#include "widgets/panels/central_view.h"
#include "widgets/window/likeness_label.h"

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

QString describeSize(const Project& project) {
    return project.tiled && project.tiled->file->isInfinite ? StatusBar::tr("infinite")
                                                            : labelOf(project.size);
}

QString describeSeams(std::size_t broken) {
    return broken == 0 ? StatusBar::tr("no seam breaks a rule")
                       : StatusBar::tr("broken seams: %1").arg(broken);
}

/// The tileset and the id of a layer's tile, as Tiled counts it.
QString describeGid(const Project& project, Gid gid) {
    const auto [entry, id] = project.tiled->scene.tilesets.find(gid);
    return entry != nullptr ? entry->set->name() + u' ' + QString::number(id) : QString();
}

}  // namespace

StatusBar::StatusBar(EditorSession& session, const CentralView& central)
    : session_(session),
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
    addWidget(new LikenessLabel(session.document));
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
    connect(&session.toolState.edits(), &EditQueue::doubtChanged, this, [this] {
        notify(withCaptions(session_.toolState.edits().doubt().reason, session_.document.source()));
    });
    connect(&central.canvas(), &MapCanvas::seamsChecked, this, [this, &central] {
        brokenSeams_ = central.canvas().brokenSeams();
        showRun();
    });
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
    insertPermanentWidget(3, ProgressStrip::watching(task));
}

void StatusBar::notify(const QString& text) {
    notice_->setText(text);
    noticeTimer_->start(6000);
}

void StatusBar::showRun() {
    const SolveSnapshot& board = session_.solve.board();
    const LandBoard& land = session_.land;
    const QString count = tr("decided %1 / %2").arg(board.decided).arg(board.tiles.values().size());
    const Document& document = session_.document;
    const bool isRunning = session_.solve.state() != SolveController::State::Ended;
    if (document.isOnLand())
        run_->setText(tr("land %1 / %2").arg(land.landCount()).arg(land.tiles().values().size()));
    else if (!document.hasRules() || (!isRunning && document.generator().isDrawn()))
        run_->setText(brokenSeams_
                          ? tr("%1  ·  %2")
                                .arg(describeSize(document.project()), describeSeams(*brokenSeams_))
                          : describeSize(document.project()));
    else if (session_.solve.state() == SolveController::State::Generating)
        run_->setText(tr("generating…"));
    else
        run_->setText(tr("%1  ·  %2").arg(count, describeRun()));
}

QString StatusBar::describeRun() const {
    const SolveController& solve = session_.solve;
    if (solve.showsMap()) {
        return describeSeams(session_.document.shownGenerator().brokenRules);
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
    const Document& document = session_.document;
    const Project& project = document.project();
    if (!cell || !project.size.contains(*cell)) return cell_->clear();
    QString content = document.active().gids && !session_.solve.isWatching()
                          ? describeGid(project, document.active().gids->at(*cell))
                          : describeBoard(*cell);
    if (document.hasRules() && document.settings().pins.at(*cell))
        content = tr("%1, pinned").arg(content);
    cell_->setText((labelOf(*cell + project.world().value_or(project.tiled ? project.tiled->origin()
                                                                           : Point())) +
                    "  " + content)
                       .trimmed());
}

QString StatusBar::describeBoard(Point cell) const {
    const Document& document = session_.document;
    const SolveSnapshot& board = session_.solve.board();
    if (!document.hasRules() || !board.tiles.extent().contains(cell)) return {};
    // The board may be showing a preview.
    const TileId tile =
        session_.solve.showsMap() ? document.generator().map.at(cell) : board.tiles.at(cell);
    if (tile != TileId::None) return captionOf(document.source(), tile);
    if (board.options.values().empty()) return tr("open");
    const Options options = board.options.at(cell);
    return tr("%1 options")
        .arg(optionsAreBits(document.model()) ? std::popcount(options) : options);
}

}  // namespace tilewave
