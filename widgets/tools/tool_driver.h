// Turns the views' pointer and key events into hovers and drags of the current tool.
#pragma once

#include "widgets/tools/tool.h"

namespace tilewave {

class MapView;
class View3d;

class ToolDriver : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive this.
    ToolDriver(ToolState& toolState, MapView& view, QObject* parent = nullptr);

    /// Takes pointer events from the 3D view too, which must outlive this.
    void follow(View3d& view3d);

    /// Sets the current tool. With none, the pointer pans.
    void hold(std::shared_ptr<Tool> tool);

    /// Uses `tool` instead of the current tool, for one click.
    void lend(std::shared_ptr<Tool> tool);

    /// Turns or mirrors what the tool holds, or else the brush.
    void turn(int variant);

    /// Ends any drag, and drops any tool from lend(). Returns whether there was either.
    bool cancel();

protected:
    /// Works the current tool by keyboard: arrows move its cell, Shift+arrows drag, and Enter
    /// clicks or ends the drag. Arrows nudge a selection that the tool holds.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void step(Point by, bool drags);
    Tool* tool() const { return lent_ ? lent_.get() : held_.get(); }
    Point aimed(Point cell) const;
    void moveTo(std::optional<Point> cell, Direction side);
    void hover();
    void press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void drag(Point cell);
    void release();
    void continueDrag();
    void dropDrag();
    bool capturesStamps() const;

    ToolState& toolState_;
    MapView& view_;
    View3d* view3d_ = nullptr;
    std::shared_ptr<Tool> held_;
    std::shared_ptr<Tool> lent_;
    std::optional<Point> hovered_;
    Point last_;  // the last cell pointed at
    std::optional<Tool::Drag> drag_;
    bool isInTool_ = false;  // a tool that makes another layer active does not end its own drag
};

}  // namespace tilewave
