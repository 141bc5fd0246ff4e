#include "core/engine/guides/sketch.h"

#include <deque>
#include <utility>

#include "core/engine/grid/noise.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/random/random.h"

namespace tilewave {
namespace {

/// Each step that a state is from the wanted ones divides its weight by this.
constexpr double stepDivisor = 12;
constexpr int mostSteps = 4;

std::vector<Weight> weightsLeadingTo(const Model& model, const RuleSet& rules, Pin wanted) {
    StateSet reached(rules.wordCount());
    for (std::size_t i = 0; i < rules.stateCount(); ++i)
        if (CellConstraint{.pin = wanted}.isMetBy(model, model.tileOf(stateAt(i))))
            insert(reached, stateAt(i));
    std::vector<Weight> weights(rules.stateCount(), 1);
    StateSet newest = reached;
    double top = fullWeight;
    for (int step = 0; step <= mostSteps; ++step, top /= stepDivisor) {
        double heaviest = 1;
        StateSet next(reached.size());
        forEachState(newest, [&](StateId state) {
            heaviest = std::max<double>(heaviest, rules.weights()[index(state)]);
            for (const Direction side : rules.directions())
                for (const Side::Piece& piece :
                     rules.side(side).allowedPieces(rules.side(side).classOf(state)))
                    next[piece.word] |= piece.bits & ~reached[piece.word];
        });
        forEachState(newest, [&](StateId state) {
            weights[index(state)] =
                std::max<Weight>(1, Weight(rules.weights()[index(state)] / heaviest * top));
        });
        insertAll(reached, next);
        newest = next;
    }
    return weights;
}

}  // namespace

ChunkedGrid<Pin> roughened(const Settings& settings, const Job& job) {
    const int sway = std::min(settings.size.width, settings.size.height) / 12;
    if (settings.sketch.isBlank() || sway < 2) return settings.sketch;
    const auto across = smoothNoise(settings.size, 2 * sway, hashOf(settings.seed, 1), job);
    const auto down = smoothNoise(settings.size, 2 * sway, hashOf(settings.seed, 2), job);
    ChunkedGrid<Pin> rough(settings.size);
    forEachPoint(settings.size, [&](Point cell) {
        if (cell.x == 0) job.checkpoint();
        const Point from =
            cell + Point{across.at(cell) * sway / noiseUnit, down.at(cell) * sway / noiseUnit};
        if (const Pin sketched = settings.sketch.at(settings.size.contains(from) ? from : cell))
            rough.set(cell, sketched);
    });
    return rough;
}

void sketchOnLandscape(const Model& model, const Settings& settings, Guide& landscape,
                       const Job& job) {
    constexpr int cellsARung = 3;
    struct Slope {
        Point cell;
        int terrain;
        int distance;
    };
    std::deque<Slope> slopes;
    Region isSet(settings.size);
    roughened(settings, job).forEachSet([&](Point cell, Pin sketched) {
        slopes.push_back({cell, int(model.rungOf(sketched.tile)), 0});
        isSet.set(cell, true);
    });
    for (; !slopes.empty(); slopes.pop_front()) {
        job.checkpoint();
        const auto [cell, terrain, distance] = slopes.front();
        const int leeway = (distance + cellsARung - 1) / cellsARung;
        std::uint8_t& own = landscape.tableOf.at(cell);
        const auto sloped = std::uint8_t(std::clamp<int>(own, terrain - leeway, terrain + leeway));
        if (std::exchange(own, sloped) == sloped && distance > 0) continue;
        for (const Direction side : sidesOf(settings.topology.shape())) {
            const std::optional<Point> next = settings.lattice().neighbour(cell, side);
            if (!next || isSet.at(*next)) continue;
            isSet.set(*next, true);
            slopes.push_back({*next, terrain, distance + 1});
        }
    }
}

Guide sketchGuide(const Model& model, const RuleSet& rules, const Settings& settings,
                  const Job& job) {
    Guide guide{{{rules.weights().begin(), rules.weights().end()}},
                Grid<std::uint8_t>(settings.size)};
    std::map<Pin, std::uint8_t> tables;
    settings.sketch.forEachSet([&](Point cell, Pin sketched) {
        if (!tables.contains(sketched)) {
            job.checkpoint();
            if (guide.weights.size() > UINT8_MAX) return;
            tables[sketched] = std::uint8_t(guide.weights.size());
            guide.weights.push_back(weightsLeadingTo(model, rules, sketched));
        }
        guide.tableOf.at(cell) = tables[sketched];
    });
    return guide;
}

}  // namespace tilewave
