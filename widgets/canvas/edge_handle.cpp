#include "widgets/canvas/edge_handle.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>

#include "core/text/wording.h"
#include "widgets/canvas/map_view.h"
#include "widgets/session/edit_queue.h"
#include "widgets/session/extension.h"

namespace tilewave {
namespace {

constexpr int handleDepth = 11;

}  // namespace

EdgeHandle::EdgeHandle(Direction side, MapView& view, EditQueue& edits)
    : QWidget(&view), side_(side), view_(view), edits_(edits), band_(new QLabel(&view)) {
    setObjectName("edge-" + nameOf(side));
    setToolTip(tr("Drag outwards to extend the map"));
    setCursor(axisOf(side) == 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor);
    setAttribute(Qt::WA_Hover);
    band_->setAlignment(Qt::AlignCenter);
    band_->setStyleSheet(
        "background: rgba(20, 26, 36, 110); border: 2px solid #ffd54a; color: white; font-weight: "
        "bold");
    band_->hide();

    // A fitted map leaves no room to drag into, so the view makes some while the pointer is past
    // it, until there is room to double the map.
    zooming_.setInterval(450);
    connect(&zooming_, &QTimer::timeout, this, [this] {
        const bool isPastView =
            pointer_ && !view_.rect().adjusted(4, 4, -4, -4).contains(*pointer_);
        if (isPastView && cells_ < edits_.document().project().size[axisOf(side_)]) view_.zoomOut();
    });
    connect(&view, &MapView::zoomChanged, this, &EdgeHandle::follow);
    connect(&view, &MapView::panned, this, &EdgeHandle::follow);
    connect(&edits.document(), &Document::changed, this, &EdgeHandle::follow);
    follow();
}

QRect EdgeHandle::pixelsOf(const QRect& cells) const {
    const QRectF bounds = view_.cellLayout().boundsOf(cells);
    const QRectF all(view_.positionOf(bounds.topLeft()), view_.positionOf(bounds.bottomRight()));
    return (all & QRectF(view_.rect().adjusted(-2 * handleDepth, -2 * handleDepth, 2 * handleDepth,
                                               2 * handleDepth)))
        .toRect();
}

void EdgeHandle::follow() {
    const Document& document = edits_.document();
    const Project& project = document.project();
    const QRect map = pixelsOf({0, 0, project.size.width, project.size.height});
    const Point step = stepTowards(side_);
    const QRect beside = map.translated(step.x * map.width(), step.y * map.height());
    setGeometry(beside & map.adjusted(-handleDepth, -handleDepth, handleDepth, handleDepth));
    // An isometric map's edges run at a slant, so it is extended from the dialog.
    setVisible(document.hasRules() && project.topology().kind != GridKind::Isometric &&
               document.generator().hasMap() &&
               !(project.tiled && project.tiled->file->isInfinite));
    if (pointer_) showDrag();
}

void EdgeHandle::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const bool isLit = underMouse() || pointer_;
    painter.setBrush(palette().color(isLit ? QPalette::Highlight : QPalette::PlaceholderText));
    QRectF grip(0, 0, 4, isLit ? std::max(width(), height()) : 44);
    if (axisOf(side_) == 1) grip = grip.transposed();
    grip.moveCenter(QRectF(rect()).center());
    painter.drawRoundedRect(grip, 2, 2);
}

void EdgeHandle::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    pointer_ = mapToParent(event->pos());
    cells_ = 0;
    zooming_.start();
    setFocus();
}

/// Esc drops the drag.
bool EdgeHandle::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !pointer_ ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    endDrag();
    event->accept();
    return true;
}

void EdgeHandle::endDrag() {
    pointer_.reset();
    zooming_.stop();
    band_->hide();
    view_.setFocus();
}

void EdgeHandle::mouseMoveEvent(QMouseEvent* event) {
    if (!pointer_) return;
    pointer_ = mapToParent(event->pos());
    showDrag();
}

void EdgeHandle::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pointer_) return;
    endDrag();
    if (cells_ > 0) submitExtension(edits_, margins());
}

void EdgeHandle::showDrag() {
    const Extent size = edits_.document().project().size;
    const QPointF at = view_.sceneAt(*pointer_);
    const double along = axisOf(side_) == 0 ? at.x() / view_.cellLayout().pitch().width()
                                            : at.y() / view_.cellLayout().pitch().height();
    cells_ = qRound(
        std::clamp<double>(isForward(side_) ? along - size[axisOf(side_)] : -along, 0, maxSide));

    const Margins more = margins();
    const QRect map(0, 0, size.width, size.height);
    const QRect whole = map.adjusted(-more.west, -more.north, more.east, more.south);
    band_->setGeometry(pixelsOf(QRegion(whole).subtracted(map).boundingRect()) & view_.rect());
    band_->setText(tr("+%1\n%2 × %3").arg(cells_).arg(whole.width()).arg(whole.height()));
    band_->setVisible(cells_ > 0);
}

Margins EdgeHandle::margins() const {
    const auto on = [this](Direction side) { return side == side_ ? cells_ : 0; };
    return {on(Direction::North), on(Direction::East), on(Direction::South), on(Direction::West)};
}

}  // namespace tilewave
