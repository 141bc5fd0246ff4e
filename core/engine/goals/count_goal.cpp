// The goal that the number of cells with its tiles lies in a range. The repair changes a cell at a
// time at the edges of patches, and takes first the cells whose neighbours can stay as they are.
#include "core/engine/goals/goal_type.h"
#include "core/engine/guides/mix_table.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/random/random.h"

namespace tilewave {

namespace {

GoalCheck checkCount(CheckedMap& map, const Goal& goal) {
    const std::uint64_t count =
        map.passages.values().size() - std::ranges::count(map.passages.values(), 0);
    return {count >= goal.numbers[0] && count <= goal.numbers[1], count, count > goal.numbers[1]};
}

class CountRepair final : public GoalRepair {
public:
    using GoalRepair::GoalRepair;

    bool isImpossible() const override {
        const auto cellsThat = [&](Passage mayBe) {
            return std::uint64_t(std::ranges::count_if(
                possibleSides_.values(), [&](Passage sides) { return (sides & mayBe) != 0; }));
        };
        return cellsThat(allSides) < least_ ||
               failures_.size() - cellsThat(DraftMap::mayBeOther) > most_;
    }

    std::uint64_t advance() override {
        constexpr int patience = 40;
        std::uint64_t count = 0;
        for (Cell cell = 0; cell < failures_.size(); ++cell)
            count += std::uint64_t(map_.passageAt(number_, cell) != 0);
        const std::uint64_t before = shortfallAt(count);
        if (before == 0) return 0;

        // The ranks grow stale as cells turn, so a round goes only part of the way.
        const bool isAdding = count < least_;
        const std::uint64_t enough = before * 2 / 3;
        int failed = 0;
        for (const Cell cell : candidates(isAdding)) {
            if (shortfallAt(count) <= enough || (count < least_) != isAdding || failed > patience ||
                !map_.hasBudget())
                break;
            if ((map_.passageAt(number_, cell) == 0) != isAdding) continue;
            failed = turn(cell, isAdding, count) ? 0 : failed + 1;
            if (failed > 0 && failures_[cell] < UINT8_MAX) ++failures_[cell];
        }
        return before;
    }

private:
    std::uint64_t shortfallAt(std::uint64_t count) const {
        return count < least_ ? least_ - count : count - std::min(count, most_);
    }

    /// The cells that could be turned, the most promising first.
    std::vector<Cell> candidates(bool isAdding) {
        std::vector<std::pair<std::uint64_t, Cell>> ranked;
        for (Cell cell = 0; cell < failures_.size(); ++cell) {
            map_.checkpoint();
            if ((map_.passageAt(number_, cell) == 0) != isAdding ||
                (possibleSides_[cell] & (isAdding ? allSides : DraftMap::mayBeOther)) == 0)
                continue;
            int unlike = 0;
            for (const Direction side : map_.sides()) {
                const Cell next = map_.neighbours()(cell, side);
                unlike += int(next == NeighbourTable::none ||
                              (map_.passageAt(number_, next) == 0) == isAdding);
            }
            const std::uint64_t cost = 16 * failures_[cell] +
                                       3 * (6 - map_.neighboursAllowing(number_, cell, isAdding)) +
                                       unlike;
            ranked.emplace_back(cost << 32U | hashOf(map_.seed(), cell) >> 32U, cell);
        }
        std::ranges::sort(ranked);
        std::vector<Cell> cells(ranked.size());
        std::ranges::transform(ranked, cells.begin(),
                               [](const auto& entry) { return entry.second; });
        return cells;
    }

    /// Makes the cell one of the goal's, or stops it being one, if that brings `count` nearer.
    bool turn(Cell cell, bool isAdding, std::uint64_t& count) {
        using enum DraftMap::Keep;
        const auto isBetter = [&](std::int64_t added) {
            if (shortfallAt(count + added) >= shortfallAt(count)) return false;
            count += added;
            return true;
        };
        const std::vector<DraftMap::Request> request = {
            {cell, isAdding ? DraftMap::anySide : Passage()}};
        for (const auto& [radius, keep] : {std::pair(0, PathsAndTiles),
                                           {2, PathsAndTiles},
                                           {2, Paths},
                                           {5, Paths},
                                           {5, None},
                                           {10, None}})
            if (map_.change(number_, request, radius, keep, isBetter)) return true;
        return false;
    }

    std::uint64_t least_ = goal_.numbers[0];
    std::uint64_t most_ = goal_.numbers[1];
};

/// A terrain rings all those beyond it on the ladder, so it can only be rare if they are too. This
/// adds the terrains below the rare ones or those above, whichever have the smaller share.
void addRungsBeyond(const Model& model, const Shares& shares, std::map<std::string, double>& rare) {
    std::array<std::map<std::string, double>, 2> sides;
    std::array<double, 2> sums{};
    std::size_t side = 0;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        if (rare.contains(model.tiles[i].name))
            side = 1;
        else
            sums[side] += sides[side][model.tiles[i].name] = shares[i];
    }
    rare.merge(sides[sums[0] < sums[1] ? 0 : 1]);
}

void steerMixToCount(const Model& model, Settings& settings, const Goal& goal) {
    // Outside a landscape, a goal about a Wang set's tiles moves the shares of those tiles.
    const bool isOfTiles = !goal.tiles.empty() && !colourNamed(model, goal.tiles.front()) &&
                           settings.mix.empty() &&
                           guideInUse(model, settings) != GuideKind::Landscape;
    const MixTable mix(model, settings, isOfTiles);
    const auto cells = double(settings.size.cellCount());
    const Shares& shares = mix.wanted;
    std::map<std::string, double> own;
    double count = 0;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const std::string& name = mix.names[i];
        if (std::ranges::count(goal.tiles, name) > 0) count += (own[name] = shares[i]) * cells;
    }
    const auto least = double(goal.numbers[0]);
    const auto most = double(goal.numbers[1]);
    if (count == 0 || (count >= least && count <= most)) return;
    const double inset = double(goal.numbers[1] - goal.numbers[0]) / 4;
    const double aim = std::min(cells, count < least ? least + inset : most - inset);
    if (model.terrain && aim < count) addRungsBeyond(model, shares, own);
    for (const auto& [name, share] : own) settings.mix[name] = 100 * share * aim / count;
}

}  // namespace

constinit const GoalType countGoal = {
    .name = "count",
    .title = translatable("Text", "There are so many of them"),
    .plain = {"count", "The map has between so many and so many of the tile.",
              translatable("Text", "%1: %2 to %3 cells")},
    .syntax = "tile=min..max",
    .example = "mountain=20..40",
    .numbers = boundFields,
    .numbersLabel = translatable("Text", "Cells"),
    .met = translatable("Text", "cells: %1"),
    .check = checkCount,
    .repair = makeRepair<CountRepair>,
    .steerMix = steerMixToCount};

}  // namespace tilewave
