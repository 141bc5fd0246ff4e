#include "core/sources/loading/source_grid.h"

#include "core/engine/rules/turning.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/render/3d/cell_space.h"
#include "core/text/text.h"

namespace tilewave {

void applyGrid(Source& source) {
    Model& model = source.model;
    Topology& grid = source.defaults.topology;
    const Topology& wanted = source.request.grid;
    const QString& place = source.request.location;
    if (model.rules.isHexagonal() && grid.kind != GridKind::Hex) grid = gridOf(model.rules.shape());
    if (wanted.kind == GridKind::Square || wanted.kind == grid.kind) return;
    if (grid.kind != GridKind::Square || source.palette ||
        (model.is3d() && wanted.kind == GridKind::Isometric))
        throw InputError({place}, Text::tr("These tiles have a grid of their own."),
                         Text::tr("Leave the grid as it is."));
    grid = wanted;
    if (grid.kind == GridKind::Irregular && model.window == 1) {
        const RuleSet turning = withTurns(model);
        RuleSetBuilder unchanged(turning);
        unchanged.setTurns({});
        if (unchanged.build() != model.rules || model.example.isForPatches)
            throw InputError({place},
                             Text::tr("Irregular quads have no north, so their tiles must fit "
                                      "alike however they are turned."),
                             Text::tr("Let all the tiles turn, or choose another grid."));
        model.rules = turning;
        source.defaults.wrap = {};
    }
    requireSuitedGrid(model, source.defaults, place);
}

std::vector<Topology> gridsFor(const Source& source) {
    using enum GridKind;
    const Model& model = source.model;
    const bool isDrawnByCode =
        source.kind == SourceKind::BuiltIn || source.kind == SourceKind::Ladder;
    if (source.request.grid.kind == Square && !model.terrain &&
        source.defaults.topology.kind != Square && !isDrawnByCode)
        return {source.defaults.topology};
    std::vector<Topology> grids;
    const bool hasSquares = model.terrain || !model.rules.isHexagonal();
    if (hasSquares) grids.push_back({Square});
    if (hasSquares && !source.palette && !model.is3d()) grids.push_back({Isometric});
    if (model.hasRungs() && isDrawnByCode) grids.insert(grids.end(), {{Hex}, {Hex, true}});
    if (hasSquares && !source.palette && model.window == 1 && !model.example)
        grids.push_back({Irregular});
    return grids.empty() ? std::vector{source.defaults.topology} : grids;
}

}  // namespace tilewave
