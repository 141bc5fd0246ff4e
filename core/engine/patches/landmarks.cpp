#include "core/engine/patches/landmarks.h"

#include <cstdlib>
#include <map>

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
        if (shape.at(offset) == 0 || collage.at(corner + offset).isHeld) return;
        collage.scraps[collage.cellAt(corner + offset)] = {
            .state = atlas.states.at(source + offset),
            .isHeld = true,
            .origin = origins.cellAt(source + offset),
            .centre = origins.cellAt(centreOf({source, shape.extent()}))};
    });
}

/// How far the pieces that would be in the map are from the share of them that is wanted, or
/// nothing if one would cover a cell that is taken.
std::optional<std::int64_t> errorOfPart(const Collage& collage, const Thing& thing, Point corner) {
    const auto wanted = std::int64_t(collage.scraps.values().size() * thing.copies.size());
    const auto had = std::int64_t(collage.atlas.origins.size());
    std::map<PictureId, std::int64_t> excess;
    for (const Thing::Piece& piece : thing.pieces) {
        const Scrap& scrap = collage.at(corner + piece.offset);
        if (scrap.hasState()) return std::nullopt;
        excess[piece.picture] += (scrap.isHeld ? 0 : had) - std::min(wanted, had);
    }
    std::int64_t error = 0;
    for (const auto& [picture, amount] : excess) error += std::abs(amount);
    return error;
}

}  // namespace

void placeOversizedThings(Collage& collage, const Job& job) {
    constexpr int tries = 150;
    const Extent size = collage.lattice.extent;
    Random random(hashOf(collage.request.problem.seed, 0));
    for (const std::size_t number : collage.request.oversized) {
        const Thing& thing = collage.atlas.example.things[number];
        std::optional<std::int64_t> least;
        Point best;
        for (int i = 0; i < tries; ++i) {
            job.checkpoint();
            Point corner;
            for (std::size_t axis = 0; axis < 2; ++axis)
                corner[axis] = int(random.below(size[axis] + thing.size[axis])) - thing.size[axis];
            const std::optional<std::int64_t> error = errorOfPart(collage, thing, corner);
            if (!error || (least && *error >= *least)) continue;
            least = error;
            best = corner;
        }
        if (least) place(collage, shapeOf(thing), thing.copies.front(), best);
    }
}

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
