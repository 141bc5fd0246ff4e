#include "core/document/likeness.h"

#include "core/document/edits.h"
#include "core/engine/map/guide_choice.h"

namespace tilewave {

std::optional<Likeness> likenessOf(const Generator& generator, const Region& cells,
                                   const Job& job) {
    const Model& model = *generator.model;
    if (guideInUse(model, generator.settings) != GuideKind::Patches || !generator.hasMap())
        return std::nullopt;
    if (!cells.hasCells())
        return measureLikeness(*model.example, generator.map.toGrid(), generator.settings.wrap,
                               job);
    if (cells.isBlank()) return std::nullopt;

    // The cells round them are left blank, so that no thing seems to be cut by an edge.
    const TileMap own = copyCells(generator, cells).cells;
    return measureLikeness(*model.example, stacked(std::vector{own}, TileId::None), {}, job);
}

}  // namespace tilewave
