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

constexpr Extent levelSize{36, 24};

using Lines = std::vector<std::vector<Point>>;

/// A layer with a line through each list of corners.
std::vector<Gid> gidsOfLines(const Lines& lines) {
    std::vector<Gid> gids(levelSize.cellCount(), 1);
    const auto open = [&](Point cell, Direction side) {
        if (levelSize.contains(cell)) gids[levelSize.cellAt(cell)] += 1U << index(side);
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
    return gids;
}

/// Writes a level with those layers, and makes a map from it.
std::vector<GidCells> mapFromLayers(const std::vector<std::vector<Gid>>& layers, int seed) {
    const Scratch files;
    QString content = noiseTileset(files);
    for (std::size_t i = 0; i < layers.size(); ++i)
        content += layerText(QString::number(i), levelSize.width, layers[i]);
    files.write("a.tmx", mapText(levelSize, content).toUtf8());
    const Ran ran = files.run(QString("generate a.tmx --size 72x64 --seed %1 -o b.tmx").arg(seed));
    if (ran.exit != 0 || files.run("check b.tmx --from a.tmx").exit != 0)
        qFatal("%s", qPrintable(ran.errors));
    return gidsOf(levelAt(files.path("b.tmx")));
}

GidCells mapFromLines(const Lines& lines, const std::vector<Point>& gates, int seed) {
    std::vector<Gid> gids = gidsOfLines(lines);
    for (const Point gate : gates) gids[levelSize.cellAt(gate)] = gateGid;
    return mapFromLayers({gids}, seed).front();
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

    void roadsFaceDoorsThatAnotherLayerDraws() {
        const Lines lines = {
            {{3, 3}, {3, 4}, {14, 4}, {14, 12}, {26, 12}, {26, 6}, {31, 6}, {31, 5}},
            {{8, 4}, {8, 9}, {4, 9}, {4, 8}},
            {{18, 12}, {18, 19}, {7, 19}, {7, 18}},
            {{12, 19}, {12, 18}},
            {{22, 12}, {22, 17}, {25, 17}, {25, 16}},
            {{26, 9}, {29, 9}, {29, 20}, {32, 20}, {32, 19}}};
        std::vector<Gid> roads = gidsOfLines(lines);
        std::vector<Gid> doors(roads.size());
        for (std::size_t i = 0; i < roads.size(); ++i) {
            const bool isDoor = std::has_single_bit(lineSidesOf(roads[i]));
            if (isDoor) doors[i] = gateGid;
            if (isDoor || roads[i] == 1) roads[i] = 0;
        }
        int joins = 0;
        int looseEnds = 0;
        for (int seed = 1; seed <= 5; ++seed) {
            const std::vector<GidCells> map =
                mapFromLayers({std::vector<Gid>(roads.size(), 1), roads, doors}, seed);
            map[1].forEachSet([&](Point cell, Gid gid) {
                for (const Direction side : squareSides)
                    if (const Point next = cell + stepTowards(side);
                        (lineSidesOf(gid) >> index(side) & 1U) != 0 &&
                        map[1].extent().contains(next))
                        ++(map[1].at(next) != 0 || map[2].at(next) == gateGid ? joins : looseEnds);
            });
        }
        QCOMPARE_GT(joins, 2000);
        QCOMPARE(looseEnds, 0);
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
