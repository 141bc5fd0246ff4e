#include "core/sources/built_in/built_in_sources.h"

#include "core/engine/rules/built_in.h"
#include "core/render/art/digit_art.h"
#include "core/render/art/hex_island_art.h"
#include "core/render/art/island_art.h"
#include "core/render/art/labelled_art.h"
#include "core/render/art/strategy_art.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr double terrainCoherence = 2.5;

SideLabels sideLabelsOf(const EdgeLabels& labels, CellShape shape) {
    SideLabels sides;
    for (std::size_t i = 0; i < labels.size(); ++i)
        sides[index(clockwiseSidesOf(shape)[i])] = QString::fromStdString(labels[i]);
    return sides;
}

Source labelledSource(const std::vector<LabelledTile>& tiles, TileDrawing drawing) {
    Source source{compileEdgeLabels(tiles)};
    const auto art = std::make_shared<LabelledArt>(tiles, source.model.tiles, drawing);
    source.art = art;
    for (std::size_t i = 0; i < source.model.tiles.size(); ++i)
        source.labels.push_back(sideLabelsOf(art->labelsOf(tileAt(i)), CellShape::Square));
    return source;
}

Source ladderSource(const std::vector<Rung>& rungs, const IslandArt& art, CellShape shape) {
    Source source{compileLadder(rungs, shape),
                  std::make_shared<IslandArt>(art),
                  {.coherence = terrainCoherence}};
    if (shape != CellShape::Square) source.art = std::make_shared<HexIslandArt>(shape, art);
    return source;
}

Source strategySource(CellShape shape) {
    if (shape == CellShape::Square) shape = CellShape::PointyHexagon;
    const std::vector<RungTile> tiles = strategyTiles();
    Source source{.model = compileEdgeLabels({tiles.begin(), tiles.end()}, shape),
                  .defaults = {.size = {36, 28}, .coherence = 1.4}};
    const auto art = std::make_shared<StrategyArt>(shape, source.model.tiles);
    source.art = art;
    source.model.waterRungs = 2;
    for (std::size_t i = 0; i < source.model.tiles.size(); ++i) {
        source.labels.push_back(sideLabelsOf(art->tileOf(tileAt(i)).labels, shape));
        source.model.rungs.push_back(art->tileOf(tileAt(i)).rung);
    }
    return source;
}

Source sudokuSource(CellShape /*shape*/) {
    return {digitRules(), std::make_shared<DigitArt>(), {.size = {3, 3}, .wrap = {true, true}}};
}

struct BuiltIn {
    QString name;
    QString title;
    Source (*tileset)(CellShape wanted) =
        nullptr;  // null for those that are loaded as a sample or as a kit
};

std::vector<BuiltIn> builtIns() {
    return {{"island", Text::tr("Island"),
             [](CellShape shape) { return ladderSource(islandRungs(), {}, shape); }},
            {"rivers", Text::tr("Roads and rivers"),
             [](CellShape) { return labelledSource(riverTiles(), drawRiverTile); }},
            {"dungeon", Text::tr("Dungeon"),
             [](CellShape) { return labelledSource(dungeonTiles(), drawDungeonTile); }},
            {"circuit", Text::tr("Circuit board"),
             [](CellShape) { return labelledSource(circuitTiles(), drawCircuitTile); }},
            {"pipes", Text::tr("Pipes"),
             [](CellShape) { return labelledSource(pipeTiles(), drawPipeTile); }},
            {"atolls", Text::tr("Atolls (sample)")},
            {"streets", Text::tr("Streets (sample)")},
            {"weave", Text::tr("Weave (sample)")},
            {"town", Text::tr("Town (3D)")},
            {"sudoku", Text::tr("Sudoku"), sudokuSource},
            {"strategy", Text::tr("Strategy map (hexagons)"), strategySource}};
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
    return builtIns()[builtInNames().indexOf(request.location)].tileset(request.grid.shape());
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
    return ladderSource(rungs, IslandArt(grounds), request.grid.shape());
}

}  // namespace tilewave
