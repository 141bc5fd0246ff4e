// Roads and rivers in maps that are made of patches of a level.
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

constexpr Gid gateGid = 16;

/// The sides on which a tile of a line goes on, as a bit for each Direction.
unsigned lineSidesOf(Gid gid) {
    return gid == 0 || gid == gateGid ? 0 : gid - 1;
}

/// Writes a level with a line through each list of corners, and makes a map from it.
GidCells mapFromLines(const std::vector<std::vector<Point>>& lines, const std::vector<Point>& gates,
                      int seed) {
    constexpr Extent size{36, 24};
    std::vector<Gid> gids(size.cellCount(), 1);
    const auto open = [&](Point cell, Direction side) {
        if (size.contains(cell)) gids[size.cellAt(cell)] += 1U << index(side);
    };
    for (const std::vector<Point>& corners : lines) {
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const Point way = corners[i] - corners[i - 1];
            const auto side = Direction(way.x != 0 ? int(way.x < 0) : 2 + int(way.y < 0));
            for (Point at = corners[i - 1]; at != corners[i]; at = at + stepTowards(side)) {
                open(at, side);
                open(at + stepTowards(side), opposite(side));
            }
        }
    }
    for (const Point gate : gates) gids[size.cellAt(gate)] = gateGid;
    const Scratch files;
    files.write(
        "a.tmx",
        mapText(size, noiseTileset(files) + layerText("Ground", size.width, gids)).toUtf8());
    const Ran ran = files.run(QString("generate a.tmx --size 72x64 --seed %1 -o b.tmx").arg(seed));
    if (ran.exit != 0 || files.run("check b.tmx --from a.tmx").exit != 0)
        qFatal("%s", qPrintable(ran.errors));
    return gidsOf(levelAt(files.path("b.tmx"))).front();
}

}  // namespace

class LineFeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void roadsEndAtAGateOrAtTheEdge() {
        for (int seed = 1; seed <= 5; ++seed) {
            const GidCells map =
                mapFromLines({{{4, 4}, {14, 4}, {14, 12}, {24, 12}, {24, 6}, {31, 6}},
                              {{18, 12}, {18, 19}, {7, 19}, {7, 12}},
                              {{24, 9}, {29, 9}, {29, 19}}},
                             {{2, 4}, {33, 6}, {7, 10}, {29, 21}}, seed);
            int roads = 0;
            int looseEnds = 0;
            forEachPoint({68, 60}, [&](Point inside) {
                const Point cell = inside + Point{2, 2};
                roads += int(lineSidesOf(map.at(cell)) != 0);
                bool hasGate = false;
                forEachPoint({5, 5}, [&](Point step) {
                    hasGate = hasGate || map.at(inside + step) == gateGid;
                });
                looseEnds += int(std::has_single_bit(lineSidesOf(map.at(cell))) && !hasGate);
            });
            QVERIFY(roads > 150);
            QVERIFY2(looseEnds <= 1, qPrintable(QString("%1 at seed %2").arg(looseEnds).arg(seed)));
        }
    }

    void aRiverThatCannotEndStillComesAndWinds() {
        for (int seed = 1; seed <= 5; ++seed) {
            const GidCells map = mapFromLines({{{-1, 3},
                                                {6, 3},
                                                {6, 8},
                                                {15, 8},
                                                {15, 11},
                                                {21, 11},
                                                {21, 18},
                                                {30, 18},
                                                {30, 24}}},
                                              {}, seed);
            int cells = 0;
            int bends = 0;
            map.forEachSet([&](Point, Gid gid) {
                const unsigned sides = lineSidesOf(gid);
                cells += int(sides != 0);
                bends += int((sides & 3U) != 0 && (sides & 12U) != 0);
            });
            // At the example's rate, it would have 272 cells and 37 bends.
            QVERIFY2(cells > 140 && cells < 400 && bends > 15,
                     qPrintable(QString("%1 %2").arg(cells).arg(bends)));
        }
    }
};

REGISTER_TEST(LineFeaturesTest)
#include "line_features_test.moc"
