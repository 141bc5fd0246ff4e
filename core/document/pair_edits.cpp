#include "core/document/pair_edits.h"

#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/map/verify.h"
#include "core/sources/kit/kit.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Mends each seam like the one at `cell` by itself. One that cannot be mended stays as it is.
Generator mendDrawnSeams(Generator generator, Point cell, Direction side, const Region& edited,
                         Job& job) {
    const Lattice lattice{generator.settings.size, {}, generator.settings.topology};
    const auto pairAt = [&](Point point) {
        const std::optional<Point> next = lattice.neighbour(point, side);
        return std::pair(generator.map.at(point), next ? generator.map.at(*next) : TileId::None);
    };
    const auto forbidden = pairAt(cell);
    const auto mendAt = [&](Point point, bool) {
        if (pairAt(point) != forbidden || !lattice.neighbour(point, side)) return;
        const Region both = rectangleOf(lattice.extent, point, *lattice.neighbour(point, side));
        const Reworked result = mended(generator, generator.settings, generator.map, both, job);
        if (const auto* better = std::get_if<Generator>(&result)) generator = *better;
    };
    mendAt(cell, true);
    widened(edited, 1).forEachSet(mendAt);
    return generator;
}

}  // namespace

RuleEdits editsWithPair(const Generator& generator, StateId first, Direction side, StateId second,
                        bool allowed) {
    const Source& source = *generator.source;
    RuleEdits edits = generator.ruleEdits;
    const auto set = [&](StateId a, Direction way, StateId b) {
        edits.setPair(source.model, a, way, b, allowed);
    };
    if (source.kit)
        source.kit->forEachWay(tileAt(index(first)), side, tileAt(index(second)), set);
    else
        set(first, side, second);
    return edits;
}

RuleEdits editsForbidding(const Generator& generator, TileId first, Direction side, TileId second) {
    const Model& model = generator.source->model;
    RuleEdits edits = generator.ruleEdits;
    if (model.window == 1)
        return editsWithPair(generator, stateAt(index(first)), side, stateAt(index(second)), false);
    const Lattice window{model.windowSize(), {}};
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        forEachPoint(window.extent, [&](Point at) {
            const std::optional<Point> next = window.neighbour(at, side);
            if (next && model.tileOf(stateAt(i), at) == first &&
                model.tileOf(stateAt(i), *next) == second)
                edits.setWeight(model, stateAt(i), 0);
        });
    return edits;
}

Reworked forbidSeam(Generator generator, Point cell, Direction side, const Region& edited,
                    Job& job) {
    const Lattice lattice = generator.settings.lattice();
    const std::optional<Point> beside =
        lattice.extent.contains(cell) ? lattice.neighbour(cell, side) : std::nullopt;
    const TileCells map = generator.map;
    if (!beside) return generator;
    if (map.at(cell) == TileId::None || map.at(*beside) == TileId::None)
        return Refusal{Text::tr("The rules lack a tile of that seam, so they never make it.")};
    const TileId first = map.at(cell);
    // Among irregular quads, the rules know the neighbour as it would be turned to face this cell.
    const Direction back = lattice.linkOf(cell, side)->back;
    const TileId second = tileAt(index(generator.model->rules.turnedToFace(
        stateAt(index(map.at(*beside))), back, opposite(side))));
    generator.setRuleEdits(editsForbidding(generator, first, side, second));

    if (generator.isDrawn()) return mendDrawnSeams(std::move(generator), cell, side, edited, job);

    TileCells cleared = map;
    Region touched(lattice.extent);
    const auto clear = [&](Point point, Direction way) {
        cleared.set(*lattice.neighbour(point, way), TileId::None);
        touched.set(*lattice.neighbour(point, way), true);
    };
    forEachPoint(lattice.extent, [&](Point point) {
        const std::optional<Point> next = lattice.neighbour(point, side);
        if (next && map.at(point) == first && map.at(*next) == second) clear(point, side);
    });
    // A kit's pair has gone in every way that it can be turned, as has any among irregular quads.
    if (generator.source->kit || !generator.model->rules.turns().empty())
        for (const Fault& fault : faultsInBlock(*generator.model, map.toGrid(), lattice, job))
            clear(fault.cell, fault.direction);
    // Where mending fails, the generator is left to be given a new map.
    if (Rework rework = mend(*generator.model, generator.settings, cleared, touched, job);
        rework.outcome == Outcome::Solved)
        generator.map = std::move(rework.map);
    return generator;
}

}  // namespace tilewave
