#include "widgets/canvas/stage.h"

#include <QBoxLayout>
#include <QToolBar>

#include "widgets/canvas/map_canvas.h"
#include "widgets/canvas/minimap.h"
#include "widgets/chrome/banner.h"
#include "widgets/chrome/legend.h"
#include "widgets/docks/seed_strip.h"
#include "widgets/files/lost_art.h"
#include "widgets/land/sum_inset.h"
#include "widgets/view3d/floor_slider.h"
#include "widgets/view3d/solid_view.h"
#include "widgets/workspace.h"

namespace tilewave {
namespace {

constexpr int floatMargin = 8;

QVBoxLayout* columnIn(QWidget* widget, const QList<QWidget*>& rows) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* row : rows) column->addWidget(row);
    return column;
}

}  // namespace

Stage::Stage(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      canvas_(new MapCanvas(workspace.bench, workspace.solve, workspace.land)),
      solidView_(new SolidView(workspace.bench, workspace.solve)),
      floors_(new FloorSlider(workspace.bench)),
      flatBanner_(new Banner("flatBanner", this)),
      floats_(new QGridLayout),
      minimap_(new Minimap(*canvas_)),
      sum_(new SumInset(workspace.land)),
      legend_(new Legend(workspace.document)),
      seeds_(new SeedStrip(workspace.document)) {
    auto* strips = new QWidget;
    columnIn(strips, {legend_, seeds_});
    auto* middle = new QWidget;
    auto* layers = new QGridLayout(middle);
    layers->setContentsMargins({});
    layers->addWidget(canvas_, 0, 0);
    layers->addWidget(solidView_, 0, 0);
    layers->addLayout(floats_, 0, 0);
    solidView_->hide();
    columnIn(this, {createRecoveryBanner(), createArtBanner(), flatBanner_, middle, strips})
        ->setStretchFactor(middle, 1);
    floats_->setContentsMargins(floatMargin, floatMargin, floatMargin, floatMargin);
    floats_->setRowStretch(1, 1);
    floats_->addWidget(minimap_, 1, 0, Qt::AlignRight | Qt::AlignTop);
    floats_->addWidget(floors_, 1, 0, 2, 1, Qt::AlignLeft | Qt::AlignBottom);
    floatNotice();
    floatSum();

    const auto showMode = [this, strips] {
        strips->setVisible(workspace_.document.mode() == Mode::Terrain);
        sum_->setVisible(workspace_.document.mode() == Mode::Land);
    };
    connect(&workspace.document, &Document::modeChanged, this, showMode);
    showMode();
    connect(&workspace.document, &Document::changed, this, &Stage::chooseView);
    connect(solidView_, &SolidView::failed, this, &Stage::chooseView, Qt::QueuedConnection);
    chooseView();
    followPointer();
}

bool Stage::showsSolid() const {
    return !solidView_->isHidden();
}

void Stage::setPlanWanted(bool isWanted) {
    isPlanWanted_ = isWanted;
    chooseView();
}

void Stage::chooseView() {
    const bool isSolid = workspace_.document.project().isSolid();
    const bool lacksGl = isSolid && !solidView_->isAvailable();
    const bool isFlat = !isSolid || lacksGl || isPlanWanted_;
    // Once dismissed, it stays away until the next 3D map.
    if (std::exchange(lacksGl_, lacksGl) != lacksGl)
        flatBanner_->showNotice({lacksGl
                                     ? tr("OpenGL 3.3 is not available, so the map is shown from "
                                          "above, a floor at a time. Exports are not affected.")
                                     : QString()});
    floors_->setForPlan(isFlat);
    floors_->setVisible(isSolid && workspace_.document.settings().size.depth > 1);
    setFocusProxy(isFlat ? static_cast<QWidget*>(canvas_) : solidView_);
    if (isFlat != showsSolid()) return;
    focusProxy()->show();
    setFocus();
    (isFlat ? static_cast<QWidget*>(solidView_) : canvas_)->hide();
    minimap_->followView();
    emit viewChanged();
}

void Stage::followPointer() {
    connect(solidView_, &SolidView::hovered, this, &Stage::hovered);
    connect(canvas_, &MapView::hovered, this, [this](std::optional<QPoint> cell) {
        emit hovered(cell ? std::optional(Point{cell->x(), cell->y(), workspace_.bench.floor()})
                          : std::nullopt);
    });
}

QWidget& Stage::legend() const {
    return *legend_;
}

void Stage::offerOnSelection(const QList<QAction*>& actions) {
    auto* bar = new QToolBar;
    bar->setObjectName("selectionBar");
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setAutoFillBackground(true);
    bar->addActions(actions);
    floats_->addWidget(bar, 2, 0, Qt::AlignHCenter | Qt::AlignBottom);
    bar->hide();
    connect(&workspace_.bench, &Workbench::selectionChanged, bar,
            [this, bar] { bar->setVisible(workspace_.bench.selection().hasCells()); });
}

QWidget* Stage::createRecoveryBanner() {
    auto* banner = new Banner("recoveryBanner", this);
    const auto show = [this, banner] { banner->showNotice(workspace_.recovery.offer()); };
    connect(&workspace_.recovery, &Recovery::offerChanged, banner, show);
    show();
    return banner;
}

QWidget* Stage::createArtBanner() {
    auto* banner = new Banner("artBanner", this);
    // Once dismissed, it stays away until there is something else to say.
    connect(&workspace_.document, &Document::changed, banner,
            [this, banner, said = QString()]() mutable {
                const Notice notice = noticeOfLostArt(workspace_.files);
                if (std::exchange(said, notice.text) != notice.text) banner->showNotice(notice);
            });
    return banner;
}

void Stage::floatNotice() {
    auto* banner = new Banner("banner");
    floats_->addWidget(banner, 0, 0);
    Document& document = workspace_.document;
    connect(&document, &Document::noticeChanged, banner,
            [banner, &document] { banner->showNotice(document.notice()); });
    connect(banner, &Banner::dismissed, &document, [&document] { document.tell({}); });
}

void Stage::floatSum() {
    floats_->addWidget(sum_, 2, 0, Qt::AlignLeft | Qt::AlignBottom);
    connect(&workspace_.bench, &Workbench::cursorChanged, this, &Stage::followCursor);
}

void Stage::followCursor() {
    const std::optional<Point> cell = workspace_.bench.cursorCell();
    if (!cell || workspace_.document.mode() != Mode::Land) return;
    sum_->setCell(*cell);
    // The inset gets out of the brush's way.
    const QPoint brush = canvas_->positionOf({cell->x + 0.5, cell->y + 0.5}).toPoint();
    if (sum_->geometry().adjusted(-30, -30, 30, 30).contains(brush))
        floats_->setAlignment(
            sum_,
            Qt::AlignBottom | (brush.x() < canvas_->width() / 2 ? Qt::AlignRight : Qt::AlignLeft));
}

}  // namespace tilewave
