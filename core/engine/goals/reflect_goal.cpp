// The goal that the map, or a box of it, is its own mirror image. The constraint copies every ban
// to the mirrored cell and tile.
#include "core/engine/goals/goal_type.h"
#include "core/engine/goals/tile_wave.h"
#include "core/engine/rules/mirror_images.h"

namespace tilewave {

namespace {

constexpr std::array<GoalField, 3> mirrorAxes = {{{"x", translatable("Text", "left and right")},
                                                  {"y", translatable("Text", "top and bottom")},
                                                  {"xy", translatable("Text", "both ways")}}};

/// One of the goal's one or two reflections.
struct Mirror {
    std::size_t axis;
    int sum;  // of the coordinates of any cell and its image
    std::vector<TileId> images;

    const Goal& goal;
    Lattice lattice;

    Point imageOf(Point cell) const {
        const Topology& grid = lattice.topology;
        cell[axis] = sum - cell[axis] - int(axis != grid.staggerAxis() && grid.isPushed(cell));
        return cell;
    }

    /// Among hexagons, the cells along one edge have no image in the goal's area, and are free.
    bool covers(Point cell) const {
        return goal.covers(cell) && goal.covers(imageOf(cell)) &&
               lattice.extent.contains(imageOf(cell));
    }
};

std::vector<Mirror> mirrorsOf(const Model& model, const Goal& goal, const Lattice& lattice) {
    const auto [first, last] = goal.areaIn(lattice.extent);
    std::vector<Mirror> mirrors;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        int sum = first[axis] + last[axis];
        // A line that is pushed aside must go to another such.
        if (lattice.topology.isStaggered() && axis == lattice.topology.staggerAxis())
            sum -= sum % 2;
        if (goal.choice != 1 - axis)
            mirrors.push_back({axis, sum, mirrorImagesOf(model, axis), goal, lattice});
    }
    return mirrors;
}

GoalCheck checkReflection(CheckedMap& map, const Goal& goal) {
    std::uint64_t unlike = 0;
    for (const Mirror& mirror : mirrorsOf(map.model, goal, map.lattice))
        forEachPoint(map.tiles.extent(), [&](Point cell) {
            const TileId tile = map.tiles.at(cell);
            unlike += int(mirror.covers(cell) &&
                          (tile == TileId::None ||
                           mirror.images[index(tile)] != map.tiles.at(mirror.imageOf(cell))));
        });
    return {unlike == 0, unlike};
}

class Reflection final : public Constraint {
public:
    Reflection(const Model& model, const Settings& settings, const Goal& goal)
        : model_(model),
          tiles_(model, settings),
          mirrors_(mirrorsOf(model, goal, settings.lattice())) {}

    bool start(Wave& wave) override {
        bool holds = true;
        forEachPoint(tiles_.footprint().map(), [&](Point cell) {
            for (const Mirror& mirror : mirrors_)
                holds = holds && (!mirror.covers(cell) || (meetOwnImage(wave, mirror, cell) &&
                                                           copyBans(wave, mirror, cell)));
        });
        return holds;
    }

    bool propagate(Wave& wave, Cell cell) override {
        bool holds = true;
        tiles_.forEachOwned(cell, [&](Point point) {
            for (const Mirror& mirror : mirrors_)
                holds = holds && (!mirror.covers(point) || copyBans(wave, mirror, point));
        });
        return holds;
    }

    std::vector<Point> twinsOf(Point cell) const override {
        std::vector<Point> twins;
        for (const Mirror& mirror : mirrors_) twins.push_back(mirror.imageOf(cell));
        if (twins.size() > 1) twins.push_back(mirrors_.back().imageOf(twins.front()));
        std::erase_if(
            twins, [&](Point twin) { return !tiles_.footprint().solved().extent.contains(twin); });
        return twins;
    }

private:
    /// A cell on the axis needs a symmetrical tile, and one beside it a tile that fits its own
    /// image.
    bool meetOwnImage(Wave& wave, const Mirror& mirror, Point cell) {
        const int gap = mirror.imageOf(cell)[mirror.axis] - cell[mirror.axis];
        if (gap != 0 && (gap != 1 || model_.window > 1)) return true;
        return tiles_.keep(wave, cell, [&](TileId tile) {
            const TileId image = mirror.images[index(tile)];
            return gap == 0
                       ? image == tile
                       : image != TileId::None &&
                             model_.rules.allows(stateAt(index(tile)), Direction(2 * mirror.axis),
                                                 stateAt(index(image)));
        });
    }

    bool copyBans(Wave& wave, const Mirror& mirror, Point cell) {
        left_.assign(wordsFor(model_.tiles.size()), 0);
        tiles_.forEachTile(wave, cell, [&](TileId tile) {
            if (const TileId image = mirror.images[index(tile)]; image != TileId::None)
                insert(left_, stateAt(index(image)));
        });
        return tiles_.keep(wave, mirror.imageOf(cell),
                           [&](TileId tile) { return contains(left_, stateAt(index(tile))); });
    }

    const Model& model_;
    TileWave tiles_;
    std::vector<Mirror> mirrors_;
    StateSet left_;  // a bit for each tile
};

bool keepsReflection(const Model& model, const Lattice& lattice, const Goal& goal,
                     TileChanges& changes) {
    for (const Mirror& mirror : mirrorsOf(model, goal, lattice)) {
        for (const auto& [cell, old] : std::vector(changes.replaced)) {
            if (!mirror.covers(cell)) continue;
            const TileId image = mirror.images[index(changes.map.at(cell))];
            if (image == TileId::None ||
                (mirror.imageOf(cell) == cell && image != changes.map.at(cell)))
                return false;
            changes.set(mirror.imageOf(cell), image);
        }
    }
    return true;
}

/// Copies one half over the other. The half with the pins that were just painted cannot be the one
/// to change.
class ReflectionRepair final : public GoalRepair {
public:
    using GoalRepair::GoalRepair;

    std::uint64_t advance() override {
        if (GoalRepair::advance() == 0) return 0;
        for (const Mirror& mirror : mirrorsOf(map_.model(), goal_, map_.lattice()))
            if (!copyHalf(mirror, 1)) copyHalf(mirror, -1);
        return 1;
    }

private:
    bool copyHalf(const Mirror& mirror, int towards) {
        return map_.rewrite([&](TileChanges& changes) {
            forEachPoint(changes.map.extent(), [&](Point cell) {
                const Point twin = mirror.imageOf(cell);
                if (mirror.covers(cell) && (twin[mirror.axis] - cell[mirror.axis]) * towards > 0)
                    changes.set(twin, mirror.images[index(changes.map.at(cell))]);
            });
        });
    }
};

/// The far half takes the near half's tables, mirrored, as long as there is room for those.
void reflectGuide(const Model& model, const Lattice& lattice, const Goal& goal, Guide& guide) {
    if (model.window > 1) return;
    for (const Mirror& mirror : mirrorsOf(model, goal, lattice)) {
        std::vector<std::uint8_t> mirrored;
        for (const std::vector<Weight>& table : std::vector(guide.weights)) {
            std::vector<Weight> image = table;
            for (std::size_t i = 0; i < table.size(); ++i)
                if (mirror.images[i] != TileId::None) image[i] = table[index(mirror.images[i])];
            const auto number =
                std::size_t(std::ranges::find(guide.weights, image) - guide.weights.begin());
            mirrored.push_back(std::uint8_t(number <= UINT8_MAX ? number : mirrored.size()));
            if (number == guide.weights.size() && number <= UINT8_MAX)
                guide.weights.push_back(image);
        }
        forEachPoint(guide.tableOf.extent(), [&](Point cell) {
            if (mirror.covers(cell) && cell[mirror.axis] < mirror.imageOf(cell)[mirror.axis])
                guide.tableOf.at(mirror.imageOf(cell)) = mirrored[guide.tableOf.at(cell)];
        });
    }
}

}  // namespace

constinit const GoalType reflectGoal = {
    .name = "reflect",
    .title = translatable("Text", "The map is its own mirror image"),
    .plain = {"reflect", "The map is its own mirror image. x swaps left and right.",
              translatable("Text", "Mirrored %2")},
    .syntax = "x|y|xy",
    .example = "xy",
    .takesTiles = false,
    .takesArea = true,
    .choices = mirrorAxes,
    .met = translatable("Text", "alike"),
    .unmet = translatable("Text", "cells that differ: %1"),
    .check = checkReflection,
    .repair = makeRepair<ReflectionRepair>,
    .constraint = makeConstraint<Reflection>,
    .keep = keepsReflection,
    .steerGuide = reflectGuide};

}  // namespace tilewave
