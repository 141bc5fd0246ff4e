#include "widgets/tools/build_tools.h"

#include "core/document/town_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/text/text.h"

namespace tilewave {

void BuildTool::hover(Point cell) {
    toolState_.setCursor(Figure{Figure::Kind::Cells,
                                {cellToBuildIn(toolState_.document().generator(), cell, side())}});
}

void BuildTool::release(const Drag& drag) {
    const bool adds = drag.ink == Ink::Paint;
    const auto build = [adds, cell = drag.path.front(), side = side()](Generator before,
                                                                       Job& job) -> Reworked {
        // Only the modules for building by shape say which cells are storeys.
        Generator town = readyToBuild(std::move(before), job);
        const std::optional<Point> target =
            adds ? cellToBuildIn(town, cell, side) : storeyToRemove(town, cell);
        if (!target) return town;
        if (!town.settings.size.contains(*target))
            return Refusal{
                Text::tr("That is off the map. Extend the map under Settings to build there.")};
        const Region cells = rectangleOf(town.settings.size, *target, *target);
        if (adds && storeyToRemove(town, *target) == target)
            return Refusal{Text::tr(
                "That face looks into the house. Click a plain part of a wall, or a roof.")};
        return buildMass(std::move(town), cells, adds ? Mass::Storey : Mass::Open, job);
    };
    toolState_.setCursor({});
    toolState_.edits().submit({adds ? Text::tr("Add a Storey") : Text::tr("Remove a Storey"),
                               EditQueue::onGenerator(build)});
}

void WaterTool::hover(Point cell) {
    toolState_.setCursor(Figure{Figure::Kind::Cells, {{cell.x, cell.y}}});
}

void WaterTool::drag(const Drag& drag) {
    const Point from = drag.path.end()[drag.path.size() > 1 ? -2 : -1];
    const Point to = drag.path.back();
    const auto flood = [=, floods = drag.ink == Ink::Paint](const Generator& town, Job& job) {
        const Settings& settings = town.settings;
        const Region path =
            strokeOf(settings.size, {from.x, from.y}, {to.x, to.y}, 1, settings.topology);
        Region cells = path;
        path.forEachSet([&](Point cell, bool) {
            cells.set(cell, floods || settings.massing.at(cell) == Mass::Water);
        });
        return buildMass(town, cells, floods ? Mass::Water : Mass::Open, job);
    };
    hover(to);
    toolState_.edits().submit(
        {drag.ink == Ink::Paint ? Text::tr("Add Water") : Text::tr("Remove Water"),
         EditQueue::onGenerator(flood), drag.gesture});
}

}  // namespace tilewave
