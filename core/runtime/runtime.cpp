#include <fstream>

#include <tilewave/runtime.h>

#include "core/engine/generation/generation.h"
#include "core/engine/generation/grid_obstacle.h"
#include "core/engine/rules/orientation.h"
#include "core/runtime/compiled_rules.h"
#include "core/runtime/fail.h"

namespace tilewave::runtime {
namespace {

tilewave::Pin pinFor(const Pin& pin, const Model& model) {
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        if (model.tiles[i].name == pin.tile &&
            pin.variant.value_or(model.tiles[i].variant) == model.tiles[i].variant)
            return {tileAt(i), !pin.variant};
    fail("There is no tile called \"{}\" with that variant. Rules::tiles() lists them.", pin.tile);
}

Settings settingsFor(const Request& request, const CompiledRules& rules) {
    Settings settings = rules.settings;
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

Status statusOf(const MapResult& result) {
    if (result.finished()) return Status::Solved;
    if (result.outcome == Outcome::Cancelled) return Status::Cancelled;
    return result.outcome == Outcome::Impossible ? Status::Impossible : Status::GaveUp;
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
    CompiledRules compiled;
    std::vector<Tile> tiles{};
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
    const auto content = std::make_shared<Content>(Content{decodeRules(bytes)});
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
    Job& job = progress.state_->job;
    job.limitThreads(request.threads);
    const MapResult result = tilewave::generate(content_->compiled.model, settings, job);
    Map map{statusOf(result), {settings.size.width, settings.size.height, settings.size.depth}};
    if (!result.finished()) return map;
    try {
        if (!runDesign(content_->compiled.design, result.map, settings, map, job))
            return {Status::GaveUp, map.size};
    } catch (const Cancelled&) {
        return {Status::Cancelled, map.size};
    }
    map.grid = gridOf(settings);
    job.publish(1, 1);
    for (const TileId tile : result.map.values()) map.cells.push_back(std::uint16_t(tile));
    return map;
}

}  // namespace tilewave::runtime
