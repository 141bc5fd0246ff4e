// Scattered pieces, roads and markers on random sites, checked from their definitions.
#include <deque>

#include "core/engine/design/placer.h"
#include "core/engine/random/random.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

constexpr Extent siteSize{40, 30};
constexpr std::uint32_t grassGround = 1;
constexpr std::uint32_t waterGround = 2;

Site meadow() {
    Site site(siteSize);
    site.grounds.push_back({"grass", {"Grass"}});
    site.grounds.push_back({"water", {"Water"}, 0});
    site.groundAt = Grid<std::uint32_t>(siteSize, grassGround);
    return site;
}

void flood(Site& site, Point corner, Extent size) {
    forEachPoint(size, [&](Point at) { site.groundAt.at(corner + at) = waterGround; });
}

Site withPonds(Random& random) {
    Site site = meadow();
    for (int pond = 0; pond < 6; ++pond) {
        const int x = 1 + int(random.below(33));
        flood(site, {x, 1 + int(random.below(24))}, {5, 4});
    }
    return site;
}

Piece hut() {
    Piece piece{.name = "hut", .size = {3, 2}, .turns = true, .door = Point{1, 2}, .on = {"Grass"}};
    forEachPoint(piece.size, [&](Point at) { piece.tiles.push_back({1, 0, at}); });
    return piece;
}

std::vector<Point> cellsOf(const Copy& copy) {
    std::vector<Point> cells;
    for (const PlacedTile& tile : turned(hut(), copy.turns).tiles)
        cells.push_back(copy.corner + tile.at);
    return cells;
}

int gapBetween(const Copy& one, const Copy& other) {
    int gap = INT32_MAX;
    for (const Point a : cellsOf(one))
        for (const Point b : cellsOf(other))
            gap = std::min(gap, std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)));
    return gap;
}

/// The steps from `start` to each cell, or -1.
Grid<int> walksFrom(Point start, const std::function<bool(Point, Direction)>& canLeave) {
    Grid<int> steps(siteSize, -1);
    steps.at(start) = 0;
    for (std::deque open{start}; !open.empty(); open.pop_front()) {
        for (const Direction side : squareSides) {
            const Point next = open.front() + stepTowards(side);
            if (!siteSize.contains(next) || steps.at(next) >= 0 || !canLeave(open.front(), side))
                continue;
            steps.at(next) = steps.at(open.front()) + 1;
            open.push_back(next);
        }
    }
    return steps;
}

Grid<int> alongRoadsFrom(Point start, const RoadNetwork& network) {
    Grid<int> sides(siteSize);
    for (const RoadCell& cell : network.cells) sides.at(cell.at) = cell.sides;
    return walksFrom(start, [&](Point cell, Direction side) {
        return (sides.at(cell) & bitOf(side)) != 0 &&
               (sides.at(cell + stepTowards(side)) & bitOf(opposite(side))) != 0;
    });
}

PlacerResult placeOn(Site& site, const PlacerRule& rule, std::uint64_t seed) {
    const Placer placer{rule};
    const PlacerResult result = place(site, placer, seed, {}, Redo::All, unwatched());
    addResult(site, placer, result);
    return result;
}

}  // namespace

class PlacersTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkerMovedOutOfReachIsNamedAndTheRestStay() {
        Site site = meadow();
        flood(site, {5, 0}, {1, siteSize.height});
        const Markers rule{{{.name = "start"}, {.name = "treasure", .count = 3}}};
        const PlacedMarkers placed = placeMarkers(site, rule, 1, {{1, {2, 2}}}, {}, unwatched());
        QVERIFY((placed.stranded == std::vector<Point>{{2, 2}}));
        QCOMPARE(placed.markers.size(), 3U);
        for (const Marker& marker : placed.markers) QVERIFY(marker.at.x > 5);
        for (const Marker& marker :
             placeMarkers(site, rule, 1, {{0, {2, 2}}}, {}, unwatched()).markers)
            QVERIFY(marker.at.x < 5);
    }

    void copiesAreWholeApartAndOnTheirGround() {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            Site site = withPonds(random);
            const Scatter rule{.pieces = {hut()},
                               .least = 5,
                               .most = 9,
                               .apart = 1 + round % 4,
                               .cluster = round % 3 * 2};
            const std::vector<Copy> copies = placeOn(site, rule, round).copies;
            QVERIFY(copies.size() >= 5 && copies.size() <= 9);
            for (const Copy& copy : copies) {
                QVERIFY(std::ranges::all_of(cellsOf(copy), [&](Point cell) {
                    return siteSize.contains(cell) && site.groundAt.at(cell) == grassGround;
                }));
                QVERIFY(std::ranges::all_of(copies, [&](const Copy& other) {
                    return &other == &copy || gapBetween(copy, other) >= rule.apart;
                }));
            }
        }
    }

    void copiesKeepNearOrFar() {
        Site site = meadow();
        flood(site, {}, {2, siteSize.height});
        const auto columnsOf = [&](const Scatter& rule) {
            std::vector<int> columns;
            for (const Copy& copy : scatter(site, rule, 1, {}, unwatched()))
                columns.push_back(copy.corner.x);
            return columns;
        };
        const std::vector<int> near =
            columnsOf({.pieces = {hut()}, .nearTo = "Water", .within = 5});
        const std::vector<int> far =
            columnsOf({.pieces = {hut()}, .farFrom = "Water", .beyond = 25});
        QVERIFY(!near.empty() && std::ranges::max(near) <= 6);
        QVERIFY(!far.empty() && std::ranges::min(far) > 26);
    }

    void aLakeTakesOnlyTheCopiesInIt() {
        Site site = meadow();
        const Placer placer{Scatter{.pieces = {hut()}, .density = 60}};
        const PlacerResult before = place(site, placer, 1, {}, Redo::All, unwatched());
        flood(site, {}, {15, siteSize.height});
        std::vector<Copy> dry = before.copies;
        std::erase_if(dry, [](const Copy& copy) {
            return copy.corner.x + std::min(0, turned(hut(), copy.turns).door->x) < 15;
        });
        QVERIFY(!dry.empty() && dry.size() < before.copies.size());
        QVERIFY(place(site, placer, 1, before, Redo::WhatNoLongerFits, unwatched()).copies == dry);
    }

    void roadsJoinEveryDoorAndKeepOffPiecesAndWater() {
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            Site site = withPonds(random);
            placeOn(site, Scatter{.pieces = {hut()}, .apart = 3}, round);
            const Site before = site;
            const RoadNetwork network =
                placeOn(site, Roads{.on = {"Grass"}, .winding = round * 3}, round).roads;
            QVERIFY(network.unjoined.empty());
            const Grid<int> steps = alongRoadsFrom(site.doors.front().step, network);
            QVERIFY(std::ranges::all_of(
                site.doors, [&](const Door& door) { return steps.at(door.step) >= 0; }));
            QVERIFY(std::ranges::all_of(network.cells, [&](const RoadCell& cell) {
                return site.groundAt.at(cell.at) == grassGround &&
                       before.occupantAt(cell.at).kind != Occupant::Kind::Solid;
            }));
        }
    }

    void aRouteCrossesARiverOnlyIfThereIsABridge() {
        Site site = meadow();
        flood(site, {20, 0}, {3, siteSize.height});
        Roads rule{.on = {"Grass"}, .over = {"Water"}, .routes = {{{2, 2}, {37, 27}}}};
        QCOMPARE(layRoads(site, rule, 1, {}, unwatched()).unjoined.size(), 1U);
        rule.bridges[0] = {{7}, {8}, {9}};
        const RoadNetwork network = layRoads(site, rule, 1, {}, unwatched());
        QVERIFY(alongRoadsFrom({2, 2}, network).at({37, 27}) > 0);
        const std::vector<PlacedTile> bridge = tilesOf(rule, network, {});
        QVERIFY(std::ranges::equal(bridge, std::array{7, 8, 9}, {}, &PlacedTile::number));
        QCOMPARE(bridge.front().at.x, 20);
    }

    void markersCanBeReachedAndAreAWalkApart() {
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            Site site = withPonds(random);
            flood(site, {30, 0}, {1, siteSize.height});
            const Markers rule{{{"start"}, {"exit", 1, 25}, {"chest", 4, 7}}};
            const std::vector<Marker> markers = placeOn(site, rule, round).markers;
            QCOMPARE(markers.size(), 6U);
            for (std::size_t i = 1; i < markers.size(); ++i) {
                const Grid<int> steps = walksFrom(markers[i].at, [&](Point cell, Direction side) {
                    return site.groundAt.at(cell + stepTowards(side)) == grassGround;
                });
                for (const Marker& earlier : std::span(markers).first(i))
                    QCOMPARE_GE(steps.at(earlier.at), rule.kinds[markers[i].kind].walk);
            }
        }
    }
};

REGISTER_TEST(PlacersTest)
#include "placers_test.moc"
