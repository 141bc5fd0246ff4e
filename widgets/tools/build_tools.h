// The tools that build the town by its shape.
#pragma once

#include "widgets/tools/tool.h"

namespace tilewave {

/// A click on a face adds a storey there, and the right button takes one away.
class BuildTool final : public Tool {
public:
    using Tool::Tool;

    bool face(Direction side) override { return std::exchange(side_, side) != side; }
    void hover(Point cell) override;
    void drag(const Drag& /*drag*/) override {}
    void release(const Drag& drag) override;

private:
    Direction side_ = Direction::East;
};

/// Floods the columns that are dragged over. The right button makes them land again.
class WaterTool final : public Tool {
public:
    using Tool::Tool;

    void hover(Point cell) override;
    void drag(const Drag& drag) override;
    void release(const Drag& /*drag*/) override {}
};

}  // namespace tilewave
