#include "core/project/stored_rules.h"

#include <cfloat>
#include <map>
#include <set>

#include "core/document/borrowed_art.h"
#include "core/engine/examples/layer_rules.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/rules/turning.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/map_json/grid_json.h"
#include "core/formats/map_json/map_json.h"
#include "core/formats/tiled/palette.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/project/stored_example.h"
#include "core/render/3d/art_3d.h"
#include "core/render/art/smooth_art.h"
#include "core/render/tiled_art.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/samples/sample.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

std::shared_ptr<const ShapeSet> noShapesFor(const Model& model) {
    return std::make_shared<ShapeSet>(ShapeSet{.shape = model.rules.shape()});
}

/// By axis.
constexpr std::array storedSideNames = {"east", "south", "top", "south-west"};

/// In the order of CellShape.
QStringList cellShapeNames() {
    return {"square", "hex", "hex-flat"};
}

std::string sourceText(const Source& source, const QDir& folder) {
    JsonMembers members = storedRequestOf(source.request, folder);
    members.emplace_back("tileSize", std::to_string(source.art->tileSize()));
    if (source.model.is3d()) members.emplace_back("axes", "3");
    if (source.model.rules.isHexagonal())
        members.emplace_back("cells",
                             jsonString(cellShapeNames()[int(source.model.rules.shape())]));
    if (source.model.air != TileId::None)
        members.emplace_back("air", std::to_string(index(source.model.air)));
    if (source.model.window > 1)
        members.emplace_back("window", std::to_string(source.model.window));
    if (source.model.hasRungs())
        members.emplace_back("waterRungs", std::to_string(source.model.waterRungs));
    if (!source.model.colourNames.empty())
        members.emplace_back("terrains", jsonStrings(source.model.colourNames));
    return jsonObject(members);
}

std::string tileText(const Source& source, TileId id) {
    const Tile& tile = source.model.tiles[index(id)];
    JsonMembers members = {{"name", jsonString(QString::fromStdString(tile.name))},
                           {"variant", std::to_string(tile.variant)},
                           {"colour", jsonColour(source.art->colour(id))}};
    if (!source.model.rungs.empty())
        members.emplace_back("rung", std::to_string(source.model.rungs[index(id)]));
    if (!source.model.masses.empty())
        members.emplace_back("mass", std::to_string(int(source.model.masses[index(id)])));
    if (!source.model.wangIds.empty())
        members.emplace_back("wang", jsonIntegers(source.model.wangIds[index(id)]));
    return jsonObject(members);
}

std::string bigTileText(const BigTile& big) {
    std::vector<int> parts;
    for (const TileId part : big.values()) parts.push_back(part == TileId::None ? -1 : int(part));
    return jsonObject({{"width", std::to_string(big.width())},
                       {"height", std::to_string(big.height())},
                       {"depth", std::to_string(big.extent().depth)},
                       {"tiles", jsonIntegers(parts)}});
}

std::string rimText(const RimPart& part) {
    JsonMembers members = {{"x", std::to_string(part.towards.x)},
                           {"y", std::to_string(part.towards.y)},
                           {"states", jsonIntegers(listOf(part.states))}};
    if (part.towards.z != 0) members.emplace_back("z", std::to_string(part.towards.z));
    if (part.beyond != StateId::None)
        members.emplace_back("beyond", std::to_string(index(part.beyond)));
    return jsonObject(members);
}

void readRimAndColours(const JsonField& root, Model& model) {
    const int last = int(model.rules.stateCount()) - 1;
    for (const JsonField& field : root[u"rim"].itemsIfAny()) {
        RimPart& part =
            model.rim.emplace_back(RimPart{{field[u"x"].integer(-1, 1), field[u"y"].integer(-1, 1)},
                                           StateSet(model.rules.wordCount())});
        if (field[u"z"].exists()) part.towards.z = field[u"z"].integer(-1, 1);
        if (field[u"beyond"].exists()) part.beyond = stateAt(field[u"beyond"].integer(0, last));
        for (const int state : field[u"states"].integers(0, last))
            insert(part.states, stateAt(state));
    }
    const std::vector<JsonField> tiles = root[u"tiles"].items();
    if (tiles.empty() || !tiles.front()[u"wang"].exists()) return;
    const JsonField names = root[u"source"][u"terrains"];
    model.colourNames = names.stringsIfAny();
    if (model.window > 1 || model.is3d() || model.colourNames.size() > UINT8_MAX + 1)
        tiles.front()[u"wang"].reject(Text::tr("left out, since these tiles are not a Wang set"));
    const int lastColour =
        model.colourNames.empty() ? UINT8_MAX : int(model.colourNames.size()) - 1;
    for (const JsonField& tile : tiles)
        std::ranges::copy(tile[u"wang"].integers(8, 0, lastColour),
                          model.wangIds.emplace_back().begin());
}

/// By axis and class, the first state to have listed those neighbours.
using ListedSides = std::map<std::pair<std::size_t, Side::ClassId>, StateId>;

/// A long list that an earlier state has too is written as that state's number.
std::string sideText(const RuleSet& rules, StateId state, Direction direction,
                     ListedSides& listed) {
    constexpr std::size_t longestRepeated = 16;
    const Side& side = rules.side(direction);
    const StateId first =
        listed.try_emplace({axisOf(direction), side.classOf(state)}, state).first->second;
    return first != state && countStates(side.allowed(state)) > longestRepeated
               ? std::to_string(index(first))
               : jsonIntegers(listOf(side.allowed(state)));
}

std::string stateText(const Model& model, StateId state, ListedSides& listed) {
    JsonMembers members = {{"weight", jsonNumber(model.rules.givenWeight(state))}};
    if (const std::size_t area = model.windowSize().cellCount(); area > 1)
        members.emplace_back(
            "tiles", jsonIntegers(std::span(model.patterns).subspan(index(state) * area, area)));
    for (const Direction side : model.rules.forwardDirections())
        if (model.window == 1)
            members.emplace_back(storedSideNames[axisOf(side)],
                                 sideText(model.rules, state, side, listed));
    return jsonObject(members);
}

Model readPatterns(const JsonField& field, const std::vector<double>& weights,
                   std::vector<Tile> tiles, Extent window, const Job& job) {
    std::vector<TileMap> patterns;
    std::set<std::vector<int>> seen;
    for (const JsonField& state : field.items()) {
        const std::vector<int> numbers =
            state[u"tiles"].integers(qsizetype(window.cellCount()), 0, int(tiles.size()) - 1);
        if (!seen.insert(numbers).second)
            state.reject(Text::tr("a pattern that is not listed before"));
        std::ranges::transform(numbers, patterns.emplace_back(window).values().begin(), tileAt);
    }
    return compilePatterns(patterns, weights, std::move(tiles), job);
}

/// A side is a list of states, or the number of an earlier state that has the same list.
JsonField sideListOf(const std::vector<JsonField>& states, std::size_t state, Direction side) {
    const JsonField own = states[state][nameOf(side)];
    return own.isNumber() ? states[own.integer(0, int(state) - 1)][nameOf(side)] : own;
}

/// Reads which tiles are terrains, stand on terrains, are parts of a town's shape, or are air.
void readGrounds(const JsonField& root, Model& model) {
    const JsonField source = root[u"source"];
    const std::vector<JsonField> tiles = root[u"tiles"].items();
    for (const JsonField& tile : tiles) {
        if (tiles.front()[u"rung"].exists())
            model.rungs.push_back(std::uint8_t(tile[u"rung"].integer(0, maxTerrains - 1)));
        if (tiles.front()[u"mass"].exists())
            model.masses.push_back(Mass(tile[u"mass"].integer(0, int(Mass::Water))));
    }
    if (source[u"air"].exists())
        model.air = tileAt(source[u"air"].integer(0, int(tiles.size()) - 1));
    const JsonField water = source[u"waterRungs"];
    if (!water.exists()) return;
    model.terrain = model.rungs.empty();
    if (model.terrain && model.is3d()) water.reject(Text::tr("left out, since these rules are 3D"));
    if (model.rungCount() > maxTerrains)
        root[u"states"].reject(Text::tr("a list of 1 to %1").arg(maxTerrains));
    model.waterRungs = water.integer(0, int(model.rungCount()));
}

Model readModel(const JsonField& root, int window, const Job& job) {
    const std::size_t axes =
        root[u"source"][u"axes"].exists() ? root[u"source"][u"axes"].integer(2, 3) : 2;
    std::vector<Tile> tiles = readTileList(root[u"tiles"]);
    // Rules for patches follow from their example. Listed pair by pair, they could take megabytes.
    const JsonField field = root[u"states"];
    if (!field.exists() && root[u"example"].exists()) {
        if (tiles.empty() || tiles.size() > maxStates)
            root[u"tiles"].reject(Text::tr("a list of 1 to %1").arg(Text::count(maxStates)));
        const auto example = readStoredExample(root[u"example"], tiles.size(), job);
        return {.tiles = std::move(tiles),
                .rules = layerRulesOf(*example, StandIns::Allowed, job),
                .example = {example, true}};
    }

    const std::vector<JsonField> states =
        window == 1 ? field.items(qsizetype(tiles.size())) : field.items();
    if (states.empty() || states.size() > maxStates)
        field.reject(Text::tr("a list of 1 to %1").arg(Text::count(maxStates)));
    std::vector<double> weights(states.size());
    std::ranges::transform(states, weights.begin(), [](const JsonField& state) {
        return state[u"weight"].number(0, DBL_MAX);
    });
    if (window > 1)
        return readPatterns(field, weights, std::move(tiles),
                            {window, window, axes == 3 ? window : 1}, job);

    const JsonField cells = root[u"source"][u"cells"];
    const auto shape = CellShape(cells.exists() ? cells.oneOf(cellShapeNames()) : 0);
    RuleSetBuilder builder(weights, shape, axes == 3);
    for (std::size_t i = 0; i < states.size(); ++i) {
        job.checkpoint();
        for (const Direction side : sidesOf(shape, axes == 3) | std::views::filter(isForward)) {
            for (const int other : sideListOf(states, i, side).integers(0, int(states.size()) - 1))
                builder.allow(stateAt(i), side, stateAt(other));
        }
    }
    Model model{.tiles = std::move(tiles), .rules = builder.build()};
    readGrounds(root, model);
    return model;
}

std::vector<QRgb> readColours(const JsonField& tiles) {
    std::vector<QRgb> colours;
    for (const JsonField& tile : tiles.items()) colours.push_back(tile[u"colour"].colour());
    return colours;
}

/// An example map may have lost a layer that the rules were learned from, and still have their
/// tiles in its tilesets. Returns whether it does.
bool takeTilesetsOfExample(Source& stored, Job& job) try {
    if (stored.kind != SourceKind::Tiled || stored.model.is3d()) return false;
    Palette offered{readMapFile({stored.request.location, stored.request.tiled.level}, job)->scene};
    offered.scene.layers.clear();
    for (const QString& name : stored.request.tiled.layers) offered.scene.layers.push_back({name});
    const std::optional<Palette> palette = offered.withTiles(stored.model.tiles);
    if (!palette || offered.scene.layers.empty()) return false;
    stored.palette = std::make_shared<const Palette>(*palette);
    stored.art = std::make_shared<TiledArt>(stored.palette);
    return true;
} catch (const InputError&) {
    return false;
}

Source readSource(const JsonField& root, const QDir& folder, Job& job) {
    const JsonField field = root[u"source"];
    const SourceRequest request = readStoredRequest(field, folder);
    const int window = field[u"window"].exists() ? field[u"window"].integer(1, maxPatternSize) : 1;
    Source stored{
        .model = readModel(root, window, job), .request = request, .kind = kindOfSource(request)};
    readRimAndColours(root, stored.model);
    stored.defaults.topology = readStoredGrid(root[u"settings"]);
    if (stored.defaults.topology.kind == GridKind::Irregular && window == 1 &&
        !stored.model.rules.isHexagonal())
        stored.model.rules = withTurns(stored.model);
    stored.model.isLandscapeOptional =
        stored.kind == SourceKind::Recipe && !stored.model.colourNames.empty();
    if (root[u"example"].exists() && !stored.model.example && !stored.model.is3d())
        stored.model.example.maps =
            readStoredExample(root[u"example"], stored.model.tiles.size(), job);
    const bool isSample = stored.kind == SourceKind::Sample;
    const std::vector<QRgb> colours = readColours(root[u"tiles"]);
    stored.art = isSample ? artOfColours(colours)
                          : std::make_shared<BorrowedArt>(
                                colours, field[u"tileSize"].integer(1, maxCellPixels));
    if (stored.model.is3d())
        stored.art = stored.shapes =
            std::make_shared<Art3d>(noShapesFor(stored.model), stored.model.tiles, colours);
    try {
        return withArtOf(stored, loadSource(request, job));
    } catch (const InputError& error) {
        // A sample's art is its colours, so nothing of it is lost.
        if (!isSample && !takeTilesetsOfExample(stored, job)) stored.missingArt = error.message();
        return stored;
    }
}

RuleEdits readEdits(const JsonField& root, const Model& model) {
    const auto state = [&](const JsonField& field) {
        return stateAt(field.integer(0, int(model.rules.stateCount()) - 1));
    };
    RuleEdits edits;
    for (const JsonField& edit : root[u"weightEdits"].items())
        edits.setWeight(model, state(edit[u"state"]), edit[u"weight"].number(0, DBL_MAX));
    for (const JsonField& edit : root[u"pairEdits"].items()) {
        const auto side =
            Direction(2 * edit[u"side"].oneOf({storedSideNames.begin(), storedSideNames.end()}));
        if (!model.rules.has(side)) edit[u"side"].reject(Text::tr("a side that these tiles have"));
        edits.setPair(model, state(edit[u"state"]), side, state(edit[u"other"]),
                      edit[u"allowed"].flag());
    }
    for (const JsonField& field : root[u"bigTiles"].itemsIfAny()) {
        const Extent size = readSize(field);
        const std::vector<int> parts =
            field[u"tiles"].integers(qsizetype(size.cellCount()), -1, int(model.tiles.size()) - 1);
        BigTile& big = edits.bigTiles.emplace_back(size);
        std::ranges::transform(parts, big.values().begin(),
                               [](int part) { return part < 0 ? TileId::None : tileAt(part); });
        if (!canJoin(model, big))
            field[u"tiles"].reject(Text::tr("a list of two or more different tiles"));
    }
    return edits;
}

}  // namespace

JsonMembers storedRulesOf(const Generator& generator, const QDir& folder) {
    const Model& model = generator.source->model;
    std::vector<std::string> tiles(model.tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i)
        tiles[i] = tileText(*generator.source, tileAt(i));
    std::vector<std::string> states(model.example.isForPatches ? 0 : model.rules.stateCount());
    ListedSides listed;
    for (std::size_t i = 0; i < states.size(); ++i)
        states[i] = stateText(model, stateAt(i), listed);

    std::array<std::vector<std::string>, 2> edits;
    for (const auto& [state, weight] : generator.ruleEdits.weights)
        edits[0].push_back(
            jsonObject({{"state", std::to_string(index(state))}, {"weight", jsonNumber(weight)}}));
    for (const auto& [pair, allowed] : generator.ruleEdits.pairs)
        edits[1].push_back(jsonObject({{"state", std::to_string(index(pair.first))},
                                       {"side", jsonString(nameOf(pair.direction))},
                                       {"other", std::to_string(index(pair.second))},
                                       {"allowed", jsonFlag(allowed)}}));
    JsonMembers members = {{"source", sourceText(*generator.source, folder)},
                           {"tiles", jsonLines(tiles)}};
    if (!states.empty()) members.emplace_back("states", jsonLines(states));
    if (needsExample(model, generator.settings))
        members.emplace_back("example", storedExampleOf(*model.example));
    members.insert(members.end(),
                   {{"weightEdits", jsonLines(edits[0])}, {"pairEdits", jsonLines(edits[1])}});
    if (!generator.ruleEdits.bigTiles.empty())
        members.emplace_back("bigTiles", jsonLines(generator.ruleEdits.bigTiles, bigTileText));
    if (!model.rim.empty()) members.emplace_back("rim", jsonLines(model.rim, rimText));
    return members;
}

Generator readStoredRules(const JsonField& root, const QDir& folder, Job& job) {
    Generator generator(readSource(root, folder, job));
    generator.setRuleEdits(readEdits(root, generator.source->model));
    return generator;
}

Source withArtOf(Source stored, const Source& found) {
    // An example is stored only if the map depends on it.
    Model model = stored.model;
    if (!model.example && !found.model.example.isForPatches) model.example = found.model.example;
    // Older projects have no names for a Wang set's colours, and no colours for a layout.
    if (model.colourNames.empty() &&
        (model.wangIds.empty() || model.wangIds == found.model.wangIds))
        std::tie(model.wangIds, model.colourNames, model.isLandscapeOptional) =
            std::tie(found.model.wangIds, found.model.colourNames, found.model.isLandscapeOptional);
    if (model == found.model) return found;
    stored.request = found.request;
    stored.files = found.files;
    stored.stamp = found.stamp;
    stored.subsets = found.subsets;
    stored.isOutdated = true;
    stored.missingArt.clear();
    // A Tiled tile is there as long as its tileset has it, whether or not an example still does.
    const auto palette =
        found.palette ? found.palette->withTiles(stored.model.tiles) : std::nullopt;
    stored.palette = palette ? std::make_shared<const Palette>(*palette) : nullptr;
    std::size_t standIns = 0;
    if (stored.shapes) {
        std::vector<QRgb> colours;
        for (std::size_t i = 0; i < stored.shapes->tileCount(); ++i)
            colours.push_back(stored.shapes->colour(tileAt(i)));
        stored.art = stored.shapes =
            std::make_shared<Art3d>(found.shapes ? found.shapes->set() : noShapesFor(stored.model),
                                    stored.model.tiles, colours);
        stored.kit.reset();
        standIns = stored.shapes->standInCount();
    } else if (palette) {
        stored.art = std::make_shared<TiledArt>(stored.palette);
    } else if (stored.model.tiles == found.model.tiles) {
        stored.art = found.art;
    } else if (stored.kind != SourceKind::Sample) {
        const auto art = std::make_shared<BorrowedArt>(stored.model.tiles, *stored.art, found);
        standIns = art->standInCount();
        stored.art = art;
    }
    if (standIns > 0)
        stored.missingArt =
            Text::tr("%1: It no longer has all of the project's tiles (missing: %2).")
                .arg(Place{found.request.location}.text(), Text::count(standIns));
    return stored;
}

}  // namespace tilewave
