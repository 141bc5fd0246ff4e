#include "core/render/map_renderer.h"

#include <QPainter>

#include "core/files/pixels.h"
#include "core/formats/tiled/palette.h"
#include "core/render/scene_painter.h"
#include "core/render/sprite_painter.h"

namespace tilewave {

namespace {

MapRenderer::Pass scenePass(Scene scene, const CellGeometry& geometry, Extent size,
                            ScenePainter::GidAt gidAt) {
    return [size, gidAt = std::move(gidAt),
            painter = std::make_shared<ScenePainter>(std::move(scene), geometry)](
               const QRect& pixels) { return painter->render(size, gidAt, pixels); };
}

/// Layers of gids that lie directly on one another are drawn in one pass, as Tiled draws them.
MapRenderer::Pass gidPass(const Drawing& drawing, std::vector<DrawnLayer> layers,
                          const CellGeometry& geometry) {
    Scene scene = drawing.scene;
    scene.layers.clear();
    for (const DrawnLayer& layer : layers) scene.layers.push_back(layer.style);
    return scenePass(std::move(scene), geometry, drawing.size,
                     [layers = std::move(layers)](std::size_t layer, Point cell) {
                         return layers[layer].gidAt(cell);
                     });
}

MapRenderer::Pass artPass(const DrawnLayer& layer, const CellGeometry& geometry, double zoom) {
    if (const Palette* palette = layer.art->palette()) {
        Scene scene = palette->scene;
        for (LayerStyle& style : scene.layers) style = style.inside(layer.style);
        return scenePass(std::move(scene), geometry, layer.tiles->extent(),
                         [layer, palette](std::size_t part, Point cell) {
                             return palette->gidOf(layer.tiles->at(cell), part);
                         });
    }
    return [layer, offset = (layer.style.offset * zoom).toPoint(),
            sprites = std::make_shared<SpritePainter>(layer.art, geometry)](const QRect& pixels) {
        const QRect moved = pixels.translated(-offset);
        const QRect part = moved & QRect(0, 0, INT_MAX, INT_MAX);
        if (part == moved && layer.style.opacity == 1) return sprites->render(*layer.tiles, part);
        QImage picture = transparent(pixels.width(), pixels.height());
        if (part.isEmpty()) return picture;
        QPainter painter(&picture);
        painter.setOpacity(layer.style.opacity);
        painter.drawImage(part.topLeft() - moved.topLeft(), sprites->render(*layer.tiles, part));
        painter.end();
        return picture;
    };
}

}  // namespace

bool Drawing::keepsToCells() const {
    return scene.overhang() == 0 && std::ranges::all_of(layers, [](const DrawnLayer& layer) {
               const Palette* palette = layer.art ? layer.art->palette() : nullptr;
               return layer.style.offset.isNull() &&
                      (palette == nullptr || palette->scene.keepsToCells());
           });
}

Drawing drawingOf(const TileMap& tiles, std::shared_ptr<const TileArt> art) {
    const QSize cell(art->tileSize(), qRound(art->tileSize() * art->aspect()));
    return {tiles.extent(), {cell}, {{.tiles = viewOf(tiles), .art = std::move(art)}}};
}

MapRenderer::MapRenderer(const Drawing& drawing, double cellPixels)
    : CellGeometry(cellPixels, drawing.scene.aspect()) {
    for (auto layer = drawing.layers.begin(); layer != drawing.layers.end();) {
        const auto end = std::find_if(layer, drawing.layers.end(),
                                      [](const DrawnLayer& next) { return next.art != nullptr; });
        passes_.push_back(end == layer
                              ? artPass(*layer, *this, cellPixels / drawing.scene.grid.width())
                              : gidPass(drawing, {layer, end}, *this));
        layer = std::max(end, layer + 1);
    }
}

QImage MapRenderer::render(const QRect& pixels) const {
    if (passes_.empty()) return transparent(pixels.width(), pixels.height());
    QImage picture = passes_.front()(pixels);
    for (const Pass& pass : std::span(passes_).subspan(1))
        QPainter(&picture).drawImage(0, 0, pass(pixels));
    return picture;
}

}  // namespace tilewave
