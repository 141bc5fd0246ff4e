#include "core/sources/tiled/tiled_source.h"

#include "core/files/size_limits.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/layer_markup.h"
#include "core/render/tiled_art.h"
#include "core/sources/tiled/example_maps.h"
#include "core/sources/tiled/wang_rules.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// Pairs alone give speckle, unless each tile draws more of itself.
constexpr double pairsCoherence = 2.5;

/// Whether the file has no map, only tiles. Throws InputError if a missing picture has left it with
/// no terrain.
bool isTileset(const TiledMap& file, const Palette& palette) {
    if (foreignOf(file) == nullptr || !foreignOf(file)->isTileset) return false;
    if (palette.offeredWangSets.isEmpty())
        throw InputError(
            {file.markup.path()},
            (file.warnings.value(0) + u' ' + Text::tr("No tile of the TileSet has a terrain."))
                .trimmed(),
            Text::tr("Paint terrains in Godot, or name a scene to learn from."));
    return true;
}

Scene sceneOfTileset(const Markup& file, Job& job) {
    const auto tileset = Tileset::read(file, job);
    Scene scene;
    scene.grid = tileset->gridSize();
    // A tileset for an isometric map says how large the map's cells are.
    if (const Element* grid = file.root().child(u"grid");
        grid != nullptr && grid->value(u"orientation") == u"isometric")
        scene = Scene::onGrid({GridKind::Isometric}, {grid->integer(u"width", 1, maxCellPixels),
                                                      grid->integer(u"height", 1, maxCellPixels)});
    scene.tilesets.include(tileset);
    return scene;
}

}  // namespace

Source loadTiled(const SourceRequest& request, Job& job, const TiledMap* read) {
    Palette palette;
    if (read != nullptr) {
        palette.scene = read->scene;
        palette.mapNotes = notesOf(read->markup.root());
        for (const TiledMap::Row& row : read->rows)
            if (row.layer && !request.tiled.wangSet)
                palette.layerNotes[row.style.name] = notesOf(*row.element);
    } else {
        const QByteArray& snapshot = request.tiled.snapshot;
        if (const auto foreign =
                snapshot.isEmpty()
                    ? readForeignMap({request.location, request.tiled.level, request.tiled.layers},
                                     job)
                    : nullptr)
            return loadTiled(request, job, foreign.get());
        Markup file = snapshot.isEmpty() ? Markup::read(request.location, job)
                                         : Markup(request.location, snapshot, job);
        if (file.root().name == u"map") {
            const TiledMap map(std::move(file), job);
            return loadTiled(request, job, &map);
        }
        palette.scene = sceneOfTileset(file, job);
    }
    palette.offeredLayers = palette.scene.layerNames();
    palette.offeredWangSets = wangSetNames(palette.scene.tilesets);

    QStringList warnings = read != nullptr ? read->warnings : QStringList();
    const bool isExample = read != nullptr && !request.tiled.wangSet && !isTileset(*read, palette);
    Source source{isExample ? learnExampleMaps(request, *read, palette, warnings, job)
                            : compileWangSet(request, palette, warnings)};
    if (isExample) source.defaults.size = {48, 48};
    source.defaults.topology = palette.scene.topology;
    // Tiled has no Wang sets of six sides, and its brush takes hexagons for staggered diamonds.
    if (!isExample && palette.scene.topology.kind == GridKind::Hex &&
        !source.model.rules.isHexagonal())
        source.defaults.topology.kind = GridKind::Staggered;
    if ((isExample && !palette.scene.topology.isPlain()) || source.model.rules.isHexagonal())
        source.defaults.coherence = pairsCoherence;
    source.warnings = warnings;
    source.files = palette.scene.tilesets.files() + request.tiled.moreExamples;
    source.palette = std::make_shared<const Palette>(std::move(palette));
    source.art = std::make_shared<TiledArt>(source.palette);
    return source;
}

}  // namespace tilewave
