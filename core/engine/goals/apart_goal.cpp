// The goal that any two cells with its tiles are at least some way apart along x or y. Once a cell
// is sure to have one, the constraint takes them from the cells near it.
#include "core/engine/goals/goal_type.h"
#include "core/engine/goals/tile_wave.h"

namespace tilewave {

namespace {

constexpr std::array<GoalField, 1> spacing = {
    {{"apart", translatable("Text", "At least this far apart")}}};

GoalCheck checkSpacing(CheckedMap& map, const Goal& goal) {
    const Extent size = map.tiles.extent();
    std::vector<Point> cells;
    forEachPoint(size, [&](Point cell) {
        if (map.passages.at(cell) != 0 && goal.covers(cell)) cells.push_back(cell);
    });
    const auto isNear = [&](Point a, Point b, std::size_t axis) {
        const int gap = std::abs(a[axis] - b[axis]);
        return std::uint64_t(map.lattice.wrap[axis] ? std::min(gap, size[axis] - gap) : gap) <
               goal.numbers[0];
    };
    std::ranges::stable_sort(cells, {}, &Point::y);
    std::uint64_t crowded = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (std::size_t step = 1; step < cells.size(); ++step) {
            const Point other = cells[(i + step) % cells.size()];
            if (!isNear(cells[i], other, 1)) break;
            if (!isNear(cells[i], other, 0) || !isNear(cells[i], other, 2)) continue;
            ++crowded;
            break;
        }
    }
    return {crowded == 0, crowded, true};
}

/// Whether `test(point)` holds of every other cell that is too near this one.
template <typename Test>
bool allNear(const Lattice& lattice, const Goal& goal, Point cell, const Test& test) {
    if (!goal.covers(cell) || goal.numbers[0] < 2) return true;
    bool holds = true;
    Box::around({lattice.extent, lattice.wrap}, cell,
                int(std::min<std::uint64_t>(goal.numbers[0], maxSide)) - 1)
        .forEachCell(lattice, [&](Cell number) {
            const Point other = lattice.extent.pointOf(number);
            holds = holds && (other == cell || !goal.covers(other) || test(other));
        });
    return holds;
}

class Spacing final : public Constraint {
public:
    Spacing(const Model& model, const Settings& settings, const Goal& goal)
        : tiles_(model, settings),
          lattice_(settings.lattice()),
          goal_(goal),
          members_(passagesOf(model, goal)) {}

    bool start(Wave& wave) override {
        for (Cell cell = 0; cell < wave.settled().values().size(); ++cell)
            if (!propagate(wave, cell)) return false;
        return true;
    }

    bool propagate(Wave& wave, Cell cell) override {
        const auto isOther = [&](TileId tile) { return members_[index(tile)] == 0; };
        bool holds = true;
        tiles_.forEachOwned(cell, [&](Point point) {
            bool isSure = holds;
            tiles_.forEachTile(wave, point,
                               [&](TileId tile) { isSure = isSure && !isOther(tile); });
            if (isSure)
                holds = allNear(lattice_, goal_, point,
                                [&](Point other) { return tiles_.keep(wave, other, isOther); });
        });
        return holds;
    }

private:
    TileWave tiles_;
    Lattice lattice_;
    const Goal& goal_;
    std::vector<Passage> members_;
};

bool keepsSpacing(const Model& model, const Lattice& lattice, const Goal& goal,
                  TileChanges& changes) {
    const std::vector<Passage> members = passagesOf(model, goal);
    const auto isOther = [&](Point cell) { return members[index(changes.map.at(cell))] == 0; };
    return std::ranges::all_of(changes.replaced, [&](const auto& change) {
        return isOther(change.first) || allNear(lattice, goal, change.first, isOther);
    });
}

/// Takes away each of the tiles that is too near another.
class SpacingRepair final : public GoalRepair {
public:
    using GoalRepair::GoalRepair;

    std::uint64_t advance() override {
        const Extent size = map_.lattice().extent;
        const auto isOther = [&](Point cell) {
            return map_.passageAt(number_, size.cellAt(cell)) == 0;
        };
        std::uint64_t crowded = 0;
        forEachPoint(size, [&](Point cell) {
            if (isOther(cell) || !map_.hasBudget() || allNear(map_.lattice(), goal_, cell, isOther))
                return;
            ++crowded;
            map_.remove(number_, {size.cellAt(cell)});
        });
        return crowded;
    }
};

}  // namespace

constinit const GoalType apartGoal = {
    .name = "apart",
    .title = translatable("Text", "No two of them are close"),
    .plain = {"apart", "Any two cells with these tiles are at least so far apart along x or y.",
              translatable("Text", "%1: at least %2 apart")},
    .syntax = "tile,...=N",
    .example = "chest=6",
    .numbers = spacing,
    .numbersLabel = translatable("Text", "Apart"),
    .takesArea = true,
    .met = translatable("Text", "far enough apart"),
    .unmet = translatable("Text", "too close: %1"),
    .check = checkSpacing,
    .repair = makeRepair<SpacingRepair>,
    .constraint = makeConstraint<Spacing>,
    .keep = keepsSpacing};

}  // namespace tilewave
