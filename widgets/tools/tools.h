// The tools for cells: brush, shapes, sketch, selection, seam, and taking and pasting a stamp.
#pragma once

#include "widgets/session/floating_selection.h"
#include "widgets/tools/tool.h"

namespace tilewave {

/// Paints as it goes, and joins each cell to the last, however far the pointer has jumped. With
/// Shift it paints a straight line from where it last painted.
class BrushTool final : public Tool {
public:
    BrushTool(ToolState& toolState, Ink ink) : Tool(toolState), ink_(ink) {}

    bool isOnPoints() const override { return ink_ == Ink::Paint && toolState_.paintsPoints(); }
    void hover(Point cell) override;
    void drag(const Drag& drag) override;
    void release(const Drag& drag) override;
    bool usesBrush() const override { return ink_ == Ink::Paint; }

private:
    Figure straightLineOf(const Drag& drag) const;
    Ink inkOf(const Drag& drag) const { return drag.ink == Ink::Erase ? drag.ink : ink_; }

    Ink ink_;
    std::optional<Point> last_;
};

/// Previews a figure during the drag, and paints it at the release.
class FigureTool final : public Tool {
public:
    FigureTool(ToolState& toolState, Figure::Kind kind) : Tool(toolState), kind_(kind) {}

    bool isOnPoints() const override {
        return kind_ != Figure::Kind::Flood && toolState_.paintsPoints();
    }
    bool usesBrush() const override { return true; }
    void hover(Point cell) override;
    void drag(const Drag& drag) override;
    void release(const Drag& drag) override;

private:
    Figure figureOf(const Drag& drag) const;

    Figure::Kind kind_;
};

/// Paints areas in which the brush's tile is likely. Its stroke is wider than the brush's, and
/// grows with the map.
class SketchTool final : public Tool {
public:
    using Tool::Tool;

    void hover(Point cell) override { toolState_.setCursor(figureOf({cell})); }
    void drag(const Drag& drag) override { toolState_.setCursor(figureOf(drag.path)); }
    void release(const Drag& drag) override;

private:
    Figure figureOf(const std::vector<Point>& path) const;
};

/// Shift adds to the selection, and Ctrl or the right button takes from it. A drag that starts
/// inside it moves its cells.
class SelectTool final : public Tool {
public:
    /// The arguments must outlive this.
    SelectTool(ToolState& toolState, FloatingSelection& floating, Figure::Kind kind)
        : Tool(toolState), floating_(floating), kind_(kind) {}

    bool nudge(Point by) override;
    bool turn(int variant) override;
    void hover(Point cell) override { toolState_.setCursor(Figure{Figure::Kind::Line, {cell}}); }
    void drag(const Drag& drag) override;
    void release(const Drag& drag) override;
    void abandon(const Drag& drag) override;

private:
    Figure figureOf(const Drag& drag) const;
    void selectPieceAt(Point cell);

    FloatingSelection& floating_;
    Figure::Kind kind_;
    bool moves_ = false;
};

/// Makes a stamp of the cells that are dragged over.
class CaptureTool final : public Tool {
public:
    using Tool::Tool;

    void hover(Point /*cell*/) override {}
    void drag(const Drag& drag) override {
        toolState_.setCursor(Figure{Figure::Kind::Rectangle, drag.path});
    }
    void release(const Drag& drag) override;
};

/// Forbids the pair of tiles at the seam that is clicked.
class SeamTool final : public SideTool {
public:
    using SideTool::SideTool;

    void hover(Point cell) override;
    void release(const Drag& drag) override;
};

/// Carries copied cells under the pointer, and puts them down at a click.
class PasteTool final : public Tool {
public:
    PasteTool(ToolState& toolState, std::shared_ptr<const Stamp> clip)
        : Tool(toolState), clip_(std::move(clip)) {}

    bool turn(int variant) override;

    void hover(Point cell) override;
    void drag(const Drag& drag) override { hover(drag.path.back()); }
    void release(const Drag& drag) override;

private:
    Point cornerAt(Point cell) const;

    std::shared_ptr<const Stamp> clip_;
};

/// The edit that puts one copy of the stamp down, with its first cell at `corner`.
EditQueue::Edit pastingAt(Point corner, const std::shared_ptr<const Stamp>& clip, Strokes strokes);

}  // namespace tilewave
