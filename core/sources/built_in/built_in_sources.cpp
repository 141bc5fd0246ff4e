#include "core/sources/built_in/built_in_sources.h"

#include "core/engine/rules/built_in.h"
#include "core/render/art/digit_art.h"
#include "core/render/art/island_art.h"
#include "core/render/art/labelled_art.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr double terrainCoherence = 2.5;

Source labelledSource(const std::vector<LabelledTile>& tiles, TileDrawing drawing) {
    Source source{compileEdgeLabels(tiles)};
    const auto art = std::make_shared<LabelledArt>(tiles, source.model.tiles, drawing);
    source.art = art;
    for (std::size_t i = 0; i < source.model.tiles.size(); ++i) {
        const auto label = [&](int side) {
            return QString::fromStdString(art->labelsOf(tileAt(i))[side]);
        };
        source.labels.push_back({label(1), label(3), label(2), label(0)});
    }
    return source;
}

Source islandSource() {
    return {compileLadder(islandRungs()),
            std::make_shared<IslandArt>(),
            {.coherence = terrainCoherence}};
}

Source sudokuSource() {
    return {digitRules(), std::make_shared<DigitArt>(), {.size = {3, 3}, .wrap = {true, true}}};
}

struct BuiltIn {
    QString name;
    QString title;
    Source (*tileset)() = nullptr;  // null for those that are loaded as a sample or as a kit
};

std::vector<BuiltIn> builtIns() {
    return {{"island", Text::tr("Island"), islandSource},
            {"rivers", Text::tr("Roads and rivers"),
             [] { return labelledSource(riverTiles(), drawRiverTile); }},
            {"dungeon", Text::tr("Dungeon"),
             [] { return labelledSource(dungeonTiles(), drawDungeonTile); }},
            {"circuit", Text::tr("Circuit board"),
             [] { return labelledSource(circuitTiles(), drawCircuitTile); }},
            {"pipes", Text::tr("Pipes"), [] { return labelledSource(pipeTiles(), drawPipeTile); }},
            {"atolls", Text::tr("Atolls (sample)")},
            {"streets", Text::tr("Streets (sample)")},
            {"weave", Text::tr("Weave (sample)")},
            {"town", Text::tr("Town (3D)")},
            {"sudoku", Text::tr("Sudoku"), sudokuSource}};
}

QStringList listOfBuiltIns(QString BuiltIn::* text) {
    QStringList list;
    for (const BuiltIn& builtIn : builtIns()) list << builtIn.*text;
    return list;
}

}  // namespace

QStringList builtInNames() {
    return listOfBuiltIns(&BuiltIn::name);
}

QStringList builtInTitles() {
    return listOfBuiltIns(&BuiltIn::title);
}

bool isBuiltInTileset(const SourceRequest& request) {
    const qsizetype row = builtInNames().indexOf(request.location);
    return row >= 0 && builtIns()[row].tileset != nullptr;
}

Source loadBuiltInTileset(const SourceRequest& request, Job& /*job*/) {
    return builtIns()[builtInNames().indexOf(request.location)].tileset();
}

std::vector<OwnTerrain> islandTerrains() {
    std::vector<OwnTerrain> terrains;
    for (const Rung& rung : islandRungs())
        terrains.push_back({rung, IslandArt().colour(tileAt(terrains.size()))});
    return terrains;
}

Source loadLadder(const SourceRequest& request, Job& /*job*/) {
    const std::vector<OwnTerrain> island = islandTerrains();
    std::vector<Rung> rungs;
    std::vector<IslandArt::Ground> grounds;
    for (const OwnTerrain& terrain : request.ladder) {
        rungs.push_back(terrain.rung);
        const auto like = std::ranges::find(island, terrain.rung.name,
                                            [](const OwnTerrain& own) { return own.rung.name; });
        grounds.push_back({terrain.colour, like != island.end()
                                               ? std::size_t(like - island.begin())
                                               : IslandArt::plain(terrain.rung.isWater)});
    }
    return {compileLadder(rungs),
            std::make_shared<IslandArt>(grounds),
            {.coherence = terrainCoherence}};
}

}  // namespace tilewave
