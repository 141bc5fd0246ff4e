// Spacing, reflection and big tiles, against trying every map.
#include "core/engine/generation/generation.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/map/verify.h"
#include "core/engine/rules/big_tiles.h"
#include "core/engine/rules/mirror_images.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

using MapTest = std::function<bool(const TileMap&)>;

bool isLegal(const Model& model, const TileMap& map, Wrap wrap) {
    return verify(model, map, {map.extent(), wrap}, unwatched()).faultCount == 0;
}

bool holdsForAll(Extent size, const std::function<bool(Point)>& holds) {
    bool all = true;
    forEachPoint(size, [&](Point cell) { all = all && holds(cell); });
    return all;
}

/// Counts through every map of that size, and says whether any passes.
bool anyMap(Extent size, std::size_t tiles, const MapTest& passes) {
    TileMap map(size, tileAt(0));
    for (Cell cell = 0; cell < size.cellCount();) {
        if (passes(map)) return true;
        for (cell = 0; cell < size.cellCount(); ++cell) {
            map[cell] = tileAt((index(map[cell]) + 1) % tiles);
            if (map[cell] != tileAt(0)) break;
        }
    }
    return false;
}

/// Counts how often there was a map, so that a test can tell that it saw both answers.
struct Referee {
    int possible = 0;
    int impossible = 0;

    bool agrees(const Model& model, const Settings& settings, const MapTest& holds) {
        const MapTest passes = [&](const TileMap& map) {
            return holds(map) && isLegal(model, map, settings.wrap);
        };
        const bool exists = anyMap(settings.size, model.tiles.size(), passes);
        ++(exists ? possible : impossible);
        const MapResult result = generate(model, settings, unwatched());
        return exists ? result.finished() && passes(result.map)
                      : result.outcome == Outcome::Impossible;
    }

    bool sawBoth() const { return possible > 20 && impossible > 20; }
};

Settings smallSettings(Random& random) {
    const int width = 2 + int(random.below(3));
    return {.size = {width, 2}, .wrap = {random.below(4) == 0, false}, .seed = random.below(1000)};
}

}  // namespace

class ConstraintsTest : public QObject {
    Q_OBJECT

private slots:
    void spacingFindsAMapExactlyIfThereIsOne() {
        Random random(1);
        Referee referee;
        for (int round = 0; round < 200; ++round) {
            const Model model = modelOf(randomRules(random, 3, 50));
            Settings settings = smallSettings(random);
            const int apart = 2 + int(random.below(2));
            Goal goal{.type = &apartGoal, .tiles = {"t0", "t1"}, .numbers = {std::uint64_t(apart)}};
            if (round % 3 == 0) goal.area = {Point{1, 0}, Point{settings.size.width - 1, 1}};
            settings.goals = {goal};
            QVERIFY(referee.agrees(model, settings, [&](const TileMap& map) {
                const auto counts = [&](Point cell) {
                    return map.at(cell) != tileAt(2) && goal.covers(cell);
                };
                return holdsForAll(map.extent(), [&](Point one) {
                    return !counts(one) || holdsForAll(map.extent(), [&](Point other) {
                        const int across = std::abs(one.x - other.x);
                        return one == other || !counts(other) ||
                               (settings.wrap.x ? std::min(across, map.width() - across)
                                                : across) >= apart;
                    });
                });
            }));
        }
        QVERIFY(referee.sawBoth());
    }

    void reflectionFindsAMapExactlyIfThereIsOne() {
        Random random(2);
        Referee referee;
        for (int round = 0; round < 200; ++round) {
            const Model model = modelOf(randomRules(random, 3, 65));
            Settings settings = smallSettings(random);
            const std::size_t axis = random.below(2);
            settings.goals = {{.type = &reflectGoal, .choice = axis}};
            const std::vector<TileId> images = mirrorImagesOf(model, axis);
            QVERIFY(referee.agrees(model, settings, [&](const TileMap& map) {
                return holdsForAll(map.extent(), [&](Point cell) {
                    Point other = cell;
                    other[axis] = map.extent()[axis] - 1 - cell[axis];
                    return map.at(other) == images[index(map.at(cell))];
                });
            }));
        }
        QVERIFY(referee.sawBoth());
    }

    void aBigTileIsWholeOrAbsentIn2dAnd3d() {
        Random random(3);
        Referee referee;
        for (int round = 0; round < 200; ++round) {
            const std::size_t axes = 2 + round % 2;
            Model model = modelOf(randomRules(random, 3, 55, axes));
            const Point step = stepTowards(Direction(2 * random.below(axes)));
            join(model, BigTile({1 + step.x, 1 + step.y, 1 + step.z}, {tileAt(0), tileAt(1)}));
            const Settings settings{.size = axes == 2 ? Extent{3, 2} : Extent{2, 2, 2},
                                    .seed = random.below(1000)};
            const auto isWhole = [&](const TileMap& map) {
                const auto has = [&](Point cell, int tile) {
                    return map.extent().contains(cell) && map.at(cell) == tileAt(tile);
                };
                return holdsForAll(map.extent(), [&](Point cell) {
                    return has(cell, 0) == has(cell + step, 1) &&
                           has(cell, 1) == has(cell - step, 0);
                });
            };
            QVERIFY(referee.agrees(model, settings, isWhole));
        }
        QVERIFY(referee.sawBoth());
    }

    void regionsAreCountedAndSized() {
        const Model model = modelOf(freeRules(2));
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Goal count{.type = &regionsGoal, .tiles = {"t1"}, .numbers = {3, 3}};
            const Goal size{.type = &regionSizeGoal, .tiles = {"t1"}, .numbers = {4, 30}};
            const MapResult result = generate(
                model, {.size = {12, 12}, .seed = seed, .goals = {count, size}}, unwatched());
            QVERIFY(result.finished());
            TileMap left = result.map;
            const std::function<int(Point)> flood = [&](Point cell) {
                if (!left.extent().contains(cell) ||
                    std::exchange(left.at(cell), tileAt(0)) == tileAt(0))
                    return 0;
                int cells = 1;
                for (const Direction side : squareSides) cells += flood(cell + stepTowards(side));
                return cells;
            };
            std::vector<int> sizes;
            forEachPoint(left.extent(), [&](Point cell) { sizes.push_back(flood(cell)); });
            std::erase(sizes, 0);
            QCOMPARE(sizes.size(), 3U);
            QVERIFY(std::ranges::min(sizes) >= 4 && std::ranges::max(sizes) <= 30);
        }
    }
};

REGISTER_TEST(ConstraintsTest)
#include "constraints_test.moc"
