#include "core/engine/rules/sockets.h"

#include <QTest>

#include "core/engine/generation/generation.h"
#include "core/engine/grid/floor_sheet.h"
#include "core/engine/random/random.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/overlapping.h"
#include "core/engine/rules/rim.h"
#include "core/engine/rules/rule_edits.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class SocketsTest : public QObject {
    Q_OBJECT

private slots:
    void aPairFitsHoweverItIsLaid() {
        Random random(1);
        const auto anySockets = [&] {
            Sockets sockets;
            for (const Direction side : cubeSides)
                sockets[index(side)] = {
                    "a", Poses(1 << (isVertical(side) ? random.below(8) : 4 * random.below(2)))};
            return sockets;
        };
        int fitting = 0;
        for (int i = 0; i < 600; ++i) {
            const Sockets a = anySockets();
            const Sockets b = anySockets();
            const Direction side = cubeSides[i % 6];
            const bool fit = fits(a[index(side)], side, b[index(opposite(side))]);
            fitting += int(fit);
            for (int way = 0; way < orientationCount; ++way) {
                const Direction laid = oriented(side, way);
                QCOMPARE(fits(oriented(a, way)[index(laid)], laid,
                              oriented(b, way)[index(opposite(laid))]),
                         fit);
            }
        }
        QVERIFY(fitting > 100 && fitting < 400);
    }

    void whatLiesBeyondFollowsEditedPairs() {
        RuleSetBuilder builder({1, 1, 0}, CellShape::Square, true);
        for (const Direction side : squareSides)
            builder.allowAll({stateAt(0), stateAt(1)}, side, {stateAt(0), stateAt(1)});
        builder.allow(stateAt(2), Direction::Up, stateAt(0));
        Model model{{{"a"}, {"b"}, {"rock"}}, builder.build()};
        model.rim = {rimFacing(model.rules, Direction::Down, stateAt(2))};
        const TileMap before = generate(model, {.size = {6, 6}}, unwatched()).map;
        QCOMPARE(std::ranges::count(before.values(), tileAt(0)), 36);
        RuleEdits edits;
        edits.setPair(model, stateAt(2), Direction::Up, stateAt(1), true);
        const MapResult after = generate(edited(model, edits), {.size = {6, 6}}, unwatched());
        QVERIFY(after.finished() && after.map != before);
        QVERIFY(!verify(model, after.map, {after.map.extent(), {}}, unwatched()).legal());
    }

    void everyCubeOfA3dMapIsInItsExample() {
        TileMap example({7, 7, 5}, tileAt(0));
        forEachPoint({7, 7}, [&](Point at) { example.at(at) = tileAt(1); });
        for (const Point at : {Point{3, 3, 1}, {3, 3, 2}}) example.at(at) = tileAt(2);
        const auto cubesOf = [](const TileMap& map, int side) {
            std::set<std::vector<TileId>> cubes;
            forEachPoint(
                {map.width() - side + 1, map.height() - side + 1, map.extent().depth - side + 1},
                [&](Point corner) {
                    std::vector<TileId> cube;
                    forEachPoint({side, side, side},
                                 [&](Point at) { cube.push_back(map.at(corner + at)); });
                    cubes.insert(cube);
                });
            return cubes;
        };
        for (const int side : {1, 2, 3}) {
            const Model model = *compileOverlapping({example}, {{"air"}, {"ground"}, {"post"}},
                                                    {side}, unwatched(), 3);
            const MapResult result = generate(model, {.size = {16, 16, 6}}, unwatched());
            QVERIFY(result.finished());
            QVERIFY(std::ranges::includes(cubesOf(example, side), cubesOf(result.map, side)));
            QCOMPARE(std::ranges::count(result.map.values().first(256), tileAt(1)), 256);
            QVERIFY(std::ranges::count(result.map.values(), tileAt(2)) > 0);
            TileMap broken = result.map;
            broken.at({5, 5, 4}) = tileAt(1);
            QVERIFY(!verify(model, broken, {broken.extent(), {}}, unwatched()).legal());
        }
    }

    void aSheetOfFloorsHoldsEachCellOnce() {
        for (const Extent size : {Extent{4, 3}, {4, 3, 2}, {1, 5, 7}}) {
            const FloorSheet sheet(size);
            std::size_t cells = 0;
            forEachPoint(sheet.size(), [&](Point place) {
                cells += std::size_t(sheet.cellAt(place) &&
                                     sheet.placeOf(*sheet.cellAt(place)) == place);
            });
            QCOMPARE(cells, size.cellCount());
        }
    }
};

REGISTER_TEST(SocketsTest)
#include "sockets_test.moc"
