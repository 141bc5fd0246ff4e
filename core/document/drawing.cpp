#include "core/document/drawing.h"

#include "core/render/autotile/board_art.h"

namespace tilewave {

Drawing drawingOf(const Project& project, const LayerOverride& override) {
    Drawing drawing{{project.size.width, project.size.height},
                    project.tiled ? project.tiled->scene : Scene{project.cellSize()}};
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    for (std::size_t row = styles.size(); row-- > 0;) {
        const Layer& layer = project.layers[row];
        if (!layer.hasTiles() || !styles[row].isVisible) continue;
        DrawnLayer& drawn = drawing.layers.emplace_back(DrawnLayer{styles[row]});
        if (override && override(layer, drawn)) continue;
        if (layer.gids) {
            drawn.gidAt = [gids = *layer.gids](Point cell) { return gids.at(cell); };
            continue;
        }
        drawn.art = layer.land ? boardArtOf(layer.land->tiles) : layer.generator->art();
        drawn.tiles = std::make_shared<const TileMap>(layer.land ? boardOf(layer.land->cells)
                                                                 : layer.generator->map.toGrid());
    }
    return drawing;
}

}  // namespace tilewave
