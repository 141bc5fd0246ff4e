// The tools that build the town by its shape.
#pragma once

#include "widgets/tools/tool.h"

namespace tilewave {

/// A click on a face adds a storey there, and the right button takes one away.
class BuildTool final : public SideTool {
public:
    using SideTool::SideTool;

    void hover(Point cell) override;
    void release(const Drag& drag) override;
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
