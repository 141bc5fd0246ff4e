// What the pointer does on the canvas. A tool previews apart from committing, and changes the
// project only through the tool state.
#pragma once

#include "widgets/session/tool_state.h"

namespace tilewave {

class Tool {
public:
    /// The tool state must outlive this.
    explicit Tool(ToolState& toolState) : toolState_(toolState) {}
    virtual ~Tool() = default;

    /// If so, it is given grid points in place of cells.
    virtual bool isOnPoints() const { return false; }

    /// With no button down, over a cell of the board.
    virtual void hover(Point cell) = 0;

    /// The side of its cell that the pointer is nearest. Says whether that calls for another hover.
    virtual bool face(Direction /*side*/) { return false; }

    /// `path` is every cell since the press, which may lie off the board.
    struct Drag {
        std::vector<Point> path;
        Ink ink;  // Erase for the right button
        Qt::KeyboardModifiers modifiers;
        Document::Gesture gesture;
    };

    /// At the press, and at each further cell.
    virtual void drag(const Drag& drag) = 0;

    virtual void release(const Drag& drag) = 0;

protected:
    ToolState& toolState_;
};

}  // namespace tilewave
