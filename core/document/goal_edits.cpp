#include "core/document/goal_edits.h"

#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/engine/map/verify.h"
#include "core/files/size_limits.h"
#include "core/text/failures.h"
#include "core/text/text.h"

namespace tilewave {

Reworked repairGoals(Generator generator, Job& job) {
    const Model& model = *generator.model;
    requireSolvableSize(model, generator.settings.size);
    const TileMap map = generator.map.toGrid();
    if (!generator.hasMap() || model.window > 1 ||
        verify(model, map, generator.settings.lattice(), job).faultCount > 0)
        return Refusal{
            Text::tr("Only a full map that keeps its rules can be repaired, and not one of "
                     "patterns. Generate it again.")};
    const MapResult result = Generation(model, generator.settings, job).repair(map);
    if (!result.finished())
        return Refusal{describeFailure(result, model, generator.settings), result.clash,
                       result.outcome};
    generator.map = TileCells(result.map);
    return generator;
}

Reworked toggleBigTile(Generator generator, const Region& cells) {
    const BigTile big = copyCells(generator, cells).cells;
    RuleEdits edits = generator.ruleEdits;
    const std::vector<Tile>& tiles = generator.model->tiles;
    const auto isSelected = [&](TileId part) {
        return part != TileId::None && std::ranges::any_of(big.values(), [&](TileId tile) {
                   return tile != TileId::None &&
                          tiles[index(tile)].name == tiles[index(part)].name;
               });
    };
    if (std::erase_if(edits.bigTiles, [&](const BigTile& old) {
            return std::ranges::any_of(old.values(), isSelected);
        }) == 0) {
        if (!canJoin(*generator.model, big))
            return Refusal{
                Text::tr("A big tile is two or more cells that all have different tiles. Paint its "
                         "parts, select just those, and try again.")};
        edits.bigTiles.push_back(big);
    }
    generator.setRuleEdits(std::move(edits));
    return generator;
}

}  // namespace tilewave
