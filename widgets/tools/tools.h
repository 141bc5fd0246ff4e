// The editing tools: brush, shapes, sketch, selection, seam and stamp.
#pragma once

#include "widgets/tools/tool.h"

namespace tilewave {

/// Paints as it goes, and joins each cell to the last, however far the pointer has jumped.
class BrushTool final : public Tool {
public:
    BrushTool(ToolState& toolState, Ink ink) : Tool(toolState), ink_(ink) {}

    bool isOnPoints() const override { return ink_ == Ink::Paint && toolState_.paintsPoints(); }
    void hover(Point cell) override;
    void drag(const Drag& drag) override;
    void release(const Drag& /*drag*/) override {}

private:
    Ink ink_;
};

/// Previews a figure during the drag, and paints it at the release.
class FigureTool final : public Tool {
public:
    FigureTool(ToolState& toolState, Figure::Kind kind) : Tool(toolState), kind_(kind) {}

    bool isOnPoints() const override {
        return kind_ != Figure::Kind::Flood && toolState_.paintsPoints();
    }
    void hover(Point cell) override;
    void drag(const Drag& drag) override;
    void release(const Drag& drag) override;

private:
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

/// Shift adds to the selection, and Ctrl or the right button takes from it.
class SelectTool final : public Tool {
public:
    SelectTool(ToolState& toolState, Figure::Kind kind) : Tool(toolState), kind_(kind) {}

    void hover(Point cell) override { toolState_.setCursor(Figure{Figure::Kind::Line, {cell}}); }
    void drag(const Drag& drag) override { toolState_.setCursor(Figure{kind_, drag.path}); }
    void release(const Drag& drag) override;

private:
    Figure::Kind kind_;
};

/// Forbids the pair of tiles at the seam that is clicked.
class SeamTool final : public Tool {
public:
    using Tool::Tool;

    bool face(Direction side) override { return std::exchange(side_, side) != side; }
    void hover(Point cell) override;
    void drag(const Drag& /*drag*/) override {}
    void release(const Drag& drag) override;

private:
    Direction side_ = Direction::East;
};

/// Carries copied cells under the pointer, and puts them down at a click.
class StampTool final : public Tool {
public:
    StampTool(ToolState& toolState, std::shared_ptr<const NamedMap> clip)
        : Tool(toolState), clip_(std::move(clip)) {}

    void hover(Point cell) override;
    void drag(const Drag& drag) override { hover(drag.path.back()); }
    void release(const Drag& drag) override;

private:
    Point cornerAt(Point cell) const;
    EditQueue::Edit pastingAt(Point cell) const;

    std::shared_ptr<const NamedMap> clip_;
};

}  // namespace tilewave
