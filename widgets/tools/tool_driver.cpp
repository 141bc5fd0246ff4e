#include "widgets/tools/tool_driver.h"

#include "widgets/canvas/map_view.h"
#include "widgets/tools/tools.h"

namespace tilewave {

ToolDriver::ToolDriver(Workbench& bench, MapView& view, QObject* parent)
    : QObject(parent), bench_(bench), view_(view) {
    connect(&view, &MapView::hovered, this, [this](std::optional<QPoint> cell) {
        const QPointF off = view_.pointer() - QRectF(cell.value_or(QPoint()), QSize(1, 1)).center();
        const Direction across = off.x() > 0 ? Direction::East : Direction::West;
        const Direction down = off.y() > 0 ? Direction::South : Direction::North;
        const bool hasTurned = tool() != nullptr &&
                               tool()->face(std::abs(off.x()) > std::abs(off.y()) ? across : down);
        if (cell) cell = aimed(*cell);
        if (std::exchange(hovered_, cell) != cell || hasTurned) hover();
    });
    connect(&view, &MapView::pressed, this, &ToolDriver::press);
    connect(&view, &MapView::dragged, this, &ToolDriver::drag);
    connect(&view, &MapView::released, this, &ToolDriver::release);
    connect(&bench, &Workbench::brushChanged, this, &ToolDriver::hover);
    connect(&bench.document(), &Document::modeChanged, this, &ToolDriver::cancel);
}

void ToolDriver::hold(std::shared_ptr<Tool> tool) {
    held_ = std::move(tool);
    lend({});
}

void ToolDriver::lend(std::shared_ptr<Tool> tool) {
    lent_ = std::move(tool);
    drag_.reset();
    view_.setPointing(this->tool() != nullptr);
    bench_.edits().dropPreview();
    hover();
}

bool ToolDriver::cancel() {
    const bool wasBusy = drag_ || lent_;
    hovered_.reset();
    lend({});
    return wasBusy;
}

QPoint ToolDriver::aimed(QPoint cell) const {
    return tool() != nullptr && tool()->isOnPoints() ? view_.pointer().toPoint() : cell;
}

void ToolDriver::hover() {
    if (drag_) return;
    if (hovered_ && tool() != nullptr) return tool()->hover({hovered_->x(), hovered_->y()});
    bench_.setCursor({});
    bench_.edits().dropPreview();
}

void ToolDriver::press(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ControlModifier) && bench_.document().mode() != Mode::Land &&
        dynamic_cast<SelectTool*>(tool()) == nullptr)
        return bench_.pickTileAt({cell.x(), cell.y()});
    const Point point{aimed(cell).x(), aimed(cell).y()};
    drag_ = {{point},
             button == Qt::RightButton ? Ink::Erase : Ink::Paint,
             modifiers,
             History::newGesture()};
    tool()->drag(*drag_);
}

void ToolDriver::drag(QPoint cell) {
    const Point point{aimed(cell).x(), aimed(cell).y()};
    if (!drag_ || drag_->path.back() == point) return;
    drag_->path.push_back(point);
    tool()->drag(*drag_);
}

void ToolDriver::release() {
    if (!drag_) return;
    tool()->release(*std::exchange(drag_, {}));
    if (lent_) cancel();
}

}  // namespace tilewave
