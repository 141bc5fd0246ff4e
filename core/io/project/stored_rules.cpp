#include "core/io/project/stored_rules.h"

#include <cfloat>
#include <set>

#include "core/io/art/borrowed_art.h"
#include "core/io/art/smooth_art.h"
#include "core/io/art/tiled_art.h"
#include "core/io/input_error.h"
#include "core/io/maps/map_json.h"
#include "core/io/maps/map_png.h"
#include "core/io/sources/sample.h"
#include "core/io/text.h"
#include "core/io/wording.h"

namespace tilewave {
namespace {

constexpr std::array storedSides = {Direction::East, Direction::South};

std::string sourceText(const Source& source, const QDir& folder) {
    JsonMembers members = storedRequestOf(source.request, folder);
    members.emplace_back("tileSize", std::to_string(source.art->tileSize()));
    if (source.model.window > 1)
        members.emplace_back("window", std::to_string(source.model.window));
    if (source.model.terrain)
        members.emplace_back("waterRungs", std::to_string(source.model.waterRungs));
    return jsonObject(members);
}

std::string tileText(const Source& source, TileId id) {
    const Tile& tile = source.model.tiles[index(id)];
    JsonMembers members = {{"name", jsonString(QString::fromStdString(tile.name))},
                           {"variant", std::to_string(tile.variant)},
                           {"colour", jsonColour(source.art->colour(id))}};
    if (!source.model.wangIds.empty())
        members.emplace_back("wang", jsonIntegers(source.model.wangIds[index(id)]));
    return jsonObject(members);
}

std::string rimText(const Model& model) {
    std::vector<std::string> parts;
    for (const RimPart& part : model.rim)
        parts.push_back(jsonObject({{"x", std::to_string(part.towards.x)},
                                    {"y", std::to_string(part.towards.y)},
                                    {"states", jsonIntegers(listOf(part.states))}}));
    return jsonLines(parts);
}

void readRimAndColours(const JsonField& root, Model& model) {
    for (const JsonField& part :
         root[u"rim"].exists() ? root[u"rim"].items() : std::vector<JsonField>()) {
        model.rim.push_back({{part[u"x"].integer(-1, 1), part[u"y"].integer(-1, 1)},
                             StateSet(model.rules.wordCount())});
        for (const int state : part[u"states"].integers(0, int(model.rules.stateCount()) - 1))
            insert(model.rim.back().states, stateAt(state));
    }
    const std::vector<JsonField> tiles = root[u"tiles"].items();
    if (tiles.empty() || !tiles.front()[u"wang"].exists()) return;
    for (const JsonField& tile : tiles)
        std::ranges::copy(tile[u"wang"].integers(8, 0, 255), model.wangIds.emplace_back().begin());
}

std::string stateText(const Model& model, StateId state) {
    const std::string weight = jsonNumber(model.rules.givenWeight(state));
    std::array<std::vector<std::string>, 2> lists;
    if (model.window > 1) {
        forEachPoint({model.window, model.window}, [&](Point at) {
            lists[0].push_back(std::to_string(index(model.tileOf(state, at.x, at.y))));
        });
        return jsonObject({{"weight", weight}, {"tiles", jsonList(lists[0])}});
    }
    for (std::size_t i = 0; i < storedSides.size(); ++i)
        forEachState(model.rules.side(storedSides[i]).allowed(state),
                     [&](StateId other) { lists[i].push_back(std::to_string(index(other))); });
    return jsonObject(
        {{"weight", weight}, {"east", jsonList(lists[0])}, {"south", jsonList(lists[1])}});
}

Model readPatterns(const JsonField& field, const std::vector<double>& weights,
                   std::vector<Tile> tiles, int window, const Job& job) {
    std::vector<TileMap> patterns;
    std::set<std::vector<int>> seen;
    for (const JsonField& state : field.items()) {
        const std::vector<int> numbers =
            state[u"tiles"].integers(window * window, 0, int(tiles.size()) - 1);
        if (!seen.insert(numbers).second)
            state.reject(Text::tr("a pattern that is not listed before"));
        std::ranges::transform(
            numbers, patterns.emplace_back(Extent{window, window}).values().begin(), tileAt);
    }
    return compilePatterns(patterns, weights, std::move(tiles), job);
}

Model readModel(const JsonField& root, int window, const Job& job) {
    std::vector<Tile> tiles = readTileList(root[u"tiles"]);
    const JsonField field = root[u"states"];
    const std::vector<JsonField> states =
        window == 1 ? field.items(qsizetype(tiles.size())) : field.items();
    if (states.empty() || states.size() > maxStates)
        field.reject(Text::tr("a list of 1 to %1").arg(Text::count(maxStates)));
    std::vector<double> weights(states.size());
    std::ranges::transform(states, weights.begin(), [](const JsonField& state) {
        return state[u"weight"].number(0, DBL_MAX);
    });
    if (window > 1) return readPatterns(field, weights, std::move(tiles), window, job);

    RuleSetBuilder builder(weights);
    for (std::size_t i = 0; i < states.size(); ++i) {
        job.checkpoint();
        for (const Direction side : storedSides)
            for (const int other : states[i][nameOf(side)].integers(0, int(states.size()) - 1))
                builder.allow(stateAt(i), side, stateAt(other));
    }
    Model model{.tiles = std::move(tiles), .rules = builder.build()};
    if (const JsonField water = root[u"source"][u"waterRungs"]; water.exists()) {
        if (states.size() > maxTerrains)
            field.reject(Text::tr("a list of 1 to %1").arg(maxTerrains));
        model.terrain = true;
        model.waterRungs = water.integer(0, int(states.size()));
    }
    return model;
}

std::vector<QRgb> readColours(const JsonField& tiles) {
    std::vector<QRgb> colours;
    for (const JsonField& tile : tiles.items()) colours.push_back(tile[u"colour"].colour());
    return colours;
}

Source readSource(const JsonField& root, const QDir& folder, Job& job) {
    const JsonField field = root[u"source"];
    const SourceRequest request = readStoredRequest(field, folder);
    const int window = field[u"window"].exists() ? field[u"window"].integer(1, maxPatternSize) : 1;
    Source stored{request, kindOfSource(request), readModel(root, window, job), {}};
    readRimAndColours(root, stored.model);
    const bool isSample = stored.kind == SourceKind::Sample;
    const std::vector<QRgb> colours = readColours(root[u"tiles"]);
    stored.art = isSample ? artOfColours(colours)
                          : std::make_shared<BorrowedArt>(
                                colours, field[u"tileSize"].integer(1, maxCellPixels));
    try {
        return withArtOf(stored, loadSource(request, job));
    } catch (const InputError& error) {
        // A sample's art is its colours, so nothing of it is lost.
        if (!isSample) stored.missingArt = error.message();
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
    for (const JsonField& edit : root[u"pairEdits"].items())
        edits.setPair(model, state(edit[u"state"]),
                      storedSides[edit[u"side"].oneOf({"east", "south"})], state(edit[u"other"]),
                      edit[u"allowed"].flag());
    return edits;
}

}  // namespace

JsonMembers storedRulesOf(const Project& project, const QDir& folder) {
    const Model& model = project.source->model;
    std::vector<std::string> tiles(model.tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i] = tileText(*project.source, tileAt(i));
    std::vector<std::string> states(model.rules.stateCount());
    for (std::size_t i = 0; i < states.size(); ++i) states[i] = stateText(model, stateAt(i));

    std::array<std::vector<std::string>, 2> edits;
    for (const auto& [state, weight] : project.ruleEdits.weights)
        edits[0].push_back(
            jsonObject({{"state", std::to_string(index(state))}, {"weight", jsonNumber(weight)}}));
    for (const auto& [pair, allowed] : project.ruleEdits.pairs)
        edits[1].push_back(jsonObject({{"state", std::to_string(index(pair.first))},
                                       {"side", jsonString(nameOf(pair.direction))},
                                       {"other", std::to_string(index(pair.second))},
                                       {"allowed", jsonFlag(allowed)}}));
    JsonMembers members = {{"source", sourceText(*project.source, folder)},
                           {"tiles", jsonLines(tiles)},
                           {"states", jsonLines(states)},
                           {"weightEdits", jsonLines(edits[0])},
                           {"pairEdits", jsonLines(edits[1])}};
    if (!model.rim.empty()) members.emplace_back("rim", rimText(model));
    return members;
}

Project readStoredRules(const JsonField& root, const QDir& folder, Job& job) {
    Project project(readSource(root, folder, job));
    project.setRuleEdits(readEdits(root, project.source->model));
    return project;
}

Source withArtOf(Source stored, const Source& found) {
    if (stored.model == found.model) return found;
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
    if (palette) {
        stored.art = std::make_shared<TiledArt>(stored.palette);
    } else if (stored.model.tiles == found.model.tiles) {
        stored.art = found.art;
    } else if (stored.kind != SourceKind::Sample) {
        const auto art = std::make_shared<BorrowedArt>(stored.model.tiles, *stored.art, found);
        if (art->standInCount() > 0)
            stored.missingArt =
                Text::tr("%1: It no longer has all of the project's tiles (missing: %2).")
                    .arg(Place{found.request.location}.text(), Text::count(art->standInCount()));
        stored.art = art;
    }
    return stored;
}

}  // namespace tilewave
