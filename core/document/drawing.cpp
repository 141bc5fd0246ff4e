#include "core/document/drawing.h"

#include "core/render/autotile/board_art.h"

namespace tilewave {

namespace {

void addArtOf(const Project& project, const Layer& layer, LayerStyle style, const FrameOf& frameOf,
              Drawing& drawing) {
    const LayerContents& contents = contentsOf(project, layer);
    const MapObjects tiles = tileObjectsOf(layer.objects.value_or(MapObjects()),
                                           contents.drawsInOrder, drawing.scene.projection());
    style.offset += drawing.scene.projection(project.size.height).map(project.tiled->pixelShift());
    if (!tiles.isEmpty())
        drawing.layers.push_back({.style = style,
                                  .paint = [tiles, style, frameOf, scene = drawing.scene](
                                               QPainter& painter, const QRectF& area) {
                                      paintTileObjects(painter, area, tiles, scene, style.tint,
                                                       frameOf);
                                  }});
    // A picture is placed from the corner of the file's own picture, even on an isometric map.
    const TiledMap& file = *project.tiled->file;
    style.offset -= drawing.scene
                        .projection(file.isInfinite ? file.markup.root().value(u"height").toInt()
                                                    : file.frame.height())
                        .map(QPointF());
    if (!contents.picture.isNull())
        drawing.layers.push_back(
            {.style = style, .paint = [contents, style](QPainter& painter, const QRectF& area) {
                 paintLayerPicture(painter, area, contents, style.tint);
             }});
}

DrawnLayer derivedLayerOf(const Project& project, const Layer& layer, const LayerStyle& style,
                          const LayerOverride& override) {
    const std::shared_ptr<const DerivedArt> art = contentsOf(project, layer).art;
    EditedCells cells{project.size, project.tiled->shift};
    for (const Layer& source : project.layers) {
        if (!source.gids || std::ranges::count(art->sourceRows(), source.fileRow) == 0) continue;
        DrawnLayer live;
        if (!override || !override(source, live))
            live.gidAt = [gids = *source.gids](Point cell) { return gids.at(cell); };
        cells.byRow[*source.fileRow] = live.gidAt;
    }
    // The art is a part of the file, which the drawing keeps.
    return {
        .style = style,
        .paint = [file = project.tiled->file, art, cells](
                     QPainter& painter, const QRectF& area) { art->paint(painter, area, cells); },
        .reach = art->reach()};
}

}  // namespace

const LayerContents& contentsOf(const Project& project, const Layer& layer) {
    static const LayerContents none;
    return layer.fileRow ? project.tiled->file->rows[*layer.fileRow].contents : none;
}

Drawing drawingOf(const Project& project, const LayerOverride& override, const FrameOf& frameOf,
                  bool showsValues) {
    Drawing drawing{{project.size.width, project.size.height}, project.scene()};
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    for (std::size_t row = styles.size(); row-- > 0;) {
        const Layer& layer = project.layers[row];
        if (!styles[row].isVisible) continue;
        if (contentsOf(project, layer).art && !(showsValues && layer.gids)) {
            drawing.layers.push_back(derivedLayerOf(project, layer, styles[row], override));
            continue;
        }
        if (layer.kind == LayerKind::Other && project.tiled)
            addArtOf(project, layer, styles[row], frameOf, drawing);
        if (!layer.hasTiles()) continue;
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
