#include "core/engine/patches/bridge.h"

#include <ranges>

#include "core/engine/solver/solver.h"

namespace tilewave {
namespace {

constexpr int roomForThings = 12;

class Bridge {
public:
    Bridge(District& district, const Hole& hole)
        : district_(district), collage_(district.collage), hole_(hole) {}

    bool mend(Point fault) { return openRound(fault) && build(); }

    bool redraw(const std::vector<CellLimit>& limits) {
        limits_ = limits;
        std::vector<Point> centres;
        Box box{limits.front().first, {}};
        for (const auto& [point, states] : limits) {
            centres.push_back(point);
            box = including(box, point);
        }
        box_ = district_.clipped(withMargin(box, hole_.radius + roomForThings));
        return open(centres) &&
               std::ranges::all_of(centres, [&](Point point) { return isOpen(point); }) && build();
    }

private:
    bool build() {
        std::optional<Problem> problem = problemOfHole();
        if (!problem) return false;
        Job quiet(1, &district_.job);
        Solver solver(std::move(*problem), quiet);

        const auto isOver = [&] {
            return solver.outcome() || solver.repairs() > std::uint64_t(hole_.patience);
        };
        while (!isOver()) {
            const std::uint64_t repairs = solver.repairs();
            for (const Point point : points_)
                if (hole_.ignoresRim && !isOver() && solver.repairs() == repairs)
                    joinRim(solver, point);
            for (const bool keepsOld : {true, false})
                for (const Point point : points_ | std::views::reverse)
                    if (!isOver() && (!keepsOld || solver.repairs() == repairs))
                        decide(solver, point, keepsOld);
        }
        quiet.checkpoint();
        district_.choices += solver.choices();
        if (solver.outcome() != Outcome::Solved) return false;
        keep(solver.wave().settled());
        return true;
    }

    bool isBonded(Point point) const {
        return collage_.atlas.bonds[collage_.at(point).origin] != 0;
    }
    bool isOpen(Point point) const {
        return isInside(point, box_) && isOpen_.at(point - box_.origin) != 0;
    }

    /// Opens the hole round the fault and those near it.
    bool openRound(Point fault) {
        constexpr int farthestFault = 10;
        const int spread = std::min(farthestFault, 2 + 2 * hole_.radius) + hole_.radius;
        box_ = district_.clipped(boxAround(
            fault, hole_.radius + spread + (hole_.things == Things::Kept ? 0 : roomForThings)));
        if (!isInside(fault, box_)) return false;

        std::vector<Point> faults = {fault};
        Grid<std::uint8_t> isListed(box_.extent);
        isListed.at(fault - box_.origin) = 1;
        for (std::size_t i = 0; i < faults.size(); ++i) {
            const Box near = boxAround(faults[i], hole_.radius + 1);
            forEachPoint(near.extent, [&](Point inside) {
                const Point point = near.origin + inside;
                if (isInside(point, box_) && isInside(point, boxAround(fault, spread)) &&
                    std::exchange(isListed.at(point - box_.origin), 1) == 0 &&
                    collage_.isFaulty(point))
                    faults.push_back(point);
            });
        }
        return open(faults) && (isOpen(fault) || hole_.things == Things::Kept);
    }

    /// Lists the hole's cells from the centres outwards. False if it would not fit in the district.
    bool open(const std::vector<Point>& centres) {
        isOpen_ = Grid<std::uint8_t>(box_.extent);
        for (int radius = 0; radius <= hole_.radius; ++radius)
            for (const Point centre : centres) addRing(centre, radius);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows
        for (std::size_t i = 0; i < points_.size(); ++i)
            if (!addRestOfThing(points_[i])) return false;
        if (points_.empty()) return false;
        shrinkBox();
        return true;
    }

    void add(Point point) {
        if (!isInside(point, box_) || isOpen(point) || collage_.at(point).isHeld ||
            (!collage_.at(point).hasState() && !collage_.at(point).isDue) ||
            (hole_.things == Things::Kept && isBonded(point)))
            return;
        isOpen_.at(point - box_.origin) = 1;
        points_.push_back(point);
    }

    void addRing(Point centre, int radius) {
        for (int along = -radius; along <= radius; ++along)
            for (const int out : {-radius, radius})
                for (const Point step : {Point{along, out}, Point{out, along}}) add(centre + step);
    }

    bool addRestOfThing(Point point) {
        for (const Direction side : squareSides) {
            const Point next = point + stepTowards(side);
            if ((collage_.atlas.bonds[collage_.at(point).origin] >> index(side) & 1U) == 0 ||
                collage_.at(next).isHeld)
                continue;
            if (!isInside(next, box_)) return false;
            add(next);
        }
        return true;
    }

    void shrinkBox() {
        box_ = {points_.front(), {}};
        for (const Point point : points_) box_ = including(box_, point);
        isOpen_ = Grid<std::uint8_t>(box_.extent);
        for (const Point point : points_) isOpen_.at(point - box_.origin) = 1;
    }

    /// The state that the cell should keep if it can, or None.
    StateId oldStateAt(Point point) const {
        return isBonded(point) && hole_.things != Things::Invented ? StateId::None
                                                                   : collage_.at(point).state;
    }

    /// The states that may come into the hole. Of a great many, it takes only the common ones and
    /// those that the example has near the hole's own, which suit it best and are far quicker to
    /// solve.
    StateSet paletteOfHole() const {
        constexpr std::size_t mostStates = 512;
        constexpr int reach = 2;
        const Atlas& atlas = collage_.atlas;
        if (atlas.originsOf.size() <= mostStates || hole_.things == Things::Invented ||
            hole_.patience > 10 || atlas.model.window > 1)
            return collage_.usable();
        StateSet palette = atlas.common;
        for (const Point point : points_) {
            const Cell origin = collage_.at(point).origin;
            if (origin == 0) continue;
            const Box near = boxAround(atlas.states.extent().pointOf(origin), reach);
            forEachPoint(near.extent, [&](Point inside) {
                if (const StateId state = atlas.stateAt(near.origin + inside);
                    state != StateId::None)
                    insert(palette, state);
            });
        }
        keepCommon(palette, collage_.usable());
        return palette;
    }

    StateSet statesAt(Point point, const StateSet& palette) const {
        const Cell cell = collage_.cellAt(point);
        const bool isAtEdge = std::ranges::any_of(squareSides, [&](Direction side) {
            return collage_.at(point + stepTowards(side)).state == StateId::Error;
        });
        const StateSet* limit = collage_.request.problem.limits.find(cell);
        StateSet states = limit != nullptr ? *limit : collage_.usable();
        StateSet plain = states;
        keepCommon(plain, palette);
        if (hole_.things != Things::Invented || (isAtEdge && hole_.radius < 20))
            for (std::size_t i = 0; i < plain.size(); ++i) plain[i] &= ~collage_.atlas.inThings[i];
        if (const StateId old = oldStateAt(point); old != StateId::None && contains(states, old))
            insert(plain, old);
        if (countStates(plain) > 0) states = plain;
        for (const auto& [limited, own] : limits_)
            if (limited == point) keepCommon(states, own);

        for (const Direction side : squareSides) {
            const Point next = point + stepTowards(side);
            const Scrap& other = collage_.at(next);
            if (isOpen(next) || !other.hasState() ||
                (other.isHeld && (hole_.ignoresRim || collage_.at(point).isExcused)))
                continue;
            keepCommon(states,
                       collage_.request.problem.rules.side(opposite(side)).allowed(other.state));
        }
        return states;
    }

    std::optional<Problem> problemOfHole() const {
        Problem problem{.rules = collage_.request.problem.rules,
                        .lattice = {box_.extent, {}},
                        .ignored = std::vector<bool>(box_.extent.cellCount()),
                        .seed = district_.random.next(),
                        .order = CellOrder::Scanline,
                        .budget = 20 + 3 * points_.size()};
        const StateSet palette = paletteOfHole();
        StateSet any(problem.rules.wordCount());
        insert(any, stateAt(0));
        for (Cell cell = 0; cell < problem.ignored.size(); ++cell) {
            problem.ignored[cell] = isOpen_[cell] == 0;
            const StateSet states =
                isOpen_[cell] == 0 ? any
                                   : statesAt(box_.origin + box_.extent.pointOf(cell), palette);
            if (countStates(states) == 0) return std::nullopt;
            problem.limits.add(cell, states);
        }
        return problem;
    }

    /// A state is better the more it looks like the old one, the commoner it is, and the more of
    /// its neighbours the example has beside it. A road is better ended than drawn on blindly.
    int costOf(const Solver& solver, Point point, StateId state) const {
        const Atlas& atlas = collage_.atlas;
        const StateId old = oldStateAt(point);
        int cost = (old == StateId::None ? 0 : atlas.unlikeness(state, old) / 2) -
                   int(6 * std::bit_width(atlas.originsOf[index(state)].size())) +
                   (contains(atlas.inThings, state) ? 200 : 0) +
                   (contains(atlas.inLines, state) ? 80 : 0);
        for (const Direction side : squareSides) {
            const Point next = point + stepTowards(side);
            const StateId other = isOpen(next) ? solver.wave().settled().at(next - box_.origin)
                                               : collage_.at(next).state;
            if (other >= StateId::Error) continue;
            cost += (atlas.seen.allows(state, side, other) ? 0 : 60) +
                    (collage_.fits(state, side, other) ? 0 : 400);
        }
        return cost;
    }

    /// Gives the cell a state that fits its held neighbours, if it still can have one.
    void joinRim(Solver& solver, Point point) const {
        const Cell cell = box_.extent.cellAt(point - box_.origin);
        StateSet fitting(solver.wave().at(cell).begin(), solver.wave().at(cell).end());
        bool isAtRim = false;
        for (const Direction side : squareSides) {
            const Scrap& other = collage_.at(point + stepTowards(side));
            if (!other.isHeld || !other.hasState()) continue;
            isAtRim = true;
            keepCommon(fitting,
                       collage_.request.problem.rules.side(opposite(side)).allowed(other.state));
        }
        // After a dead end some cells are passed over, or the same choices would lead back to it.
        if (isAtRim && !solver.wave().isSettled(cell) && countStates(fitting) > 0 &&
            district_.below(12) >= int(solver.repairs()))
            solver.step({cell, cheapestOf(fitting, solver, point)});
    }

    StateId cheapestOf(StateView states, const Solver& solver, Point point) const {
        StateId best = StateId::None;
        int least = INT32_MAX;
        forEachState(states, [&](StateId state) {
            // The same choices would only lead back to the same dead end.
            const int noise = solver.repairs() == 0 ? 0 : district_.below(80);
            if (const int cost = costOf(solver, point, state) + noise; cost < least) {
                least = cost;
                best = state;
            }
        });
        return best;
    }

    void decide(Solver& solver, Point point, bool keepsOld) const {
        const Cell cell = box_.extent.cellAt(point - box_.origin);
        if (solver.wave().isSettled(cell)) return;
        const StateView states = solver.wave().at(cell);
        const StateId old = oldStateAt(point);
        if (old != StateId::None && contains(states, old)) return solver.step({cell, old});
        if (!keepsOld) solver.step({cell, cheapestOf(states, solver, point)});
    }

    void keep(const Grid<StateId>& states) {
        ScrapChanges changes;
        for (const Point point : points_) {
            const Cell cell = collage_.cellAt(point);
            const StateId state = states.at(point - box_.origin);
            if (state != collage_.at(point).state || isBonded(point))
                changes.emplace_back(cell, collage_.invented(cell, state));
        }
        ++district_.repairs;
        district_.apply(changes);
    }

    District& district_;
    const Collage& collage_;
    Hole hole_;
    Box box_;
    Grid<std::uint8_t> isOpen_;
    std::vector<Point> points_;
    std::vector<CellLimit> limits_;
};

}  // namespace

bool bridge(District& district, Point fault, const Hole& hole) {
    return Bridge(district, hole).mend(fault) &&
           (hole.ignoresRim || !district.collage.isFaulty(fault));
}

bool redraw(District& district, const std::vector<CellLimit>& limits, const Hole& hole) {
    return !limits.empty() && Bridge(district, hole).redraw(limits);
}

}  // namespace tilewave
