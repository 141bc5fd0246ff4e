#include "core/io/sources/tiled_source.h"

#include "core/io/art/tiled_art.h"
#include "core/io/sources/example_maps.h"
#include "core/io/sources/wang_rules.h"

namespace tilewave {

Source loadTiled(const SourceRequest& request, Job& job) {
    Markup file = Markup::read(request.location, job);
    std::shared_ptr<const TiledMap> map;
    Palette palette;
    if (file.root().name == u"map") {
        map = std::make_shared<const TiledMap>(std::move(file), job);
        palette.scene = map->scene;
    } else {
        const auto tileset = Tileset::read(file, job);
        palette.scene.grid = tileset->gridSize();
        palette.scene.tilesets.include(tileset);
    }
    palette.offeredLayers = palette.scene.layerNames();
    palette.offeredWangSets = wangSetNames(palette.scene.tilesets);

    QStringList warnings;
    const bool isExample = map && !request.tiled.wangSet;
    Source source{request,
                  SourceKind::Tiled,
                  isExample ? learnExampleMaps(request, *map, palette, warnings, job)
                            : compileWangSet(request, palette, warnings),
                  {}};
    if (isExample) source.defaults.size = {48, 48};
    source.warnings = warnings;
    source.files = palette.scene.tilesets.files() + request.tiled.moreExamples;
    source.palette = std::make_shared<const Palette>(std::move(palette));
    source.art = std::make_shared<TiledArt>(source.palette);
    return source;
}

}  // namespace tilewave
