#include "core/runtime/compiled_rules.h"

#include <cfloat>
#include <functional>

#include "core/engine/examples/example.h"
#include "core/engine/generation/generation.h"
#include "core/engine/generation/grid_obstacle.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/rules/ladder.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/overlapping.h"
#include "core/engine/rules/turning.h"
#include "core/runtime/byte_stream.h"
#include "core/runtime/example_bytes.h"

namespace tilewave {
namespace {

constexpr std::string_view signature = "tilewave-rules\n";
constexpr int taggedVersion = 5;

[[noreturn]] void failAsNewer() {
    fail("The rules are from a newer version of Tilewave. Update the library to read them.");
}

// Each part is written by one function, and read by the one after it.

void writeStates(ByteWriter& out, StateView states) {
    std::size_t last = 0;
    out.list(listOf(states),
             [&](StateId state) { out.whole(index(state) - std::exchange(last, index(state))); });
}

std::vector<StateId> readStates(ByteReader& in, std::size_t stateCount) {
    std::vector<StateId> states(in.count(stateCount));
    std::size_t last = 0;
    for (StateId& state : states) state = stateAt(last += in.whole(0, stateCount - 1 - last));
    return states;
}

void writeRuleSet(ByteWriter& out, const RuleSet& rules) {
    out.whole(rules.is3d() ? 3 : 2);
    out.whole(rules.stateCount());
    for (std::size_t i = 0; i < rules.stateCount(); ++i) out.real(rules.givenWeight(stateAt(i)));
    for (const Direction direction : rules.forwardDirections()) {
        const Side& side = rules.side(direction);
        // A state's class is followed by its partners the first time that it comes up.
        for (std::size_t i = 0, classes = 0; i < rules.stateCount(); ++i) {
            out.whole(side.classOf(stateAt(i)));
            if (side.classOf(stateAt(i)) < classes) continue;
            writeStates(out, side.allowed(stateAt(i)));
            ++classes;
        }
    }
}

RuleSet readRuleSet(ByteReader& in, CellShape shape) {
    const bool is3d = in.whole(2, 3) == 3;
    std::vector<double> weights(in.count(maxStates));
    in.require(!weights.empty());
    for (double& weight : weights) weight = in.real(0, DBL_MAX);
    RuleSetBuilder builder(weights, shape, is3d);
    for (const Direction side : sidesOf(shape, is3d) | std::views::filter(isForward)) {
        std::vector<std::vector<StateId>> classes;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const auto number = in.whole<std::size_t>(0, classes.size());
            if (number == classes.size()) classes.push_back(readStates(in, weights.size()));
            builder.allowAll({stateAt(i)}, side, classes[number]);
        }
    }
    return builder.build();
}

void writeModel(ByteWriter& out, const Model& model) {
    writeRuleSet(out, model.rules);
    out.list(model.tiles, [&](const Tile& tile) {
        out.text(tile.name);
        out.whole(tile.variant);
    });
    out.whole(model.window);
    out.list(model.patterns, [&](TileId tile) { out.whole(tile); });
    out.whole(model.terrain);
    out.whole(model.waterRungs);
    out.list(model.rim, [&](const RimPart& part) {
        for (std::size_t axis = 0; axis < 3; ++axis) out.whole(part.towards[axis] + 1);
        writeStates(out, part.states);
    });
}

Model readModel(ByteReader& in, CellShape shape) {
    constexpr std::size_t mostRimParts = 26;
    Model model{{}, readRuleSet(in, shape)};
    const std::size_t states = model.rules.stateCount();
    model.tiles.resize(in.count(maxStates));
    in.require(!model.tiles.empty());
    for (Tile& tile : model.tiles) tile = {in.text(), in.whole(0, orientationCountOf(shape) - 1)};
    model.window = in.whole(1, maxPatternSize);
    model.patterns.resize(in.count());
    in.require(model.window == 1
                   ? model.tiles.size() == states
                   : model.patterns.size() == states * model.windowSize().cellCount());
    for (TileId& tile : model.patterns) tile = in.whole<TileId>(0, model.tiles.size() - 1);
    model.terrain = in.flag();
    in.require(!model.terrain || (model.window == 1 && !model.is3d() && states <= maxTerrains));
    model.waterRungs = in.whole(0, states);
    model.rim.resize(in.count(mostRimParts));
    for (RimPart& part : model.rim) {
        for (std::size_t axis = 0; axis < 3; ++axis) part.towards[axis] = in.whole(0, 2) - 1;
        part.states.resize(model.rules.wordCount());
        for (const StateId state : readStates(in, states)) insert(part.states, state);
    }
    return model;
}

void writeValue(ByteWriter& out, Pin pin) {
    out.whole(pin ? 2 * index(pin.tile) + 1 + std::size_t(pin.anyVariant) : 0);
}

void readValue(ByteReader& in, const Model& model, Pin& pin) {
    const int number = in.whole(0, 2 * model.tiles.size());
    if (number > 0) pin = {tileAt((number - 1) / 2), number % 2 == 0};
}

void writeValue(ByteWriter& out, Shore shore) {
    out.whole(shore);
}

void readValue(ByteReader& in, const Model& /*model*/, Shore& shore) {
    shore = in.whole<Shore>(0, 2);
}

void writeValue(ByteWriter& out, std::uint8_t places) {
    out.whole(places);
}

void readValue(ByteReader& in, const Model& /*model*/, std::uint8_t& places) {
    places = in.whole<std::uint8_t>(0, UINT8_MAX);
}

void writeValue(ByteWriter& out, Mass mass) {
    out.whole(mass);
}

void readValue(ByteReader& in, const Model& /*model*/, Mass& mass) {
    mass = in.whole<Mass>(0, 3);
}

void writeExtent(ByteWriter& out, Extent size) {
    for (std::size_t axis = 0; axis < 3; ++axis) out.whole(size[axis]);
}

Extent readExtent(ByteReader& in) {
    const Extent size{in.whole(1, maxSide), in.whole(1, maxSide), in.whole(1, maxSide)};
    in.require(size.cellCount() <= maxCells);
    return size;
}

template <typename Value>
void writeLayer(ByteWriter& out, const ChunkedGrid<Value>& layer) {
    out.whole(layer.hasCells());
    if (!layer.hasCells()) return;
    writeExtent(out, layer.extent());
    std::vector<Point> set;
    layer.forEachSet([&](Point point, Value) { set.push_back(point); });
    out.list(set, [&](Point point) {
        out.whole(layer.extent().cellAt(point));
        writeValue(out, layer.at(point));
    });
}

template <typename Value>
void readLayer(ByteReader& in, const Model& model, ChunkedGrid<Value>& layer) {
    if (!in.flag()) return;
    layer = ChunkedGrid<Value>(readExtent(in));
    for (std::size_t count = in.count(); count > 0; --count) {
        const Point point = layer.extent().pointOf(in.whole(0, layer.extent().cellCount() - 1));
        Value value{};
        readValue(in, model, value);
        layer.set(point, value);
    }
}

void writeGoal(ByteWriter& out, const Goal& goal) {
    out.whole(positionOf(goal.type));
    out.list(goal.tiles, [&](const std::string& name) { out.text(name); });
    out.whole(goal.byRoads);
    for (const Point cell : goal.cells)
        for (std::size_t axis = 0; axis < 3; ++axis) out.whole(cell[axis]);
    for (const std::uint64_t number : goal.numbers) out.whole(number);
    if (!goal.type->choices.empty()) out.whole(goal.choice);
    if (goal.type->takesArea) out.whole(goal.area.has_value());
    for (std::size_t axis = 0; goal.type->takesArea && goal.area && axis < 3; ++axis)
        for (const Point corner : *goal.area) out.whole(corner[axis]);
}

Goal readGoal(ByteReader& in, Extent size) {
    Goal goal{goalTypes[in.whole(0, goalTypes.size() - 1)],
              std::vector<std::string>(in.count(maxStates))};
    for (std::string& name : goal.tiles) name = in.text();
    goal.byRoads = in.flag() && goal.type->byRoads;
    goal.cells.resize(goal.type->cells.size());
    for (Point& cell : goal.cells)
        for (std::size_t axis = 0; axis < 3; ++axis) cell[axis] = in.whole(0, size[axis] - 1);
    for (std::uint64_t least = 0; goal.numbers.size() < goal.type->numbers.size();)
        least = goal.numbers.emplace_back(in.whole<std::uint64_t>(least, UINT64_MAX));
    if (!goal.type->choices.empty()) goal.choice = in.whole(0, goal.type->choices.size() - 1);
    if (goal.type->takesArea && in.flag()) goal.area.emplace();
    for (std::size_t axis = 0; goal.area && axis < 3; ++axis)
        for (Point& corner : *goal.area)
            corner[axis] = in.whole(goal.area->front()[axis], size[axis] - 1);
    return goal;
}

void writeSettings(ByteWriter& out, const Settings& settings) {
    writeExtent(out, settings.size);
    for (const bool flag : {settings.wrap.x, settings.wrap.y, settings.budget.has_value()})
        out.whole(flag);
    if (settings.budget) out.whole(*settings.budget);
    out.whole(settings.seed);
    out.whole(settings.order);
    out.real(settings.coherence);
    for (const Pin pin : settings.border) writeValue(out, pin);
    writeLayer(out, settings.pins);
    writeLayer(out, settings.sketch);
    writeLayer(out, settings.outline);
    out.whole(settings.featureSize);
    out.list(settings.mix, [&](const auto& share) {
        out.text(share.first);
        out.real(share.second);
    });
    out.list(settings.goals, [&](const Goal& goal) { writeGoal(out, goal); });
}

Settings readSettings(ByteReader& in, const Model& model) {
    Settings settings{.size = readExtent(in), .wrap = {in.flag(), in.flag()}};
    in.require(canFill(model, settings.size));
    if (in.flag()) settings.budget = in.any();
    settings.seed = in.any();
    settings.order = in.whole<Order>(0, 4);
    settings.coherence = in.real(minCoherence, maxCoherence);
    for (const Direction side : cubeSides) {
        readValue(in, model, settings.border[index(side)]);
        in.require(model.rules.has(side) || !settings.border[index(side)]);
    }
    for (ChunkedGrid<Pin>* layer : {&settings.pins, &settings.sketch}) {
        readLayer(in, model, *layer);
        in.require(!layer->hasCells() || layer->extent() == settings.size);
    }
    readLayer(in, model, settings.outline);
    settings.featureSize = in.whole(0, maxFeatureSize);
    in.require(settings.featureSize == 0 || settings.featureSize >= minFeatureSize);
    for (std::size_t count = in.count(); count > 0; --count) {
        const std::string name = in.text();
        settings.mix[name] = in.real(0, 100);
    }
    for (std::size_t count = in.count(); count > 0; --count)
        settings.goals.push_back(readGoal(in, settings.size));
    return settings;
}

void writeGuide(ByteWriter& out, const Model& model, const Settings& settings) {
    out.whole(settings.guide);
    out.whole(settings.invention);
    out.list(settings.things, [&](const auto& wish) {
        out.whole(wish.first);
        out.whole(wish.second);
    });
    out.whole(needsExample(model, settings));
    if (!needsExample(model, settings)) return;
    out.whole(model.example.isForPatches);
    writeExample(out, model.example->data);
}

void readGuide(ByteReader& in, Model& model, Settings& settings) {
    settings.guide = in.whole<GuideKind>(0, 3);
    settings.invention = in.whole(0, maxInvention);
    for (std::size_t count = in.count(); count > 0; --count) {
        const auto key = in.whole<ThingKey>(0, UINT32_MAX);
        settings.things[key] = in.whole<Frequency>(0, 3);
    }
    if (!in.flag()) return;
    model.example.isForPatches = in.flag();
    in.require(!model.is3d() && (model.window == 1 || !model.example.isForPatches));
    model.example.maps =
        std::make_shared<const Example>(readExample(in, model.tiles.size()), Job());
}

void writeTerrains(ByteWriter& out, const Model& model, const Settings& settings) {
    out.whole(settings.shape);
    out.list(model.colourNames, [&](const std::string& name) { out.text(name); });
    if (model.colourNames.empty()) return;
    out.whole(model.isLandscapeOptional);
    for (const WangId& id : model.wangIds)
        for (const Colour colour : id) out.whole(colour);
    out.list(settings.strokes, [&](const TerrainStroke& stroke) {
        out.whole(stroke.colour);
        writeLayer(out, stroke.places);
    });
}

void readTerrains(ByteReader& in, Model& model, Settings& settings) {
    settings.shape = in.whole<LandShape>(0, 4);
    model.colourNames.resize(in.count(UINT8_MAX + 1));
    for (std::string& name : model.colourNames) name = in.text();
    if (model.colourNames.empty()) return;
    in.require(model.window == 1 && !model.is3d());
    model.isLandscapeOptional = in.flag();
    model.wangIds.resize(model.tiles.size());
    for (WangId& id : model.wangIds)
        for (Colour& colour : id) colour = in.whole<Colour>(0, model.colourNames.size() - 1);
    for (std::size_t count = in.count(model.colourNames.size()); count > 0; --count) {
        TerrainStroke stroke{.colour = in.whole<Colour>(0, model.colourNames.size() - 1)};
        readLayer(in, model, stroke.places);
        in.require(stroke.places.extent() == settings.size);
        addStroke(settings.strokes, stroke);
    }
}

void writeTopology(ByteWriter& out, const Topology& topology) {
    out.whole(topology.kind);
    out.whole(topology.staggersColumns);
    out.whole(topology.staggersEven);
    out.whole(topology.seed);
    for (const int place : {topology.origin.x, topology.origin.y})
        out.whole(place + farthestOrigin);
}

Topology readTopology(ByteReader& in) {
    Topology topology{in.whole<GridKind>(0, 4), in.flag(), in.flag(), in.any()};
    for (int* place : {&topology.origin.x, &topology.origin.y})
        *place = in.whole(0, 2 * farthestOrigin) - farthestOrigin;
    return topology;
}

/// What the tiles stand on, and a town's shape.
void writeGrounds(ByteWriter& out, const Model& model, const Settings& settings) {
    out.list(model.rungs, [&](std::uint8_t rung) { out.whole(rung); });
    out.list(model.masses, [&](Mass mass) { out.whole(mass); });
    writeValue(out, Pin{model.air});
    writeLayer(out, settings.massing);
}

void readGrounds(ByteReader& in, Model& model, Settings& settings) {
    const auto count = [&] {
        const std::size_t listed = in.count();
        in.require(listed == 0 || (listed == model.tiles.size() && model.window == 1));
        return listed;
    };
    model.rungs.resize(count());
    for (std::uint8_t& rung : model.rungs) rung = in.whole<std::uint8_t>(0, maxTerrains - 1);
    in.require(model.rungs.empty() || model.waterRungs <= model.rungCount());
    model.masses.resize(count());
    for (Mass& mass : model.masses) readValue(in, model, mass);
    Pin air;
    readValue(in, model, air);
    model.air = air.tile;
    readLayer(in, model, settings.massing);
    in.require(!settings.massing.hasCells() || settings.massing.extent() == settings.size);
}

void writeWorld(ByteWriter& out, const std::optional<Point>& world) {
    out.whole(world.has_value());
    for (std::size_t axis = 0; world && axis < 2; ++axis) out.whole((*world)[axis] + farthestPlace);
}

void readWorld(ByteReader& in, std::optional<Point>& world) {
    if (in.flag())
        world = Point{in.whole(0, 2 * farthestPlace) - farthestPlace,
                      in.whole(0, 2 * farthestPlace) - farthestPlace};
}

/// Whether version 1 holds all that decides the map, so that a game with release 0.1's library can
/// read it.
bool fitsVersion1(const Model& model, const Settings& settings, const CompiledDesign& design) {
    constexpr std::size_t firstNewGoal = 3;
    const bool usesGrounds = !model.rungs.empty() || settings.massing.hasCells() ||
                             (model.air != TileId::None && !settings.mix.empty());
    const bool usesColours =
        !model.colourNames.empty() &&
        (guideInUse(model, settings) == GuideKind::Landscape || !settings.mix.empty() ||
         !settings.goals.empty() || !settings.strokes.empty());
    const bool hasGuide =
        settings.guide != GuideKind::Auto && (model.terrain || settings.guide != GuideKind::None);
    return settings.topology == Topology() && !settings.world && settings.order != Order::Blocks &&
           !usesGrounds && !usesColours && !hasGuide && settings.shape == LandShape::Auto &&
           design.steps.empty() && !needsExample(model, settings) &&
           std::ranges::all_of(settings.goals, [](const Goal& goal) {
               return positionOf(goal.type) < firstNewGoal;
           });
}

/// Finds each section in its turn. Before taggedVersion they had no tags or lengths.
class SectionReader {
public:
    SectionReader(ByteReader& in, int version) : in_(in), version_(version) {}

    /// Whether the file has the section, which can then be read.
    bool begin(std::string_view tag, int firstVersion) {
        if (version_ < taggedVersion) return version_ >= firstVersion;
        skipTo(tag);
        return true;
    }
    void finish() {
        if (version_ >= taggedVersion) skipTo({});
        in_.require(in_.left() == 0);
    }

private:
    /// Passes over the rest of a section, and over any that a later release has added.
    void skipTo(std::string_view wanted) {
        while (true) {
            in_.require(in_.left() >= leftAfter_.value_or(in_.left()));
            in_.skip(in_.left() - leftAfter_.value_or(in_.left()));
            if (wanted.empty() && in_.left() == 0) return;
            const std::string tag = in_.text();
            const std::size_t length = in_.count();
            in_.require(length <= in_.left() && !tag.empty());
            leftAfter_ = in_.left() - length;
            if (tag == wanted) return;
            if (tag.front() < 'a' || tag.front() > 'z') failAsNewer();
        }
    }

    ByteReader& in_;
    int version_;
    std::optional<std::size_t> leftAfter_;  // the section that is being read
};

}  // namespace

std::string encodeRules(const Model& model, const Settings& settings,
                        const CompiledDesign& design) {
    ByteWriter file{std::string(signature)};
    if (fitsVersion1(model, settings, design)) {
        file.whole(1);
        writeModel(file, model);
        writeSettings(file, settings);
        return file.bytes;
    }
    file.whole(taggedVersion);
    const auto section = [&](std::string_view tag, const auto& write, const auto&... parts) {
        ByteWriter out;
        write(out, parts...);
        file.text(tag);
        file.text(out.bytes);
    };
    section("Grid", writeTopology, settings.topology);
    section("Model", writeModel, model);
    section("Settings", writeSettings, settings);
    section("Guide", writeGuide, model, settings);
    section("Terrains", writeTerrains, model, settings);
    section("Design", writeDesign, design);
    section("Grounds", writeGrounds, model, settings);
    section("World", writeWorld, settings.world);
    return file.bytes;
}

CompiledRules decodeRules(std::span<const std::byte> bytes) {
    ByteReader in(bytes);
    for (const char letter : signature)
        if (in.left() == 0 || in.any() != std::uint64_t(letter))
            fail("These are not compiled rules. Export them from Tilewave, as a .twrules file.");
    const int version = in.whole(1, INT32_MAX);
    if (version > taggedVersion) failAsNewer();
    SectionReader sections(in, version);
    const Topology topology = sections.begin("Grid", 4) ? readTopology(in) : Topology();
    sections.begin("Model", 1);
    CompiledRules rules{readModel(in, topology.shape())};
    in.require(topology.isPlain() || rules.model.window == 1);
    if (topology.kind == GridKind::Irregular) rules.model.rules = withTurns(rules.model);
    sections.begin("Settings", 1);
    rules.settings = readSettings(in, rules.model);
    rules.settings.topology = topology;
    if (sections.begin("Guide", 2)) readGuide(in, rules.model, rules.settings);
    if (sections.begin("Terrains", 3)) readTerrains(in, rules.model, rules.settings);
    if (sections.begin("Design", 3)) rules.design = readDesign(in, rules.model.tiles.size());
    if (sections.begin("Grounds", 4)) readGrounds(in, rules.model, rules.settings);
    if (sections.begin("World", taggedVersion)) readWorld(in, rules.settings.world);
    sections.finish();
    in.require(rules.design.steps.empty() ||
               (!rules.model.is3d() && topology.kind != GridKind::Irregular));
    in.require(obstacleOn(rules.model, rules.settings) == GridObstacle::None);
    return rules;
}

bool canFill(const Model& model, Extent size) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (size[axis] < (model.rim.empty() ? 1 : model.windowSize()[axis]) ||
            size[axis] > (axis < 2 || model.is3d() ? longestSideOn(model) : 1))
            return false;
    return size.cellCount() <= maxCells && workingMemory(model, size) <= maxWorkingMemory;
}

}  // namespace tilewave
