// What the pointer does on the canvas. A tool previews apart from committing, and changes the
// project only through the tool state.
#pragma once

#include <utility>

#include "widgets/session/tool_state.h"

namespace tilewave {

class Tool {
public:
    /// The tool state must outlive this.
    explicit Tool(ToolState& toolState) : toolState_(toolState) {}
    virtual ~Tool() = default;

    /// Whether the tool is given grid points instead of cells.
    virtual bool isOnPoints() const { return false; }

    /// Whether it is given places as objects have them instead: the map's pixels, unless it is
    /// isometric.
    virtual bool isOnPixels() const { return false; }

    /// Whether it paints with the brush, so that Alt picks a tile and the right button may take a
    /// stamp.
    virtual bool usesBrush() const { return false; }

    /// These move, and turn or mirror, whatever the tool has hold of. They return false if that is
    /// nothing.
    virtual bool nudge(Point /*by*/) { return false; }
    virtual bool turn(int /*variant*/) { return false; }

    /// Called when the pointer is over a cell of the map with no button down.
    virtual void hover(Point cell) = 0;

    /// Tells the tool which side of its cell the pointer is nearest. Returns true if hover() should
    /// be called again.
    virtual bool face(Direction /*side*/) { return false; }

    /// `path` is every cell since the press, which may lie off the board.
    struct Drag {
        std::vector<Point> path;
        Ink ink;  // Erase for the right button
        Qt::KeyboardModifiers modifiers;
        Document::Gesture gesture;
        double slack = 0;  // the map's pixels by which a click may miss
    };

    /// Called at the press, and at each new cell after it.
    virtual void drag(const Drag& drag) = 0;

    virtual void release(const Drag& drag) = 0;
    /// Called in place of release() if the user drops the drag.
    virtual void abandon(const Drag& /*drag*/) {}
    /// Drops what earlier clicks have begun. Returns whether there was anything.
    virtual bool forget() { return false; }

protected:
    ToolState& toolState_;
};

/// A tool that acts on a click, on the side of a cell that the pointer is nearest.
class SideTool : public Tool {
public:
    using Tool::Tool;

    bool face(Direction side) final { return std::exchange(side_, side) != side; }
    void drag(const Drag& /*drag*/) final {}

protected:
    Direction side() const { return side_; }

private:
    Direction side_ = Direction::East;
};

}  // namespace tilewave
