// The tools for objects. They work in whole pixels, or on the grid while Ctrl is held at the press.
#pragma once

#include "widgets/tools/tool.h"

namespace tilewave {

class ObjectTool : public Tool {
public:
    using Tool::Tool;

    bool isOnPixels() const final { return true; }
    void hover(Point pixel) final;
    bool nudge(Point by) final;
    bool turn(int variant) override;

protected:
    /// The point, on the grid if the drag asks for that.
    QPointF snapped(QPointF pixel, const Drag& drag) const;
};

/// A click selects an object in any layer, and a drag moves the selection, resizes an object by its
/// grip, or selects all that it passes over.
class SelectObjectsTool final : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    void drag(const Drag& drag) override;
    void release(const Drag& drag) override;
    void abandon(const Drag& drag) override;

private:
    enum class Aim : std::uint8_t { Select, Move, Resize };

    void press(const Drag& drag);
    QList<qsizetype> hitsIn(const QRectF& area, double slack) const;
    void change(const Drag& drag, QPointF by);
    QRectF inLayer(const QRectF& area) const;

    Aim aim_ = Aim::Select;
    MapObjects held_;  // as they were at the press
    bool hasMoved_ = false;
};

/// Adds a point, a rectangle or the brush's tile at the press, and shapes it during the drag.
class AddObjectTool final : public ObjectTool {
public:
    AddObjectTool(ToolState& toolState, ObjectShape shape) : ObjectTool(toolState), shape_(shape) {}

    bool turn(int variant) override {
        return shape_ != ObjectShape::Tile && ObjectTool::turn(variant);
    }
    void drag(const Drag& drag) override;
    void release(const Drag& /*drag*/) override {}

private:
    std::optional<MapObject> objectFor(const Drag& drag) const;

    ObjectShape shape_;
};

}  // namespace tilewave
