#include "core/project/built_in_projects.h"

#include "core/document/piece_edits.h"
#include "core/document/placer_edits.h"
#include "core/document/road_tiles.h"
#include "core/engine/goals/goal_type.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// Builds a project on one of the built-in tilesets, layer by layer.
class ProjectBuilder {
public:
    ProjectBuilder(const QString& name, Job& job)
        : ground(loadSource(requestFor(":/projects/" + name + ".tsx"), job)) {}

    Generator ground;

    /// Adds the ground as it has been set up, which the other layers then go over.
    void addGround() {
        project_ = Project(ground);
        project_.layers.front().style.name = "Ground";
    }

    /// The tiles in those columns and rows of the sheet.
    Stamp stampAt(const QRect& tiles) const {
        Stamp stamp{{tiles.width(), tiles.height()},
                    ground.source->palette->scene,
                    {{GidCells({tiles.width(), tiles.height()})}}};
        forEachPoint(stamp.size, [&](Point cell) {
            stamp.parts.front().cells.set(
                cell,
                entry().first + (tiles.y() + cell.y) * entry().set->columns() + tiles.x() + cell.x);
        });
        return stamp;
    }

    struct SheetPiece {
        const char* name;
        QRect tiles;
        int weight = 1;
        std::optional<Point> door{};
    };

    void addScatter(const QString& name, Scatter rule, const Names& on,
                    const std::vector<SheetPiece>& pieces, bool areSolid = true) {
        addLayer(name, std::move(rule), [&](LayerPlacer& placer) {
            for (const SheetPiece& own : pieces) {
                Piece& piece = addPiece(placer, stampAt(own.tiles), own.name);
                std::tie(piece.weight, piece.door, piece.on, piece.isSolid) =
                    std::tie(own.weight, own.door, on, areSolid);
            }
        });
    }

    /// Each kind's `tile` is given as its id in the sheet.
    void addMarkers(Markers rule) {
        for (MarkerKind& kind : rule.kinds) kind.tile += int(entry().first);
        addLayer("Markers", std::move(rule), [&](LayerPlacer& placer) {
            placer.tilesets = ground.source->palette->scene.tilesets;
        });
    }

    void addLayer(const QString& name, PlacerRule rule,
                  const std::function<void(LayerPlacer&)>& fill) {
        const LayerId id = addPlacerLayer(project_, name, std::move(rule));
        LayerPlacer placer = *project_.at(id).placer;
        fill(placer);
        project_.at(id).placer = std::make_shared<const LayerPlacer>(std::move(placer));
    }

    const Project& project() const { return project_; }

private:
    const TilesetList::Entry& entry() const {
        return ground.source->palette->scene.tilesets.entries().front();
    }

    Project project_;
};

Project kingdom(Job& job) {
    ProjectBuilder map("kingdom", job);
    Settings& settings = map.ground.settings;
    settings.size = {80, 56};
    settings.shape = LandShape::Continent;
    settings.featureSize = 11;
    settings.mix = {{"Water", 30}, {"Sand", 10}, {"Forest", 12}};
    std::fill_n(settings.border.begin(), 4, *pinNamed("Water", *map.ground.model));
    map.addGround();

    const Names grass = {"Grass"};
    const Names open = {"Grass", "Sand"};
    map.addScatter("Springs", {.least = 1, .most = 3, .apart = 18, .farFrom = "Water", .beyond = 9},
                   grass, {{"spring", {7, 9, 3, 3}, 1, Point{1, 3}}});
    map.addLayer("Rivers",
                 Roads{.on = open, .doorsOf = "Springs", .flowsTo = "Water", .winding = 100},
                 [&](LayerPlacer& placer) { setRoadTiles(placer, map.stampAt({1, 5, 15, 1})); });
    map.addScatter("Mountains",
                   {.least = 0,
                    .most = 0,
                    .density = 22,
                    .apart = 1,
                    .nearTo = "Springs",
                    .within = 3,
                    .farFrom = "Rivers",
                    .beyond = 1},
                   grass, {{"peak", {8, 7, 2, 2}}, {"crag", {10, 7, 2, 2}}});
    map.addScatter("Castle", {.least = 1, .most = 1, .farFrom = "Mountains", .beyond = 3}, grass,
                   {{"castle", {0, 9, 5, 4}, 1, Point{2, 4}}});
    map.addScatter("Villages",
                   {.density = 8, .apart = 2, .cluster = 6, .farFrom = "Castle", .beyond = 7},
                   grass,
                   {{"red house", {0, 7, 2, 2}, 3, Point{0, 2}},
                    {"blue house", {2, 7, 2, 2}, 2, Point{0, 2}},
                    {"cottage", {4, 7, 2, 2}, 3, Point{0, 2}},
                    {"inn", {6, 7, 2, 2}, 2, Point{0, 2}},
                    {"chapel", {5, 9, 2, 3}, 1, Point{0, 3}}});
    map.addLayer("Roads", Roads{.on = open, .over = {"Rivers"}}, [&](LayerPlacer& placer) {
        setRoadTiles(placer, map.stampAt({1, 4, 15, 1}));
        setBridgeTiles(placer, map.stampAt({0, 6, 1, 1}));
    });
    map.addScatter("Fields",
                   {.density = 14, .apart = 1, .cluster = 3, .nearTo = "Villages", .within = 4},
                   grass, {{"wheat", {12, 7, 2, 2}, 2}, {"greens", {14, 7, 2, 2}}}, false);
    map.addScatter("Trees", {.density = 6, .apart = 2}, grass,
                   {{"oak", {2, 6, 1, 1}, 5},
                    {"pine", {3, 6, 1, 1}, 3},
                    {"bush", {4, 6, 1, 1}, 2},
                    {"rock", {5, 6, 1, 1}}});
    map.addMarkers({{{.name = "spawn", .nearTo = "Roads", .tile = 103},
                     {.name = "treasure", .count = 3, .walk = 20, .nearTo = "Forest", .tile = 104}},
                    open});
    return map.project();
}

/// Forbids the joins that make cramped shapes: rooms two cells wide, doors side by side, and
/// corridors that turn twice running.
RuleEdits roomyRules(const Model& model) {
    constexpr int floor = 2;
    struct Ban {
        int floorCorners;      // of the open side between the two tiles
        std::vector<int> ids;  // no two of which may be joined by such a side
    };
    const std::array<Ban, 4> bans = {{{0, {8, 10}}, {1, {5}}, {1, {6}}, {2, {3, 4, 6}}}};
    RuleEdits edits;
    for (const auto& [floorCorners, ids] : bans) {
        std::vector<StateId> states;
        for (const int id : ids)
            for (std::size_t i = 0; i < model.tiles.size(); ++i)
                if (model.tiles[i].name == "crypt:" + std::to_string(id))
                    states.push_back(stateAt(i));
        for (const StateId state : states) {
            const WangId& id = model.wangIds[index(state)];
            for (const auto& [side, place] : {std::pair(Direction::East, 2), {Direction::South, 4}})
                if (id[place] == floor &&
                    int(id[place - 1] == floor) + int(id[place + 1] == floor) == floorCorners)
                    std::ranges::for_each(states, [&, own = side](StateId other) {
                        edits.setPair(model, state, own, other, false);
                    });
        }
    }
    return edits;
}

Project crypt(Job& job) {
    ProjectBuilder map("crypt", job);
    const auto tileWithId = [&](int id) {
        return pinNamed("crypt:" + QString::number(id), *map.ground.model)->tile;
    };
    BigTile lair({3, 3});
    forEachPoint(lair.extent(),
                 [&](Point cell) { lair.at(cell) = tileWithId(16 + 8 * cell.y + cell.x); });
    RuleEdits edits = roomyRules(*map.ground.model);
    edits.bigTiles = {lair};
    map.ground.setRuleEdits(edits);
    Settings& settings = map.ground.settings;
    settings.size = {40, 28};
    settings.guide = GuideKind::None;
    std::fill_n(settings.border.begin(), 4, Pin{tileWithId(0), true});
    const std::string lairMiddle = "crypt:25";
    settings.goals = {{.type = &connectGoal, .tiles = {"Floor", "Lair"}},
                      {.type = &countGoal, .tiles = {lairMiddle}, .numbers = {1, 1}}};
    map.addGround();

    const Names inRooms = {"crypt:1", "crypt:2", "crypt:3", "crypt:5"};
    map.addScatter(
        "Furniture", {.density = 14, .apart = 2}, inRooms,
        {{"coffin", {3, 2, 1, 1}, 3}, {"bones", {4, 2, 1, 1}, 2}, {"urns", {5, 2, 1, 1}, 2}},
        false);
    map.addMarkers(
        {{{.name = "boss", .on = {lairMiddle}, .tile = 29},
          {.name = "entrance", .walk = 20, .on = inRooms, .tile = 27},
          {.name = "exit", .walk = 32, .on = inRooms, .tile = 28},
          {.name = "chest", .count = 5, .walk = 7, .on = {"crypt:5", "crypt:10"}, .tile = 30}}});
    return map.project();
}

}  // namespace

QStringList builtInProjectNames() {
    return {"kingdom", "crypt"};
}

QStringList builtInProjectTitles() {
    return {Text::tr("Kingdom"), Text::tr("Crypt")};
}

Project builtInProject(const QString& name, Job& job) {
    return name == u"kingdom" ? kingdom(job) : crypt(job);
}

Project firstProject() {
    constexpr std::uint64_t seedWithEveryTerrain = 116;
    Generator island(loadBuiltIn(builtInNames().front()));
    island.settings.order = Order::Fewest;
    island.settings.guide = GuideKind::None;
    island.settings.seed = seedWithEveryTerrain;
    island.smooth = true;
    return Project(std::move(island));
}

}  // namespace tilewave
