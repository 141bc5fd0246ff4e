// What the pointer does on the canvas. A tool previews apart from committing, and changes the
// project only through the workbench.
#pragma once

#include "widgets/edit/workbench.h"

namespace tilewave {

/// `within` runs from 0 to 1 across the cell.
inline Direction nearestSide(QPointF within) {
    const QPointF off = within - QPointF(0.5, 0.5);
    const Direction across = off.x() > 0 ? Direction::East : Direction::West;
    const Direction down = off.y() > 0 ? Direction::South : Direction::North;
    return std::abs(off.x()) > std::abs(off.y()) ? across : down;
}

class Tool {
public:
    /// The workbench must outlive this.
    explicit Tool(Workbench& bench) : bench_(bench) {}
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
    Workbench& bench_;
};

}  // namespace tilewave
