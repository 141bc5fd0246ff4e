// Takes two places, by two clicks or a drag. On a road layer it lays a road between them, and on a
// layer with rules it adds the goal that one can walk between them. The right button on an
// end removes a route.
#pragma once

#include "widgets/tools/tool.h"

namespace tilewave {

class RouteTool final : public Tool {
public:
    using Tool::Tool;

    void hover(Point cell) override;
    void drag(const Drag& drag) override;
    void release(const Drag& drag) override;
    bool forget() override { return std::exchange(first_, {}).has_value(); }

private:
    void editRoute(Point from, std::optional<Point> to);
    void editGoal(Point from, std::optional<Point> to);

    std::optional<Point> first_;
};

}  // namespace tilewave
