// Turns the views' pointer into hovers and drags of the tool in hand.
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

    /// Also takes the pointer of that view, which must outlive this.
    void follow(View3d& view3d);

    /// With no tool, the pointer pans.
    void hold(std::shared_ptr<Tool> tool);

    /// Takes the place of the tool in hand for one click.
    void lend(std::shared_ptr<Tool> tool);

    /// Ends a drag or a loan, and says whether there was one.
    bool cancel();

protected:
    /// With a tool in hand, the arrows move its cell on the canvas, with Shift they drag it, and
    /// Enter clicks or lets go.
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

    ToolState& toolState_;
    MapView& view_;
    View3d* view3d_ = nullptr;
    std::shared_ptr<Tool> held_;
    std::shared_ptr<Tool> lent_;
    std::optional<Point> hovered_;
    Point last_;  // that was pointed at
    std::optional<Tool::Drag> drag_;
};

}  // namespace tilewave
