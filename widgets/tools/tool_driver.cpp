#include "widgets/tools/tool_driver.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include "core/engine/rules/orientation.h"
#include "widgets/canvas/map_view.h"
#include "widgets/tools/tools.h"
#include "widgets/view3d/view_3d.h"

namespace tilewave {

ToolDriver::ToolDriver(ToolState& toolState, MapView& view, QObject* parent)
    : QObject(parent), toolState_(toolState), view_(view) {
    const auto onFloor = [this](QPoint cell) {
        return Point{cell.x(), cell.y(), toolState_.floor()};
    };
    connect(&view, &MapView::hovered, this, [=, this](std::optional<QPoint> cell) {
        moveTo(cell ? std::optional(onFloor(*cell)) : std::nullopt,
               view_.cellLayout().nearestSide(view_.pointer()));
    });
    connect(&view, &MapView::pressed, this,
            [=, this](QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
                press(onFloor(cell), button, modifiers);
            });
    connect(&view, &MapView::dragged, this, [=, this](QPoint cell) { drag(onFloor(cell)); });
    view.installEventFilter(this);
    connect(&view, &MapView::released, this, &ToolDriver::release);
    connect(&toolState, &ToolState::cutChanged, this, [this] {
        dropDrag();
        moveTo({}, {});
    });
    connect(&toolState, &ToolState::brushChanged, this, &ToolDriver::hover);
    connect(&toolState.document(), &Document::activeChanged, this, [this] {
        if (!isInTool_) cancel();
    });
}

void ToolDriver::follow(View3d& view3d) {
    view3d_ = &view3d;
    connect(&view3d, &View3d::hovered, this, &ToolDriver::moveTo);
    connect(&view3d, &View3d::pressed, this, &ToolDriver::press);
    connect(&view3d, &View3d::dragged, this, &ToolDriver::drag);
    connect(&view3d, &View3d::released, this, &ToolDriver::release);
}

void ToolDriver::hold(std::shared_ptr<Tool> tool) {
    dropDrag();
    if (held_) held_->forget();
    held_ = std::move(tool);
    lend({});
}

void ToolDriver::lend(std::shared_ptr<Tool> tool) {
    dropDrag();
    lent_ = std::move(tool);
    view_.setPointing(this->tool() != nullptr);
    if (view3d_ != nullptr) view3d_->setPointing(this->tool() != nullptr);
    toolState_.edits().dropPreview();
    hover();
}

void ToolDriver::turn(int variant) {
    const Topology grid = toolState_.document().project().topology();
    // A hexagon turns by sixths.
    if (grid.kind == GridKind::Hex)
        variant = isMirrored(variant) ? reflectionAlong(turnsOf(variant) / 2, grid.shape())
                  : variant == 1      ? 1
                                      : 5;
    if (tool() == nullptr || !tool()->turn(variant)) toolState_.turnBrush(variant);
    hover();
}

void ToolDriver::dropDrag() {
    if (const auto dropped = std::exchange(drag_, {})) tool()->abandon(*dropped);
}

bool ToolDriver::cancel() {
    const bool wasBusy = (held_ && held_->forget()) || drag_ || lent_;
    hovered_.reset();
    lend({});
    return wasBusy;
}

Point ToolDriver::aimed(Point cell) const {
    if (tool() != nullptr && tool()->isOnPixels()) {
        const Project& project = toolState_.document().project();
        const Scene scene = project.scene();
        const QPoint place = scene.projection(project.size.height)
                                 .inverted()
                                 .map(QPointF(view_.pointer().x() * scene.grid.width(),
                                              view_.pointer().y() * scene.grid.height()))
                                 .toPoint();
        return {place.x(), place.y()};
    }
    return tool() != nullptr && tool()->isOnPoints()
               ? view_.cellLayout().nearestGridPoint(view_.pointer())
               : cell;
}

void ToolDriver::moveTo(std::optional<Point> cell, Direction side) {
    const bool hasTurned = tool() != nullptr && tool()->face(side);
    if (cell) {
        last_ = tool() != nullptr && tool()->isOnPixels() ? *cell : aimed(*cell);
        cell = aimed(*cell);
    }
    if (std::exchange(hovered_, cell) != cell || hasTurned) hover();
}

bool ToolDriver::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || tool() == nullptr) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const auto sign = [&](Qt::Key less, Qt::Key more) {
        return int(key.key() == more) - int(key.key() == less);
    };
    const Point by{sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down)};
    if (by == Point() && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) return false;
    if (by != Point() && !drag_ && !key.modifiers().testFlag(Qt::ShiftModifier) &&
        tool()->nudge(by))
        return true;
    step(by, by == Point() || key.modifiers().testFlag(Qt::ShiftModifier));
    if (by == Point()) release();
    return true;
}

void ToolDriver::step(Point by, bool drags) {
    const Extent size = toolState_.document().project().size;
    const auto bounded = [&](Point cell) {
        return Point{std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1),
                     toolState_.floor()};
    };
    view_.pointAt({bounded(last_).x, bounded(last_).y});
    if (drags && !drag_) press(last_ = bounded(last_), Qt::LeftButton, {});
    const Point next = bounded(last_ + by);
    view_.pointAt({next.x, next.y});
    drag(next);
}

void ToolDriver::hover() {
    if (drag_) return;
    if (hovered_ && tool() != nullptr) return tool()->hover(*hovered_);
    toolState_.setCursor({});
    toolState_.edits().dropPreview();
}

void ToolDriver::press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (tool() == nullptr) return;
    if (tool()->usesBrush() && modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
        !toolState_.document().isOnLand())
        return toolState_.pickTileAt(cell);
    if (tool()->usesBrush() && button == Qt::RightButton && capturesStamps())
        lend(std::make_shared<CaptureTool>(toolState_));
    const Point point = aimed(cell);
    drag_ = {{point},
             button == Qt::RightButton ? Ink::Erase : Ink::Paint,
             modifiers,
             History::newGesture(),
             5 * view_.devicePixelRatioF() / view_.zoom()};
    continueDrag();
}

/// Elsewhere the right button erases land, or unpins.
bool ToolDriver::capturesStamps() const {
    const Layer& active = toolState_.document().active();
    return !active.land && (!active.isGenerated() || toolState_.strokes() == Strokes::Plain);
}

void ToolDriver::continueDrag() {
    const QScopedValueRollback guard(isInTool_, true);
    const Tool::Drag now = *drag_;
    tool()->drag(now);
}

void ToolDriver::drag(Point cell) {
    const Point point = aimed(cell);
    if (!drag_ || drag_->path.back() == point) return;
    drag_->path.push_back(point);
    continueDrag();
}

void ToolDriver::release() {
    if (!drag_) return;
    const std::shared_ptr<Tool> releasing = lent_ ? lent_ : held_;
    releasing->release(*std::exchange(drag_, {}));
    if (lent_) lend({});
}

}  // namespace tilewave
