#include "core/engine/patches/unique_things.h"

#include "core/engine/patches/district.h"

namespace tilewave {
namespace {

/// How badly the thing would stand with its corner there, or nothing if it cannot.
std::optional<int> costAt(const Collage& collage, const Grid<std::uint8_t>& shape, Point source,
                          Point corner) {
    constexpr int room = 3;
    const Atlas& atlas = collage.atlas;
    const Box around = withMargin({{}, shape.extent()}, room);
    int cost = 0;
    bool fits = true;
    forEachPoint(around.extent, [&](Point inside) {
        const Point offset = around.origin + inside;
        const Scrap& scrap = collage.at(corner + offset);
        const StateId state = atlas.stateAt(source + offset);
        if (!fits) return;
        if (shape.extent().contains(offset) && shape.at(offset) != 0) {
            const StateSet* limit =
                scrap.isHeld ? nullptr
                             : collage.request.problem.limits.find(collage.cellAt(corner + offset));
            fits = !scrap.isHeld && state != StateId::None &&
                   (limit == nullptr || contains(*limit, state));
        } else if (scrap.state == StateId::Error) {
            cost += blendTotal;
        } else if (state != StateId::None && scrap.hasState()) {
            cost += 4 * (blendTotal + 4 * atlas.unlikeness(state, scrap.state));
        } else if (state != StateId::None && !collage.plan.values().empty()) {
            cost += differenceOf(collage.plan[collage.cellAt(corner + offset)],
                                 atlas.blends.at(source + offset));
        }
    });
    return fits ? std::optional(cost) : std::nullopt;
}

void place(Collage& collage, const Grid<std::uint8_t>& shape, Point source, Point corner) {
    const Atlas& atlas = collage.atlas;
    const Extent origins = atlas.states.extent();
    forEachPoint(shape.extent(), [&](Point offset) {
        if (shape.at(offset) == 0) return;
        collage.scraps[collage.cellAt(corner + offset)] = {
            .state = atlas.states.at(source + offset),
            .isHeld = true,
            .origin = origins.cellAt(source + offset),
            .centre = origins.cellAt(centreOf({source, shape.extent()}))};
    });
}

}  // namespace

void placeUniqueThings(Collage& collage, const Job& job) {
    constexpr std::size_t mostPlaces = 3000;
    const Extent size = collage.lattice.extent;
    Random random(hashOf(collage.request.problem.seed, 0));
    for (const std::size_t number : collage.request.once) {
        const Thing& thing = collage.atlas.example.things[number];
        if (thing.size.width > size.width || thing.size.height > size.height) continue;
        const Grid<std::uint8_t> shape = shapeOf(thing);
        const Point source = thing.copies[random.below(thing.copies.size())];
        std::optional<std::pair<int, Cell>> best;
        for (std::size_t i = 0; i < std::min(mostPlaces, size.cellCount()); ++i) {
            job.checkpoint();
            const auto cell =
                Cell(size.cellCount() <= mostPlaces ? i : random.below(size.cellCount()));
            const std::optional<int> cost = costAt(collage, shape, source, size.pointOf(cell));
            if (cost && (!best || *cost < best->first)) best = {*cost, cell};
        }
        if (best) place(collage, shape, source, size.pointOf(best->second));
    }
}

}  // namespace tilewave
