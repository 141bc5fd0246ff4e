#include "widgets/panels/central_view.h"

#include <QBoxLayout>
#include <QTimer>
#include <QToolBar>

#include "widgets/canvas/edge_handle.h"
#include "widgets/canvas/map_canvas.h"
#include "widgets/canvas/minimap.h"
#include "widgets/canvas/sum_inset.h"
#include "widgets/controls/banner.h"
#include "widgets/controls/form.h"
#include "widgets/files/editor_session.h"
#include "widgets/files/lost_art.h"
#include "widgets/panels/legend.h"
#include "widgets/panels/map_tabs.h"
#include "widgets/panels/seed_strip.h"
#include "widgets/panels/step_caption.h"
#include "widgets/view3d/floor_slider.h"
#include "widgets/view3d/view_3d.h"

namespace tilewave {
namespace {

constexpr int floatMargin = 8;

QVBoxLayout* columnIn(QWidget* widget, const QList<QWidget*>& rows) {
    auto* column = withoutMargins(boxLayout<QVBoxLayout>(widget, rows));
    column->setSpacing(0);
    return column;
}

}  // namespace

CentralView::CentralView(EditorSession& session)
    : session_(session),
      canvas_(new MapCanvas(session.toolState, session.solve, session.land)),
      view3d_(new View3d(session.toolState, session.solve)),
      floors_(new FloorSlider(session.toolState)),
      flatBanner_(new Banner("flatBanner", this)),
      floats_(new QGridLayout),
      minimap_(new Minimap(*canvas_)),
      sum_(new SumInset(session.land)),
      legend_(new Legend(session.document)),
      seeds_(new SeedStrip(session.document)) {
    auto* strips = new QWidget;
    // The caption covers the seeds, so that the canvas keeps its size.
    auto* caption = new StepCaption(session.document, session.solve);
    caption->setAutoFillBackground(true);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* lowest = new QGridLayout;
    columnIn(strips, {legend_})->addLayout(lowest);
    lowest->addWidget(seeds_, 0, 0);
    lowest->addWidget(caption, 0, 0);
    auto* middle = new QWidget;
    auto* layers = withoutMargins(new QGridLayout(middle));
    layers->addWidget(canvas_, 0, 0);
    layers->addWidget(view3d_, 0, 0);
    layers->addLayout(floats_, 0, 0);
    view3d_->hide();
    for (const Direction side : squareSides)
        new EdgeHandle(side, *canvas_, session.toolState.edits());
    columnIn(this, {new MapTabs(session.files), createRecoveryBanner(), createArtBanner(),
                    flatBanner_, middle, strips})
        ->setStretchFactor(middle, 1);
    floats_->setContentsMargins(floatMargin, floatMargin, floatMargin, floatMargin);
    floats_->setRowStretch(1, 1);
    floats_->addWidget(minimap_, 1, 0, Qt::AlignRight | Qt::AlignTop);
    floats_->addWidget(floors_, 1, 0, 2, 1, Qt::AlignLeft | Qt::AlignBottom);
    floatNotice();
    floatSum();

    connectAndCall(&session.document, &Document::changed, this, [this, strips] {
        const Document& document = session_.document;
        // Their room is kept while any layer needs them, so that the canvas does not move.
        QSizePolicy policy = strips->sizePolicy();
        policy.setRetainSizeWhenHidden(std::ranges::any_of(
            document.project().layers, [](const Layer& layer) { return layer.isGenerated(); }));
        strips->setSizePolicy(policy);
        strips->setVisible((document.active().isGenerated() ||
                            (document.active().placer && policy.retainSizeWhenHidden())) &&
                           !document.generator().isDrawn());
        sum_->setVisible(document.isOnLand());
    });
    connect(&session.document, &Document::changed, this, &CentralView::chooseView);
    connect(view3d_, &View3d::failed, this, &CentralView::chooseView, Qt::QueuedConnection);
    chooseView();
    followPointer();
    rememberViewpoints();
    followThroughWorld();
}

void CentralView::rememberViewpoints() {
    const OpenMaps& maps = session_.files.maps();
    connect(&maps, &OpenMaps::aboutToSwitch, this,
            [this, &maps] { viewpoints_[maps.idOf(maps.current())] = canvas_->viewpoint(); });
    connect(&maps, &OpenMaps::changed, this,
            [this, &maps] { canvas_->setViewpoint(viewpoints_[maps.idOf(maps.current())]); });
}

void CentralView::followThroughWorld() {
    // The view is asked once it has come to rest between two events, since a zoom scrolls it twice.
    auto* settling = new QTimer(this);
    settling->setSingleShot(true);
    settling->callOnTimeout(this, [this] {
        if (!session_.document.project().world()) return;
        if (shows3d()) return session_.world.centreOn(view3d_->cellInFocus());
        if (const MapView::Viewpoint viewpoint = canvas_->viewpoint())
            session_.world.centreOn(canvas_->cellLayout().cellAt(viewpoint->second));
    });
    connect(canvas_, &MapView::panned, settling, qOverload<>(&QTimer::start));
    connect(view3d_, &OrbitView::panned, settling, qOverload<>(&QTimer::start));
    connect(&session_.world, &WorldFollower::moved, this, [this, settling](Point shift) {
        canvas_->shiftView(shift);
        if (shows3d()) view3d_->shiftView(shift);
        settling->start();
    });
}

bool CentralView::shows3d() const {
    return !view3d_->isHidden();
}

void CentralView::setPlanWanted(bool isWanted) {
    isPlanWanted_ = isWanted;
    chooseView();
}

void CentralView::chooseView() {
    const bool is3d = session_.document.project().is3d();
    const bool lacksGl = is3d && !view3d_->isAvailable();
    const bool isFlat = !is3d || lacksGl || isPlanWanted_;
    // A dismissed banner stays hidden until the next 3D map.
    if (std::exchange(lacksGl_, lacksGl) != lacksGl)
        flatBanner_->showNotice({lacksGl
                                     ? tr("OpenGL 3.3 is not available, so the map is shown from "
                                          "above, a floor at a time. Exports are not affected.")
                                     : QString()});
    floors_->setForPlan(isFlat);
    floors_->setVisible(is3d && session_.document.settings().size.depth > 1);
    setFocusProxy(isFlat ? static_cast<QWidget*>(canvas_) : view3d_);
    if (isFlat != shows3d()) return;
    focusProxy()->show();
    setFocus();
    (isFlat ? static_cast<QWidget*>(view3d_) : canvas_)->hide();
    minimap_->followView();
    emit viewChanged();
}

void CentralView::followPointer() {
    connect(view3d_, &View3d::hovered, this, &CentralView::hovered);
    connect(canvas_, &MapView::hovered, this, [this](std::optional<QPoint> cell) {
        emit hovered(cell ? std::optional(Point{cell->x(), cell->y(), session_.toolState.floor()})
                          : std::nullopt);
    });
}

QWidget& CentralView::legend() const {
    return *legend_;
}

void CentralView::offerOnSelection(const QList<QAction*>& actions) {
    auto* bar = new QToolBar;
    bar->setObjectName("selectionBar");
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setAutoFillBackground(true);
    bar->addActions(actions);
    floats_->addWidget(bar, 2, 0, Qt::AlignHCenter | Qt::AlignBottom);
    bar->hide();
    connect(&session_.toolState, &ToolState::selectionChanged, bar,
            [this, bar] { bar->setVisible(session_.toolState.selection().hasCells()); });
}

QWidget* CentralView::createRecoveryBanner() {
    auto* banner = new Banner("recoveryBanner", this);
    connectAndCall(&session_.recovery, &Recovery::offerChanged, banner,
                   [this, banner] { banner->showNotice(session_.recovery.offer()); });
    return banner;
}

QWidget* CentralView::createArtBanner() {
    auto* banner = new Banner("artBanner", this);
    // A dismissed banner stays hidden until its text changes.
    connect(&session_.document, &Document::changed, banner,
            [this, banner, said = QString()]() mutable {
                const Notice notice = noticeOfLostArt(session_.files);
                if (std::exchange(said, notice.text) != notice.text) banner->showNotice(notice);
            });
    return banner;
}

void CentralView::floatNotice() {
    auto* banner = new Banner("banner");
    floats_->addWidget(banner, 0, 0);
    Document& document = session_.document;
    connect(&document, &Document::noticeChanged, banner,
            [banner, &document] { banner->showNotice(document.notice(), &document.source()); });
    connect(banner, &Banner::dismissed, &document, [&document] { document.tell({}); });
}

void CentralView::floatSum() {
    floats_->addWidget(sum_, 2, 0, Qt::AlignLeft | Qt::AlignBottom);
    connect(&session_.toolState, &ToolState::cursorChanged, this, &CentralView::followCursor);
}

void CentralView::followCursor() {
    const std::optional<Point> cell = session_.toolState.cursorCell();
    if (!cell || !session_.document.isOnLand()) return;
    sum_->setCell(*cell);
    // The inset gets out of the brush's way.
    const QPoint brush = canvas_->positionOf(canvas_->cellLayout().centreOf(*cell)).toPoint();
    if (sum_->geometry().adjusted(-30, -30, 30, 30).contains(brush))
        floats_->setAlignment(
            sum_,
            Qt::AlignBottom | (brush.x() < canvas_->width() / 2 ? Qt::AlignRight : Qt::AlignLeft));
}

}  // namespace tilewave
