#include "core/document/town_edits.h"

#include <set>

#include "core/document/project.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/engine/random/random.h"
#include "core/render/3d/street_walk.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class TownEditsTest : public QObject {
    Q_OBJECT

    static Generator townOn(GridKind grid) {
        SourceRequest request = requestFor("town");
        request.grid = {grid};
        Generator town(loadSource(request, unwatched()));
        town.settings.resize({7, 7, 5});
        town.setSolvedMap(TileCells(generate(*town.model, town.settings, unwatched()).map));
        return town;
    }

    static Generator built(const Generator& town, Point from, Point to, Mass mass) {
        const Reworked result =
            buildMass(town, rectangleOf(town.settings.size, from, to), mass, unwatched());
        if (const auto* refusal = std::get_if<Refusal>(&result))
            qFatal("%s", qPrintable(refusal->reason));
        return std::get<Generator>(result);
    }

    static Generator bareTown() {
        return built(townOn(GridKind::Square), {}, {6, 6, 4}, Mass::Open);
    }

    static std::string moduleAt(const Generator& town, Point cell) {
        return town.model->tiles[index(town.map.at(cell))].name;
    }

private slots:
    void anyClickIsBuiltAndChangesNoOtherPartOfTheShape() {
        for (const GridKind grid : {GridKind::Square, GridKind::Irregular}) {
            Generator town = readyToBuild(townOn(grid), unwatched());
            const auto massAt = [&](Point cell) {
                return town.model->masses[index(town.map.at(cell))];
            };
            Grid<Mass> wanted(town.settings.size);
            forEachPoint(wanted.extent(), [&](Point cell) { wanted.at(cell) = massAt(cell); });
            Random random(3);
            for (int click = 0; click < 80; ++click) {
                const Mass mass = std::array{Mass::Storey, Mass::Storey, Mass::Open,
                                             Mass::Water}[random.below(4)];
                const Point cell{int(random.below(7)), int(random.below(7)),
                                 mass == Mass::Water ? 0 : int(random.below(4))};
                town = built(town, cell, cell, mass);
                for (int z = 1; z < 5 && mass == Mass::Water; ++z)
                    wanted.at({cell.x, cell.y, z}) = Mass::Open;
                wanted.at(cell) = mass;
                forEachPoint(wanted.extent(),
                             [&](Point other) { QCOMPARE(massAt(other), wanted.at(other)); });
                QCOMPARE(faultIn(Project(town)), "");
            }
        }
    }

    void storeysSideBySideBecomeOneHouse() {
        const Generator town =
            built(built(bareTown(), {3, 3}, {3, 3}, Mass::Storey), {4, 3}, {4, 3}, Mass::Storey);
        QVERIFY(moduleAt(town, {3, 3, 1}).ends_with("end-roof"));
        QCOMPARE(moduleAt(town, {4, 3, 1}), moduleAt(town, {3, 3, 1}));
    }

    void aStoreyOverNothingStandsOnArches() {
        const Generator town = built(bareTown(), {3, 3, 2}, {3, 3, 2}, Mass::Storey);
        QCOMPARE(moduleAt(town, {3, 3, 0}), "piers");
        QCOMPARE(moduleAt(town, {3, 3, 1}), "upper-piers");
        QCOMPARE(storeyToRemove(town, {3, 3, 3}), (Point{3, 3, 2}));
        QCOMPARE(cellToBuildIn(town, {3, 3, 3}, Direction::East), (Point{3, 3, 3}));
        QCOMPARE(cellToBuildIn(town, {3, 3, 2}, Direction::East), (Point{4, 3, 2}));
    }

    void theTopFloorIsKeptForRoofs() {
        const Generator town = townOn(GridKind::Square);
        const Reworked result = buildMass(
            town, rectangleOf(town.settings.size, {1, 1, 4}, {1, 1, 4}), Mass::Storey, unwatched());
        QVERIFY(std::get<Refusal>(result).reason.contains("more floors"));
    }

    void aWalkerNeverEntersAHouseNorLeavesTheMap() {
        const Generator town = townOn(GridKind::Square);
        const Art3d& art = *town.source->shapes;
        const CellSpace space = art.space(town.settings.size);
        StreetWalk walk(art, space, placementsOf(art, town.map.toGrid()));
        Random random(2);
        std::set<Cell> visited;
        for (int step = 0; step < 300; ++step) {
            walk.turn(float(random.below(61)) - 30, 0);
            walk.step(0.12F, 0);
            const Point cell = space.cellAt(walk.eye(), 0);
            QVERIFY(town.settings.size.contains(cell));
            const QVector3D off = walk.eye() - space.positionOf(cell);
            const bool isHouse = moduleAt(town, cell + Point{0, 0, 1}) != "empty" &&
                                 !moduleAt(town, cell).ends_with("arch");
            QVERIFY(!isHouse || std::max(std::abs(off.x()), std::abs(off.z())) > 0.39F);
            visited.insert(town.settings.size.cellAt(cell));
        }
        QCOMPARE_GT(visited.size(), 3U);
    }
};

REGISTER_TEST(TownEditsTest)
#include "town_edits_test.moc"
