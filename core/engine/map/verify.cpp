#include "core/engine/map/verify.h"

#include <algorithm>

#include "core/engine/rules/pattern_index.h"
#include "core/engine/rules/rim.h"
#include "core/engine/work/row_bands.h"

namespace tilewave {
namespace {

void note(Verdict& verdict, const Fault& fault) {
    if (verdict.faultCount++ < verdict.mostListed) verdict.faults.push_back(fault);
}

/// Calls `check(row, found)` for the first point of each row, on several threads if the map is
/// large. The faults end up in reading order all the same.
template <typename Check>
void checkRows(Extent extent, Verdict& verdict, const Job& job, const Check& check) {
    const RowBands rows(extent.width, extent.height * extent.depth);
    std::vector<Verdict> bands(rows.count(), {.mostListed = verdict.mostListed});
    rows.forEachRow(job, [&](int row, std::size_t band) {
        check(Point{0, row % extent.height, row / extent.height}, bands[band]);
    });
    for (const Verdict& band : bands) {
        for (const Fault& fault : band.faults) note(verdict, fault);
        verdict.faultCount += band.faultCount - band.faults.size();
    }
}

/// Copies `side` cells of each row, starting at `left` and wrapping round the edge.
void copyWindow(std::span<const TileId* const> rows, int left, int side, int width,
                TileId* window) {
    for (const TileId* row : rows)
        for (int x = left; x < left + side; ++x) *window++ = row[x < width ? x : x % width];
}

/// The state whose top left corner is at each cell; None where no whole window fits or matches.
Grid<StateId> readPatterns(const Model& model, const TileMap& map, const Lattice& lattice,
                           Verdict& verdict, const Job& job) {
    const int side = model.window;
    const std::size_t area = model.windowSize().cellCount();
    const int floors = model.windowSize().depth;
    PatternIndex known;
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        known.add(std::span(model.patterns).subspan(i * area, area));

    Grid<StateId> states(map.extent(), StateId::None);
    checkRows(map.extent(), verdict, job, [&](Point corner, Verdict& found) {
        if (!lattice.wrap.y && corner.y + side > map.height()) return;
        if (corner.z + floors > map.extent().depth) return;
        std::vector<const TileId*> rows;
        forEachPoint({1, side, floors}, [&](Point row) {
            rows.push_back(map.row((corner.y + row.y) % map.height(), corner.z + row.z).data());
        });
        std::vector<TileId> window(area);
        for (const int width = map.width(); corner.x < width - (lattice.wrap.x ? 0 : side - 1);
             ++corner.x) {
            copyWindow(rows, corner.x, side, width, window.data());
            if (const auto number = known.find(window))
                states.at(corner) = stateAt(*number);
            else if (std::ranges::count(window, TileId::None) == 0)
                note(found, {Fault::Kind::Pattern, corner});
        }
    });
    return states;
}

/// For each axis and state, the states that may come next.
using Followers = std::array<std::vector<const Word*>, 3>;

template <typename Id>
void checkRow(const Followers& allowed, const Grid<Id>& cells, const Lattice& lattice, Point first,
              Verdict& found) {
    const int width = cells.width();
    const Id* const row = &cells.at(first);
    std::array<const Id*, 3> beside{};
    for (std::size_t axis = 1; axis < allowed.size(); ++axis)
        if (const auto next = lattice.neighbour(first, Direction(2 * axis));
            next && !allowed[axis].empty())
            beside[axis] = &cells.at(*next);
    for (int x = 0; x < width; ++x) {
        if (row[x] == Id::None) continue;
        const auto check = [&](std::size_t axis, Id there) {
            const StateId other = stateAt(index(there));
            if (there != Id::None &&
                (allowed[axis][index(row[x])][wordOf(other)] & bitOf(other)) == 0) [[unlikely]]
                note(found, {Fault::Kind::Seam, {x, first.y, first.z}, Direction(2 * axis)});
        };
        if (x + 1 < width || lattice.wrap.x) check(0, row[x + 1 < width ? x + 1 : 0]);
        if (beside[1] != nullptr) check(1, beside[1][x]);
        if (beside[2] != nullptr) check(2, beside[2][x]);
    }
}

/// Whether a staggered row that is not at the map's edge is legal, but for its first and last cell.
/// There, every other cell has its neighbours at the same steps.
template <typename Id>
bool isLegalInside(const RuleSet& rules, const Grid<Id>& cells, const Topology& grid, Point first) {
    const Extent size = cells.extent();
    if (!grid.isStaggered() || size.depth > 1 || size.width < 4 || first.y == 0 ||
        first.y + 1 == size.height)
        return false;
    for (const Direction side : sidesOf(grid.shape()) | std::views::filter(isForward)) {
        const Side& allowed = rules.side(side);
        for (const int start : {1, 2}) {
            const Point from{start, first.y};
            const Id* own = &cells.at(from);
            const Id* other = &cells.at(grid.linkOf(from, side).cell);
            for (int i = 0; start + i + 1 < size.width; i += 2)
                if (own[i] == Id::None || other[i] == Id::None ||
                    !contains(allowed.allowed(stateAt(index(own[i]))), stateAt(index(other[i]))))
                    return false;
        }
    }
    return true;
}

/// Checks a row on a grid that is not plain. Each seam is checked from one of its cells.
template <typename Id>
void checkLinks(const RuleSet& rules, const Grid<Id>& cells, const Lattice& lattice, Point cell,
                Verdict& found) {
    const bool isIrregular = lattice.topology.kind == GridKind::Irregular;
    const int stride = isLegalInside(rules, cells, lattice.topology, cell) ? cells.width() - 1 : 1;
    for (; cell.x < cells.width(); cell.x += stride) {
        for (const Direction side : rules.directions()) {
            if (cells.at(cell) == Id::None || !(isIrregular || isForward(side))) continue;
            const std::optional<Link> link = lattice.linkOf(cell, side);
            if (!link || cells.at(link->cell) == Id::None ||
                (isIrregular && lattice.extent.cellAt(link->cell) < lattice.extent.cellAt(cell)))
                continue;
            if (!contains(rules.allowedAcross(stateAt(index(cells.at(cell))), side, link->back),
                          stateAt(index(cells.at(link->cell)))))
                note(found, {Fault::Kind::Seam, cell, side});
        }
    }
}

/// `cells` holds states, or the tiles of a model whose states they are.
template <typename Id>
void checkSeams(const RuleSet& rules, const Grid<Id>& cells, const Lattice& lattice,
                Verdict& verdict, const Job& job) {
    if (!lattice.topology.isPlain())
        return checkRows(cells.extent(), verdict, job, [&](Point first, Verdict& found) {
            checkLinks(rules, cells, lattice, first, found);
        });
    Followers allowed;
    for (std::size_t axis = 0; axis < (rules.is3d() ? 3 : 2); ++axis)
        for (std::size_t i = 0; i < rules.stateCount(); ++i)
            allowed[axis].push_back(rules.side(Direction(2 * axis)).allowed(stateAt(i)).data());
    checkRows(cells.extent(), verdict, job, [&](Point first, Verdict& found) {
        checkRow(allowed, cells, lattice, first, found);
    });
}

template <typename Id>
void checkRim(const Model& model, const Grid<Id>& cells, const Lattice& lattice, Verdict& verdict) {
    const auto isInner = [&](Point point) {
        const int reach = lattice.topology.reach();
        for (std::size_t axis = 0; axis < (model.is3d() ? 3 : 2); ++axis)
            if (point[axis] < reach || point[axis] > lattice.extent[axis] - model.window - reach)
                return false;
        return true;
    };
    forEachPoint(cells.extent(), [&](Point point) {
        if (cells.at(point) == Id::None || isInner(point)) return;
        if (std::ranges::any_of(model.rim, [&](const RimPart& part) {
                return liesAt(part, point, model.window, lattice) &&
                       !contains(part.states, stateAt(index(cells.at(point))));
            }))
            note(verdict, {Fault::Kind::Rim, point});
    });
}

void checkRules(const Model& model, const TileMap& map, const Lattice& lattice, bool hasRim,
                Verdict& verdict, const Job& job) {
    const auto check = [&](const auto& cells) {
        checkSeams(model.rules, cells, lattice, verdict, job);
        if (hasRim) checkRim(model, cells, lattice, verdict);
    };
    if (model.window == 1) return check(map);
    check(readPatterns(model, map, lattice, verdict, job));
}

}  // namespace

std::vector<Fault> faultsInBlock(const Model& model, const TileMap& block, const Lattice& lattice,
                                 const Job& job) {
    Verdict verdict{.mostListed = SIZE_MAX};
    checkRules(model, block, lattice, false, verdict, job);
    return verdict.faults;
}

Verdict verify(const Model& model, const TileMap& map, const Lattice& lattice, const Job& job) {
    Verdict verdict;
    if (std::ranges::count(map.values(), TileId::None) > 0)
        forEachPoint(map.extent(), [&](Point point) {
            if (map.at(point) == TileId::None) note(verdict, {Fault::Kind::Empty, point});
        });
    verdict.emptyCells = verdict.faultCount;
    checkRules(model, map, lattice, !model.rim.empty(), verdict, job);
    return verdict;
}

}  // namespace tilewave
