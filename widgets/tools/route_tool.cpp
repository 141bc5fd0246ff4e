#include "widgets/tools/route_tool.h"

#include "core/document/placer_edits.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/guides/shares.h"
#include "core/sources/walkable.h"
#include "core/text/text.h"

namespace tilewave {

void RouteTool::hover(Point cell) {
    toolState_.setCursor(Figure{Figure::Kind::Line, {first_.value_or(cell), cell}});
}

void RouteTool::drag(const Drag& drag) {
    toolState_.setCursor(
        Figure{Figure::Kind::Line, {first_.value_or(drag.path.front()), drag.path.back()}});
}

void RouteTool::release(const Drag& drag) {
    const Extent size = toolState_.document().project().size;
    const Point to = drag.path.back();
    if (drag.ink == Ink::Erase) return forget() ? hover(to) : editRoute(to, {});
    const Point from = first_.value_or(drag.path.front());
    if (!size.contains(from) || !size.contains(to)) return;
    first_ = from == to ? std::optional(from) : std::nullopt;
    if (!first_) editRoute(from, to);
    hover(to);
}

void RouteTool::editRoute(Point from, std::optional<Point> to) {
    Document& document = toolState_.document();
    if (document.hasRules()) return editGoal(from, to);
    const auto hasRoads = [](const Layer& layer) {
        return layer.placer && layer.placer->rule<Roads>() != nullptr;
    };
    const std::vector<Layer>& layers = document.project().layers;
    const auto topmost = std::ranges::find_if(layers, hasRoads);
    if (topmost == layers.end())
        return document.tell(
            {Text::tr("The map has no road layer. Add one with Layer > New > Road Layer.")});
    if (!hasRoads(document.active())) document.setActive(topmost->id);
    toolState_.edits().submit({to ? Text::tr("Add a Route") : Text::tr("Remove a Route"),
                               EditQueue::onPlacer([=](Project&, LayerId, LayerPlacer& placer) {
                                   auto& roads = std::get<Roads>(placer.placer.rule);
                                   to ? roads.routes.push_back({from, *to})
                                      : removeRouteNear(roads, from);
                               })});
}

void RouteTool::editGoal(Point from, std::optional<Point> to) {
    Document& document = toolState_.document();
    Settings settings = document.settings();
    if (to)
        settings.goals.push_back(
            aboutWalkable({.type = &routeGoal, .cells = {from, *to}}, document.source()));
    else
        std::erase_if(settings.goals,
                      [&](const Goal& goal) { return std::ranges::count(goal.cells, from) > 0; });
    document.setSettings(settings);
    if (to && settings.goals.back().tiles.size() == TileNames(document.model()).firstTiles.size() &&
        document.model().colourNames.empty())
        document.tell({Text::tr(
            "These rules do not say what can be walked on, so any tile will do for this route. To "
            "get a road, edit it in the Goals dock and tick only the road's tiles.")});
}

}  // namespace tilewave
