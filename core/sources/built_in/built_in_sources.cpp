#include "core/sources/built_in/built_in_sources.h"

#include "core/engine/rules/built_in.h"
#include "core/render/art/island_art.h"
#include "core/render/art/labelled_art.h"
#include "core/sources/samples/sample.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr double terrainCoherence = 2.5;

Source labelledSource(const QString& name, const std::vector<LabelledTile>& tiles,
                      TileDrawing drawing) {
    Source source{{name}, SourceKind::BuiltIn, compileEdgeLabels(tiles), {}};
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

QImage drawn(const QStringList& rows, const QList<QRgb>& colours) {
    QImage picture(int(rows.front().size()), int(rows.size()), QImage::Format_ARGB32);
    forEachPoint({picture.width(), picture.height()}, [&](Point at) {
        picture.setPixel(at.x, at.y,
                         0xff000000 | colours[std::max(0, rows[at.y][at.x].digitValue())]);
    });
    return picture;
}

}  // namespace

QStringList builtInNames() {
    return {"island", "rivers",  "dungeon", "circuit", "pipes",
            "atolls", "streets", "weave",   "town"};
}

QStringList builtInTitles() {
    return {Text::tr("Island"),
            Text::tr("Roads and rivers"),
            Text::tr("Dungeon"),
            Text::tr("Circuit board"),
            Text::tr("Pipes"),
            Text::tr("Atolls (sample)"),
            Text::tr("Streets (sample)"),
            Text::tr("Weave (sample)"),
            Text::tr("Town (3D)")};
}

Source loadBuiltIn(const QString& name) {
    if (name == u"rivers") return labelledSource(name, riverTiles(), drawRiverTile);
    if (name == u"dungeon") return labelledSource(name, dungeonTiles(), drawDungeonTile);
    if (name == u"circuit") return labelledSource(name, circuitTiles(), drawCircuitTile);
    if (name == u"pipes") return labelledSource(name, pipeTiles(), drawPipeTile);
    if (name == u"island")
        return {{name},
                SourceKind::BuiltIn,
                compileLadder(islandRungs()),
                std::make_shared<IslandArt>(),
                {.coherence = terrainCoherence}};
    Job job;
    return loadSource(requestFor(name), job);
}

QImage builtInSample(const QString& name) {
    // clang-format off
    if (name == u"atolls")
        return drawn({"................", "....11111.......", "...1122211......", "..112232211.....",
                      "..1223332211111.", "..12333332222211", "..12333333333221", "..12233333333321",
                      "..11223333333221", "...1122233332211", "....11122332211.", "......11222211..",
                      ".......111111...", "................"},
                     {0x1f5f9c, 0x58b6d8, 0xf0dca2, 0x5fb057});
    if (name == u"streets")
        return drawn({"..............", ".11111.111111.", ".12221.133331.", ".12221.133331.",
                      ".12221.133331.", ".11111.133331.", ".......111111.", ".1111.........",
                      ".1441.1111111.", ".1441.1222221.", ".1441.1222221.", ".1111.1111111."},
                     {0x3b4252, 0xd8d4c8, 0xd0654a, 0x6fb55c, 0x5b8fc7});
    if (name == u"weave")
        return drawn({"...121......", "...121......", "111121111111", "222121222222", "111121111111", "...121......",
                      "...121111...", "...122221...", "...111121...", "......121...", "...111121...", "...122221...",
                      "...121111...", "...121......"},
                     {0xf3ead7, 0x35284a, 0xe9a23b});
    // clang-format on
    return {};
}

std::vector<OwnTerrain> islandTerrains() {
    std::vector<OwnTerrain> terrains;
    for (const Rung& rung : islandRungs())
        terrains.push_back({rung, IslandArt().colour(tileAt(terrains.size()))});
    return terrains;
}

Source loadLadder(const SourceRequest& request) {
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
    return {request,
            SourceKind::Ladder,
            compileLadder(rungs),
            std::make_shared<IslandArt>(grounds),
            {.coherence = terrainCoherence}};
}

}  // namespace tilewave
