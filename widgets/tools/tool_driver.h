// Turns the view's pointer into hovers and drags of the tool in hand.
#pragma once

#include "widgets/tools/tool.h"

namespace tilewave {

class MapView;

class ToolDriver : public QObject {
    Q_OBJECT

public:
    /// Both must outlive this.
    ToolDriver(Workbench& bench, MapView& view, QObject* parent = nullptr);

    /// With no tool, the pointer pans.
    void hold(std::shared_ptr<Tool> tool);

    /// Takes the place of the tool in hand for one click.
    void lend(std::shared_ptr<Tool> tool);

    /// Ends a drag or a loan, and says whether there was one.
    bool cancel();

private:
    Tool* tool() const { return lent_ ? lent_.get() : held_.get(); }
    QPoint aimed(QPoint cell) const;
    void hover();
    void press(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void drag(QPoint cell);
    void release();

    Workbench& bench_;
    MapView& view_;
    std::shared_ptr<Tool> held_;
    std::shared_ptr<Tool> lent_;
    std::optional<QPoint> hovered_;
    std::optional<Tool::Drag> drag_;
};

}  // namespace tilewave
