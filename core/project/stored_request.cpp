#include "core/project/stored_request.h"

#include <QRegularExpression>

#include "core/files/built_in_files.h"
#include "core/files/size_limits.h"
#include "core/formats/map_json/grid_json.h"
#include "core/formats/map_json/map_json.h"
#include "core/project/stored_kit.h"
#include "core/render/art/smooth_art.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/loading/source_types.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

std::string lettersText(std::string_view letters) {
    return jsonString(QString::fromUtf8(letters));
}

std::string readMarks(const JsonField& field, qsizetype count) {
    static const QRegularExpression form("^[.A-H]*$");
    if (field.text().size() != count || !field.text().contains(form))
        field.reject(Text::tr("%1 letters from A to H, or dots").arg(count));
    return field.text().toStdString();
}

std::string recipeText(const Recipe& recipe, const QDir& folder) {
    const auto sheet = [&](const SheetCut& cut) {
        JsonMembers members = {{"location", storedPath(cut.path, folder)},
                               {"tileSize", std::to_string(cut.tileSize)},
                               {"margin", std::to_string(cut.margin)},
                               {"spacing", std::to_string(cut.spacing)},
                               {"key", cut.key ? jsonColour(*cut.key) : "null"}};
        if (cut.shape != GridKind::Square)
            members.insert(members.end(),
                           {{"shape", jsonString(cut.shape == GridKind::Hex ? "hex" : "isometric")},
                            {"tileHeight", std::to_string(cut.tileHeight)}});
        return jsonObject(members);
    };
    const auto note = [](const TileNote& tile) {
        return jsonObject({{"name", lettersText(tile.name)},
                           {"used", jsonFlag(tile.isUsed)},
                           {"turns", jsonFlag(tile.turns)},
                           {"mirrors", jsonFlag(tile.mirrors)},
                           {"marks", lettersText({tile.marks.data(), tile.marks.size()})}});
    };
    const auto block = [](const LayoutBlock& one) {
        return jsonObject({{"layout", jsonString(nameOf(*one.layout))},
                           {"x", std::to_string(one.origin.x)},
                           {"y", std::to_string(one.origin.y)},
                           {"marks", lettersText(std::string{one.inside, one.outside})}});
    };
    return jsonObject(
        {{"borders", jsonFlag(recipe.matchesBorders)},
         {"tolerance", recipe.tolerance ? jsonNumber(*recipe.tolerance / 10.0) : "null"},
         {"pattern", std::to_string(recipe.patternSize)},
         {"sheets", jsonLines(recipe.sheets, sheet)},
         {"tiles", jsonLines(recipe.tiles, note)},
         {"blocks", jsonLines(recipe.blocks, block)},
         {"specialPairs",
          jsonLines(recipe.specialPairs,
                    [](auto pair) { return lettersText(std::string{pair.first, pair.second}); })},
         {"examples", jsonLines(recipe.examples, mapCellsText)}});
}

SheetCut readCut(const JsonField& sheet, const QDir& folder) {
    SheetCut cut{readPath(sheet[u"location"], folder), sheet[u"tileSize"].integer(1, maxCellPixels),
                 sheet[u"margin"].integer(0, maxGutter), sheet[u"spacing"].integer(0, maxGutter)};
    if (!sheet[u"key"].equals(QJsonValue::Null)) cut.key = sheet[u"key"].colour();
    if (!sheet[u"shape"].exists()) return cut;
    cut.shape =
        sheet[u"shape"].oneOf({"hex", "isometric"}) == 0 ? GridKind::Hex : GridKind::Isometric;
    cut.tileHeight = sheet[u"tileHeight"].integer(1, maxCellPixels);
    return cut;
}

Recipe readRecipe(const JsonField& field, const QDir& folder) {
    Recipe recipe{.sheets = {},
                  .matchesBorders = field[u"borders"].flag(),
                  .patternSize = field[u"pattern"].integer(byPatches, maxPatternSize)};
    if (!field[u"tolerance"].equals(QJsonValue::Null))
        recipe.tolerance = qRound(field[u"tolerance"].number(0, 255) * 10);
    for (const JsonField& sheet : field[u"sheets"].items())
        recipe.sheets.push_back(readCut(sheet, folder));
    if (recipe.sheets.empty()) field[u"sheets"].reject(Text::tr("a list of %1").arg(1));
    for (const JsonField& tile : field[u"tiles"].items()) {
        TileNote& note = recipe.tiles.emplace_back(
            TileNote{tile[u"name"].text().toStdString(), tile[u"used"].flag(),
                     tile[u"turns"].flag(), tile[u"mirrors"].flag()});
        std::ranges::copy(readMarks(tile[u"marks"], 9), note.marks.begin());
    }
    for (const JsonField& block : field[u"blocks"].items()) {
        const std::string marks = readMarks(block[u"marks"], 2);
        recipe.blocks.push_back({&allLayouts()[block[u"layout"].oneOf(layoutNames())],
                                 {block[u"x"].integer(0, maxSide), block[u"y"].integer(0, maxSide)},
                                 marks[0],
                                 marks[1]});
    }
    for (const JsonField& pair : field[u"specialPairs"].items()) {
        const std::string marks = readMarks(pair, 2);
        recipe.specialPairs.insert(std::minmax(marks[0], marks[1]));
    }
    for (const JsonField& example : field[u"examples"].items())
        recipe.examples.push_back(readMapCells(example));
    return recipe;
}

std::vector<OwnTerrain> readLadder(const JsonField& field) {
    std::vector<OwnTerrain> ladder;
    for (const JsonField& terrain : field.items())
        ladder.push_back({{terrain[u"name"].text().toStdString(), terrain[u"weight"].number(0, 1e9),
                           terrain[u"water"].flag()},
                          terrain[u"colour"].colour()});
    if (ladder.empty() || ladder.size() > maxTerrains)
        field.reject(Text::tr("a list of 1 to %1").arg(maxTerrains));
    return ladder;
}

JsonMembers tiledMembers(const TiledChoice& choice, const QDir& folder) {
    JsonMembers members = {
        {"wangSet", choice.wangSet ? jsonString(*choice.wangSet) : "null"},
        {"moreExamples", jsonLines(choice.moreExamples,
                                   [&](const QString& path) { return storedPath(path, folder); })},
        {"layers", jsonLines(choice.layers, jsonString)},
        {"emptyIsTile", jsonFlag(choice.emptyIsTile)}};
    if (!choice.level.isEmpty()) members.emplace_back("level", jsonString(choice.level));
    if (!choice.snapshot.isEmpty())
        members.emplace_back("snapshot", jsonString(QString::fromUtf8(choice.snapshot)));
    return members;
}

TiledChoice readTiledChoice(const JsonField& source, const QDir& folder) {
    TiledChoice choice{.emptyIsTile = source[u"emptyIsTile"].flag()};
    if (source[u"level"].exists()) choice.level = source[u"level"].text();
    if (source[u"snapshot"].exists()) choice.snapshot = source[u"snapshot"].text().toUtf8();
    if (!source[u"wangSet"].equals(QJsonValue::Null)) choice.wangSet = source[u"wangSet"].text();
    for (const JsonField& path : source[u"moreExamples"].items())
        choice.moreExamples << readPath(path, folder);
    for (const JsonField& layer : source[u"layers"].items()) choice.layers << layer.text();
    return choice;
}

}  // namespace

JsonMembers storedRequestOf(const SourceRequest& request, const QDir& folder) {
    const SourceType type = sourceTypeOf(request);
    const SourceKind kind = type.kind;
    JsonMembers members = {
        {"kind", jsonString(type.id)},
        {"location", locationIsPath(request) ? storedPath(request.location, folder)
                                             : jsonString(request.location)}};
    std::ranges::move(storedGridOf(request.grid), std::back_inserter(members));
    if (kind == SourceKind::Tileset) members.emplace_back("subset", jsonString(request.subset));
    const bool isExample = learnsPatterns(kind);
    if (isExample)
        members.insert(members.end(), {{"pattern", std::to_string(request.patterns.size)},
                                       {"symmetry", std::to_string(request.patterns.symmetry)}});
    if (isExample || request.recipe)
        members.emplace_back("wrapInput", jsonFlag(request.patterns.wrapInput));
    if (const QString edges = nameOfEdges(request.patterns.keptEdges); !edges.isEmpty())
        members.emplace_back("keepEdges", jsonString(edges));
    if (kind == SourceKind::Tiled)
        std::ranges::copy(tiledMembers(request.tiled, folder), std::back_inserter(members));
    std::ranges::move(storedKitOf(request), std::back_inserter(members));
    if (request.recipe) members.emplace_back("recipe", recipeText(*request.recipe, folder));
    if (kind == SourceKind::Ladder)
        members.emplace_back("ladder", jsonLines(request.ladder, [](const OwnTerrain& terrain) {
                                 return jsonObject({{"name", lettersText(terrain.rung.name)},
                                                    {"weight", jsonNumber(terrain.rung.weight)},
                                                    {"water", jsonFlag(terrain.rung.isWater)},
                                                    {"colour", jsonColour(terrain.colour)}});
                             }));
    if (!request.pictures.isEmpty())
        members.emplace_back(
            "pictures", jsonLines(request.pictures.keys(), [&](const QString& tile) {
                return jsonObject({{"tile", jsonString(tile)},
                                   {"location", storedPath(request.pictures[tile], folder)}});
            }));
    return members;
}

SourceRequest readStoredRequest(const JsonField& source, const QDir& folder) {
    QStringList ids;
    for (const SourceType& type : sourceTypes()) ids << type.id;
    const SourceKind kind = sourceTypes()[source[u"kind"].oneOf(ids)].kind;
    const JsonField location = source[u"location"];
    const bool isName = kind == SourceKind::Ladder ||
                        (kind != SourceKind::Recipe && builtInNames().contains(location.text()));
    if (kind == SourceKind::BuiltIn) location.oneOf(builtInNames());
    SourceRequest request{isName ? location.text() : readPath(location, folder)};
    request.grid = readStoredGrid(source);
    if (kind == SourceKind::Tileset) request.subset = source[u"subset"].text();
    if (kind == SourceKind::Tiled) request.tiled = readTiledChoice(source, folder);
    if (learnsPatterns(kind))
        request.patterns = {
            source[u"pattern"].integer(kind == SourceKind::Tiled ? byPatches : 1, maxPatternSize),
            source[u"symmetry"].integer(1, 8)};
    if (source[u"wrapInput"].exists()) request.patterns.wrapInput = source[u"wrapInput"].flag();
    if (source[u"keepEdges"].exists())
        request.patterns.keptEdges =
            source[u"keepEdges"].named(edgesNamed, Text::tr("all, or sides such as south,west"));
    if (kind == SourceKind::Recipe) request.recipe = readRecipe(source[u"recipe"], folder);
    readStoredKit(source, request);
    if (kind == SourceKind::Ladder) request.ladder = readLadder(source[u"ladder"]);
    if (source[u"pictures"].exists())
        for (const JsonField& picture : source[u"pictures"].items())
            request.pictures[picture[u"tile"].text()] = readPath(picture[u"location"], folder);
    return request;
}

std::string storedPath(const QString& path, const QDir& folder) {
    return jsonString(pathFrom(folder, path));
}

QString readPath(const JsonField& field, const QDir& folder) {
    // A backslash may be part of a name here, or may have been typed on Windows.
    const bool isAsWritten = QFileInfo::exists(folder.filePath(field.text()));
    return QDir::cleanPath(
        folder.absoluteFilePath(isAsWritten ? field.text() : field.text().replace(u'\\', u'/')));
}

}  // namespace tilewave
