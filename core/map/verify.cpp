#include "core/map/verify.h"

#include <algorithm>

#include "core/rules/pattern_index.h"
#include "core/rules/rim.h"

namespace tilewave {
namespace {

void note(Verdict& verdict, const Fault& fault) {
    if (verdict.faultCount++ < verdict.mostListed) verdict.faults.push_back(fault);
}

/// The state whose top left corner is at each cell; None where no whole window fits or matches.
Grid<StateId> readPatterns(const Model& model, const TileMap& map, const Lattice& lattice,
                           Verdict& verdict, const Job& job) {
    TileMap window({model.window, model.window});
    const std::size_t area = window.values().size();
    PatternIndex known;
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        known.add(std::span(model.patterns).subspan(i * area, area));

    Grid<StateId> states(map.extent(), StateId::None);
    forEachPoint(map.extent(), [&](Point corner) {
        job.checkpoint();
        const auto shifted = [&](Point by) {
            return lattice.wrapped({corner.x + by.x, corner.y + by.y, corner.z});
        };
        if (!map.extent().contains(shifted({model.window - 1, model.window - 1}))) return;
        forEachPoint(window.extent(),
                     [&](Point inside) { window.at(inside) = map.at(shifted(inside)); });
        if (const auto number = known.find(window.values()))
            states.at(corner) = stateAt(*number);
        else if (std::ranges::count(window.values(), TileId::None) == 0)
            note(verdict, {Fault::Kind::Pattern, corner});
    });
    return states;
}

/// `cells` holds states, or the tiles of a model whose states they are.
template <typename Id>
void checkSeams(const RuleSet& rules, const Grid<Id>& cells, const Lattice& lattice,
                Verdict& verdict, const Job& job) {
    const auto check = [&](Point point, Direction direction) {
        const std::size_t axis = axisOf(direction);
        Point next = point;
        if (++next[axis] == lattice.extent[axis]) {
            if (!lattice.wrap[axis]) return;
            next[axis] = 0;
        }
        const Id here = cells.at(point);
        const Id there = cells.at(next);
        if (here != Id::None && there != Id::None &&
            !rules.allows(stateAt(index(here)), direction, stateAt(index(there))))
            note(verdict, {Fault::Kind::Seam, point, direction});
    };
    const bool solid = rules.axes() == 3;
    forEachPoint(cells.extent(), [&](Point point) {
        if (point.x == 0) job.checkpoint();
        check(point, Direction::East);
        check(point, Direction::South);
        if (solid) check(point, Direction::Up);
    });
}

template <typename Id>
void checkRim(const Model& model, const Grid<Id>& cells, const Lattice& lattice, Verdict& verdict) {
    forEachPoint(cells.extent(), [&](Point point) {
        if (cells.at(point) == Id::None) return;
        if (std::ranges::any_of(model.rim, [&](const RimPart& part) {
                return liesAt(part, point, model.window, lattice) &&
                       !contains(part.states, stateAt(index(cells.at(point))));
            }))
            note(verdict, {Fault::Kind::Rim, point});
    });
}

void checkRules(const Model& model, const TileMap& map, Wrap wrap, bool hasRim, Verdict& verdict,
                const Job& job) {
    const Lattice lattice{map.extent(), wrap};
    const auto check = [&](const auto& cells) {
        checkSeams(model.rules, cells, lattice, verdict, job);
        if (hasRim) checkRim(model, cells, lattice, verdict);
    };
    if (model.window == 1) return check(map);
    check(readPatterns(model, map, lattice, verdict, job));
}

}  // namespace

std::vector<Fault> faultsInBlock(const Model& model, const TileMap& block, Wrap wrap,
                                 const Job& job) {
    Verdict verdict{.mostListed = SIZE_MAX};
    checkRules(model, block, wrap, false, verdict, job);
    return verdict.faults;
}

Verdict verify(const Model& model, const TileMap& map, Wrap wrap, const Job& job) {
    Verdict verdict;
    forEachPoint(map.extent(), [&](Point point) {
        if (map.at(point) == TileId::None) note(verdict, {Fault::Kind::Empty, point});
    });
    verdict.emptyCells = verdict.faultCount;
    checkRules(model, map, wrap, !model.rim.empty(), verdict, job);
    return verdict;
}

}  // namespace tilewave
