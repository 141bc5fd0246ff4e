#include <fstream>
#include <mutex>

#include <tilewave/runtime.h>

#include "core/engine/edit/rework.h"
#include "core/engine/generation/generation.h"
#include "core/engine/generation/grid_obstacle.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/world/parcels.h"
#include "core/engine/world/world.h"
#include "core/runtime/compiled_rules.h"
#include "core/runtime/fail.h"

namespace tilewave::runtime {
namespace {

tilewave::Pin pinFor(const Pin& pin, const Model& model) {
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        if (model.tiles[i].name == pin.tile &&
            pin.variant.value_or(model.tiles[i].variant) == model.tiles[i].variant)
            return {tileAt(i), !pin.variant};
    fail(
        "There is no tile called \"{}\" with that variant. Rules::tiles() or tw_tile_name lists "
        "them.",
        pin.tile);
}

void requireEndless(const Settings& settings) {
    if (!settings.goals.empty())
        fail(
            "The goal \"{}\" needs the whole map, and an endless world has no whole. Export the "
            "rules without it.",
            settings.goals.front().type->title);
    if (obstacleToEndless(settings) != GridObstacle::None)
        fail(
            "An endless world cannot wrap, lie on irregular quads, or have a sketch, an outline or "
            "a unique thing. Export the rules without those.");
}

Settings settingsFor(const Request& request, const CompiledRules& rules) {
    Settings settings = rules.settings;
    if (const std::optional<Place> at = request.at) {
        if (std::min(at->x, at->y) < -farthestPlace || std::max(at->x, at->y) > farthestPlace)
            fail("A chunk can start at most a billion cells from 0.");
        requireEndless(settings);
        settings.world = settings.world.value_or(Point());
        settings = settings.windowOn({{at->x, at->y}, settings.size});
    }
    if (const std::optional<Size> size = request.size) {
        const Extent extent{size->width, size->height, size->depth};
        if (!canFill(rules.model, extent))
            fail(
                "These rules cannot fill a map of that size. A side is 1 to 32,768 cells, flat "
                "rules have a depth of 1, and the solver may use 4 GB.");
        settings.resize(extent);
    }
    settings.seed = request.seed.value_or(settings.seed);
    if (request.budget) settings.budget = request.budget;
    for (const Pin& pin : request.pins) {
        if (!settings.size.contains({pin.x, pin.y, pin.z}))
            fail("The pin of \"{}\" is outside the map. Cells count from 0.", pin.tile);
        settings.setPin({pin.x, pin.y, pin.z}, pinFor(pin, rules.model));
    }
    if (obstacleOn(rules.model, settings) != GridObstacle::None)
        fail(
            "These rules wrap, so the map needs an even number of staggered lines. Change its size "
            "by one.");
    return settings;
}

MapGrid gridOf(const Settings& settings) {
    const Topology& topology = settings.topology;
    MapGrid grid{MapGrid::Kind(topology.kind), topology.staggersColumns, topology.staggersEven};
    if (topology.kind != GridKind::Irregular) return grid;
    const auto mesh = QuadMesh::of(topology, settings.size);
    forEachPoint(mesh->size(), [&](Point cell) {
        for (const Cell corner : mesh->cornersOf(cell))
            grid.corners.push_back({mesh->placeOf(corner).x, mesh->placeOf(corner).y});
    });
    return grid;
}

Status failureOf(Outcome outcome) {
    if (outcome == Outcome::Cancelled) return Status::Cancelled;
    return outcome == Outcome::Impossible ? Status::Impossible : Status::GaveUp;
}

std::vector<std::uint16_t> cellsOf(const TileMap& map) {
    std::vector<std::uint16_t> cells;
    for (const TileId tile : map.values()) cells.push_back(std::uint16_t(tile));
    return cells;
}

TileMap tilesOf(const Map& map, const Model& model, Extent size) {
    if (map.cells.size() != size.cellCount() || std::ranges::max(map.cells) >= model.tiles.size())
        fail("Only a solved map of these rules can be mended.");
    TileMap tiles(size);
    std::ranges::transform(map.cells, tiles.values().begin(), tileAt);
    return tiles;
}

void pinOutermostCells(Settings& settings, const TileMap& tiles) {
    const Extent size = settings.size;
    forEachPoint(size, [&](Point cell) {
        const bool isOutermost =
            cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1;
        if (isOutermost && !settings.pins.at(cell)) settings.setPin(cell, {tiles.at(cell)});
    });
}

}  // namespace

struct Progress::State {
    Job job;
};

Progress::Progress() : state_(std::make_shared<State>()) {}

void Progress::cancel() const {
    state_->job.cancel();
}

double Progress::done() const {
    return state_->job.permille() / 1000.0;
}

struct Rules::Content {
    explicit Content(CompiledRules rules) : compiled(std::move(rules)) {}

    CompiledRules compiled;
    std::vector<Tile> tiles;

    /// Throws Cancelled.
    MapResult solve(const Settings& settings, Job& job) const {
        Generation generation(compiled.model, settings, job);
        return settings.world ? generation.windowOf(worldFor(settings, job)) : generation.finish();
    }

private:
    const World& worldFor(const Settings& settings, const Job& job) const {
        const std::scoped_lock lock(mutex_);
        return worlds_.try_emplace(settings.size.depth, compiled.model, settings, job)
            .first->second;
    }

    mutable std::mutex mutex_;
    mutable std::map<int, World> worlds_;  // by depth
};

Rules Rules::load(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    try {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(path, error);
        if (error) fail("The file cannot be read: {}. Check the path.", error.message());
        if (size > maxCompiledBytes)
            fail("The file is too large to be rules. Check that it is the file you meant.");
        std::vector<std::byte> bytes(size);
        if (!std::ifstream(path, std::ios::binary)
                 .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)))
            fail("The file cannot be read. Check its permissions.");
        return parse(bytes);
    } catch (const Error& error) {
        fail("{}: {}", std::string(name.begin(), name.end()), error.what());
    }
}

Rules Rules::parse(std::span<const std::byte> bytes) {
    const auto content = std::make_shared<Content>(decodeRules(bytes));
    for (const tilewave::Tile& tile : content->compiled.model.tiles)
        content->tiles.push_back({tile.name, tile.variant});
    for (const std::string& name : content->compiled.design.tiles)
        for (int variant = 0; variant < orientationCountOf(content->compiled.model.rules.shape());
             ++variant)
            content->tiles.push_back({name, variant});
    return Rules(content);
}

const std::vector<Tile>& Rules::tiles() const {
    return content_->tiles;
}

Map Rules::generate(const Request& request, const Progress& progress) const {
    const Settings settings = settingsFor(request, content_->compiled);
    const CompiledDesign& design = content_->compiled.design;
    Job& job = progress.state_->job;
    job.limitThreads(request.threads);
    Map map{Status::Solved, {settings.size.width, settings.size.height, settings.size.depth}};
    try {
        const MapResult result = content_->solve(settings, job);
        if (!result.finished()) return {failureOf(result.outcome), map.size};
        if (settings.world && !design.steps.empty()) {
            const Settings parcels =
                settings.windowOn(parcelsUnder({*settings.world, settings.size}));
            runDesignInWorld(design, content_->solve(parcels, job).map, settings, map, job);
        } else if (!runDesign(design, result.map, settings, map, job)) {
            return {Status::GaveUp, map.size};
        }
        map.cells = cellsOf(result.map);
    } catch (const Cancelled&) {
        return {Status::Cancelled, map.size};
    }
    map.grid = gridOf(settings);
    job.publish(1, 1);
    return map;
}

Map Rules::mend(const Map& map, const Request& request, const Progress& progress) const {
    const Model& model = content_->compiled.model;
    Request sized = request;
    sized.size = map.size;
    Settings settings = settingsFor(sized, content_->compiled);
    const TileMap tiles = tilesOf(map, model, settings.size);
    Region touched(settings.size);
    for (const Pin& pin : request.pins) touched.set({pin.x, pin.y, pin.z}, true);
    if (request.at) pinOutermostCells(settings, tiles);
    Job& job = progress.state_->job;
    job.limitThreads(request.threads);
    try {
        const Rework rework = tilewave::mend(model, settings, TileCells(tiles), touched, job);
        if (rework.outcome != Outcome::Solved) return {failureOf(rework.outcome), map.size};
        Map mended = map;
        mended.cells = cellsOf(rework.map.toGrid());
        job.publish(1, 1);
        return mended;
    } catch (const Cancelled&) {
        return {Status::Cancelled, map.size};
    }
}

}  // namespace tilewave::runtime
