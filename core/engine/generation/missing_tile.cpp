#include "core/engine/generation/missing_tile.h"

#include <map>

#include "core/engine/generation/generation.h"

namespace tilewave {
namespace {

std::vector<Direction> misfitsOf(const RuleSet& rules, StateId state, const MissingTile& missing) {
    std::vector<Direction> sides;
    for (const Direction side : rules.directions())
        if (missing.around[index(side)] != StateId::None &&
            !rules.allows(state, side, missing.around[index(side)]))
            sides.push_back(side);
    return sides;
}

void findNearest(const RuleSet& rules, MissingTile& missing) {
    for (const StateId state : listOf(rules.weightedStates())) {
        std::vector<Direction> sides = misfitsOf(rules, state, missing);
        if (missing.nearest != StateId::None && sides.size() >= missing.misfits.size()) continue;
        missing.nearest = state;
        missing.misfits = std::move(sides);
    }
}

}  // namespace

bool hasStruggled(const MapResult& result) {
    return result.repairs >= 20 && result.choices > 3 * result.map.values().size();
}

std::optional<MissingTile> findMissingTile(const Model& model, const Settings& settings, Job& job) {
    constexpr std::size_t mostHoles = 2000;
    if (settings.topology.kind == GridKind::Irregular)
        return std::nullopt;  // a hole there is no square
    Generation generation(model, settings, job, {Remedy::KeepGoing});
    generation.solver().run();
    job.checkpoint();
    const Problem& problem = generation.solver().problem();
    const Grid<StateId>& states = generation.solver().wave().settled();

    std::optional<MissingTile> best;
    std::pair<std::ptrdiff_t, int> bestScore;
    std::map<std::array<int, directionCount>, int> counts;
    std::size_t holes = 0;
    forEachPoint(states.extent(), [&](Point place) {
        if (states.at(place) != StateId::Error || ++holes > mostHoles) return;
        MissingTile missing{place, {}, StateId::None};
        missing.around.fill(StateId::None);
        std::array<int, directionCount> needs{};
        for (const Direction side : model.rules.directions()) {
            const std::optional<Point> next = problem.lattice.neighbour(place, side);
            const StateId state =
                next && states.at(*next) < StateId::Error ? states.at(*next) : StateId::None;
            missing.around[index(side)] = state;
            needs[index(side)] =
                state == StateId::None ? -1 : model.rules.side(opposite(side)).classOf(state);
        }
        findNearest(model.rules, missing);
        const std::pair score(-std::ranges::count(needs, -1), ++counts[needs]);
        if (missing.misfits.empty() || (best && score <= bestScore)) return;
        best = missing;
        bestScore = score;
    });
    return best;
}

}  // namespace tilewave
