#include "core/engine/patches/erasure.h"

#include <set>

namespace tilewave {
namespace {

/// For each kind of tile, its commonest state that can cover an area by itself.
std::vector<StateId> plainStatesOf(const Collage& collage) {
    const std::span<const Weight> weights = collage.request.problem.rules.weights();
    std::vector<StateId> plain(Blend().size(), StateId::None);
    forEachState(collage.usable(), [&](StateId state) {
        StateId& best = plain[collage.atlas.kinds[index(state)]];
        if ((best == StateId::None || weights[index(state)] > weights[index(best)]) &&
            collage.atlas.seen.allows(state, Direction::East, state) &&
            collage.fits(state, Direction::East, state) &&
            collage.atlas.seen.allows(state, Direction::South, state) &&
            collage.fits(state, Direction::South, state) &&
            !contains(collage.atlas.inThings, state))
            best = state;
    });
    std::erase(plain, StateId::None);
    return plain;
}

std::optional<ScrapChanges> erasureWith(const District& district, Point fault, StateId ground,
                                        std::size_t most) {
    const Collage& collage = district.collage;
    ScrapChanges changes;
    std::set<Cell> reached = {collage.cellAt(fault)};
    for (std::vector<Point> open = {fault}; !open.empty();) {
        const Point point = open.back();
        open.pop_back();
        const Scrap& old = collage.at(point);
        const Cell cell = collage.cellAt(point);
        if (old.isHeld || !collage.admits(cell, ground) || changes.size() == most ||
            !district.reaches(point))
            return std::nullopt;
        changes.emplace_back(cell, collage.invented(cell, ground));
        for (const Direction side : squareSides) {
            const Point next = point + stepTowards(side);
            const Scrap& other = collage.at(next);
            if (!other.hasState()) continue;
            const bool isBonded = (collage.atlas.bonds[old.origin] >> index(side) & 1U) != 0;
            if ((isBonded || !collage.fits(ground, side, other.state)) &&
                reached.insert(collage.cellAt(next)).second)
                open.push_back(next);
        }
    }
    return changes;
}

}  // namespace

bool eraseFault(District& district, Point fault, std::size_t most) {
    std::optional<ScrapChanges> least;
    for (const StateId ground : plainStatesOf(district.collage)) {
        district.job.checkpoint();
        if (auto changes = erasureWith(district, fault, ground, least ? least->size() - 1 : most))
            least = std::move(changes);
    }
    if (!least) return false;
    ++district.repairs;
    district.apply(*least);
    return true;
}

}  // namespace tilewave
