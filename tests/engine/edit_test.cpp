
#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/engine/rules/built_in.h"
#include "core/engine/rules/overlapping.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

std::size_t differences(const TileCells& a, const TileCells& b) {
    std::size_t count = 0;
    a.forEachDifference(b, [&](Point) { ++count; });
    return count;
}

std::size_t sizeOf(const Region& region) {
    std::size_t count = 0;
    region.forEachSet([&](Point, bool) { ++count; });
    return count;
}

Point anyCell(Random& random, Extent size) {
    return size.pointOf(Cell(random.below(size.cellCount())));
}

Rework dab(const Model& model, Settings& settings, const TileCells& map, Point cell, TileId tile) {
    settings.setPin(cell, {tile});
    return mend(model, settings, map, rectangleOf(settings.size, cell, cell), unwatched());
}

/// Over every map there is; nothing if none has the tile there.
std::optional<std::size_t> fewestByBruteForce(const Model& model, const TileMap& before, Wrap wrap,
                                              Point cell, TileId tile) {
    std::optional<std::size_t> fewest;
    TileMap map(before.extent(), tileAt(0));
    for (bool more = true; more;) {
        if (map.at(cell) == tile && verify(model, map, {map.extent(), wrap}, unwatched()).legal())
            fewest =
                std::min(fewest.value_or(SIZE_MAX), differences(TileCells(map), TileCells(before)));
        more = std::ranges::any_of(map.values(), [&](TileId& digit) {
            digit = tileAt((index(digit) + 1) % model.tiles.size());
            return digit != tileAt(0);
        });
    }
    return fewest;
}

}  // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void aMountainInDeepSeaGrowsItsOwnRings() {
        const Model island = compileLadder(islandRungs());
        Settings settings;
        const Point peak{14, 9};
        const Rework rework =
            dab(island, settings, TileCells(TileMap(settings.size, tileAt(0))), peak, tileAt(5));
        QCOMPARE(rework.outcome, Outcome::Solved);
        forEachPoint(settings.size, [&](Point point) {
            const int distance = std::abs(point.x - peak.x) + std::abs(point.y - peak.y);
            QCOMPARE(rework.map.at(point), tileAt(std::max(0, 5 - distance)));
        });
    }

    void aRepairChangesNoMoreCellsThanBruteForce() {
        Random random(3);
        int repaired = 0;
        for (int round = 0; round < 60; ++round) {
            const Model model = modelOf(randomRules(random, 3, 62));
            Settings settings{.size = {4, 2}, .wrap = {round % 3 == 0}, .seed = random.next()};
            const MapResult first = generate(model, settings, unwatched());
            if (!first.finished()) continue;
            const Point cell = anyCell(random, settings.size);
            const TileId tile = tileAt(random.below(3));
            const Rework rework = dab(model, settings, TileCells(first.map), cell, tile);
            const auto fewest = fewestByBruteForce(model, first.map, settings.wrap, cell, tile);
            QCOMPARE(rework.outcome == Outcome::Solved, fewest.has_value());
            if (!fewest) continue;
            QCOMPARE(differences(rework.map, TileCells(first.map)), *fewest);
            repaired += int(*fewest > 1);
        }
        QVERIFY(repaired > 10);
    }

    void dabsOnAPatternMapKeepItLegalAndKeepEveryPin() {
        TileMap rooms({8, 8}, tileAt(0));
        forEachPoint({2, 2}, [&](Point at) { rooms.at(at + Point{3, 3}) = tileAt(1); });
        const Model model =
            *compileOverlapping({rooms}, {{"floor"}, {"block"}}, {3, 1, true}, unwatched());
        Random random(5);
        for (const Wrap wrap : {Wrap{}, {true, true}}) {
            Settings settings{.size = {24, 18}, .wrap = wrap};
            TileCells map(generate(model, settings, unwatched()).map);
            int painted = 0;
            for (int i = 0; i < 40; ++i) {
                Settings pinned = settings;
                const Rework rework =
                    dab(model, pinned, map, anyCell(random, settings.size), tileAt(i % 2));
                if (rework.outcome != Outcome::Solved) continue;
                QVERIFY(differences(rework.map, map) < settings.size.cellCount() / 10);
                map = rework.map;
                settings = pinned;
                ++painted;
            }
            QVERIFY(painted > 25);
            QVERIFY(verify(model, map.toGrid(), {map.extent(), wrap}, unwatched()).legal());
            settings.pins.forEachSet(
                [&](Point point, Pin pin) { QCOMPARE(map.at(point), pin.tile); });
        }
    }

    void aClashNamesOnlyThePinsToBlame() {
        const Model island = compileLadder(islandRungs());
        Settings settings;
        settings.setPin({5, 5}, {tileAt(0)});
        settings.setPin({9, 7}, {tileAt(3)});
        const TileCells map(generate(island, settings, unwatched()).map);
        const Rework rework = dab(island, settings, map, {8, 5}, tileAt(5));
        const std::vector<CellConstraint> blamed = {{.pin = {tileAt(0)}, .cell = {5, 5}},
                                                    {.pin = {tileAt(5)}, .cell = {8, 5}}};
        QCOMPARE(rework.outcome, Outcome::Impossible);
        QVERIFY(rework.clash == blamed);
        QVERIFY(generate(island, settings, unwatched()).clash == blamed);
    }

    void aTileOfWeightZeroAppearsOnlyWherePinned() {
        RuleSetBuilder builder(freeRules(3));
        builder.setWeight(stateAt(2), 0);
        const Model model = modelOf(builder.build());
        Settings settings{.size = {9, 9}};
        settings.setPin({4, 4}, {tileAt(2)});
        for (settings.seed = 0; settings.seed < 10; ++settings.seed) {
            const TileMap map = generate(model, settings, unwatched()).map;
            QCOMPARE(map.at({4, 4}), tileAt(2));
            QCOMPARE(std::ranges::count(map.values(), tileAt(2)), 1);
        }
    }

    void aRefillChangesNothingOutsideItsRegion() {
        const Model pipes = compileEdgeLabels(pipeTiles());
        Settings settings;
        const TileCells map(generate(pipes, settings, unwatched()).map);
        const Region region = lassoOf(settings.size, {{3, 2}, {20, 4}, {12, 17}});
        settings.seed = 2;
        const Rework rework = refill(pipes, settings, map, region, unwatched());
        QVERIFY(verify(pipes, rework.map.toGrid(), {rework.map.extent(), {}}, unwatched()).legal());
        QVERIFY(differences(rework.map, map) > sizeOf(region) / 2);
        rework.map.forEachDifference(map, [&](Point point) { QVERIFY(region.at(point)); });
    }

    void aStrokeOfAnyLengthIsOnePiece() {
        Random random(7);
        const Extent size{90, 70};
        for (int round = 0; round < 100; ++round) {
            const Point from = anyCell(random, size);
            const Point to = anyCell(random, size);
            const Region stroke = strokeOf(size, from, to, 1 + round % 5);
            QVERIFY(stroke.at(from) && stroke.at(to));
            QVERIFY(floodOf(size, from, [&](Point point) { return stroke.at(point); }) == stroke);
        }
    }

    void aLayerIsAGridWhoseCopiesAreApart() {
        Random random(9);
        const Extent size{150, 70};
        std::vector<std::pair<ChunkedGrid<int>, Grid<int>>> versions = {
            {ChunkedGrid<int>(size), Grid<int>(size)}};
        for (int i = 0; i < 200; ++i) {
            auto [layer, grid] = versions[random.below(versions.size())];
            const Point cell = anyCell(random, size);
            layer.set(cell, grid.at(cell) = i % 4);
            versions.emplace_back(layer, grid);
        }
        for (const auto& [layer, grid] : versions)
            QVERIFY(layer.toGrid() == grid && layer == ChunkedGrid<int>(grid));
    }
};

REGISTER_TEST(EditTest)
#include "edit_test.moc"
