#include "core/render/map_renderer.h"

#include <cmath>

#include <QMap>
#include <QPainter>

#include "core/files/pixels.h"
#include "core/formats/tiled/palette.h"
#include "core/render/scene_painter.h"
#include "core/render/shaped_cells.h"
#include "core/render/sprite_painter.h"

namespace tilewave {

namespace {

QPainter::CompositionMode compositionOf(const QString& blendMode) {
    using enum QPainter::CompositionMode;
    static const QMap<QString, QPainter::CompositionMode> modes = {
        {"add", CompositionMode_Plus},
        {"multiply", CompositionMode_Multiply},
        {"screen", CompositionMode_Screen},
        {"overlay", CompositionMode_Overlay},
        {"darken", CompositionMode_Darken},
        {"lighten", CompositionMode_Lighten},
        {"color-dodge", CompositionMode_ColorDodge},
        {"color-burn", CompositionMode_ColorBurn},
        {"hard-light", CompositionMode_HardLight},
        {"soft-light", CompositionMode_SoftLight},
        {"difference", CompositionMode_Difference},
        {"exclusion", CompositionMode_Exclusion}};
    return modes.value(blendMode, CompositionMode_SourceOver);
}

/// Layers of gids that lie directly on one another are drawn in one pass, as Tiled draws them.
MapRenderer::Pass gidPass(const Drawing& drawing, std::vector<DrawnLayer> layers,
                          const CellGeometry& geometry) {
    Scene scene = drawing.scene;
    scene.layers.clear();
    for (const DrawnLayer& layer : layers) scene.layers.push_back(layer.style);
    return [size = drawing.size, layers = std::move(layers),
            painter =
                std::make_shared<ScenePainter>(std::move(scene), geometry)](const QRect& pixels) {
        return painter->render(
            size, [&](std::size_t layer, Point cell) { return layers[layer].gidAt(cell); }, pixels);
    };
}

/// The layers of gids that a layer's tiles stand for.
Drawing drawingOfStacks(const DrawnLayer& layer, const Palette& palette) {
    Drawing drawing{layer.tiles->extent(), palette.scene};
    for (std::size_t part = 0; part < palette.scene.layers.size(); ++part)
        drawing.layers.push_back({.style = palette.scene.layers[part].inside(layer.style),
                                  .gidAt = [layer, &palette, part](Point cell) {
                                      return palette.gidOf(layer.tiles->at(cell), part);
                                  }});
    return drawing;
}

MapRenderer::Pass ownPass(const DrawnLayer& layer, double zoom) {
    return [layer, zoom](const QRect& pixels) {
        QImage picture = transparent(pixels.width(), pixels.height());
        QPainter painter(&picture);
        painter.translate(-pixels.topLeft());
        painter.scale(zoom, zoom);
        painter.translate(layer.style.offset);
        painter.setOpacity(layer.style.opacity);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
        layer.paint(painter, painter.transform().inverted().mapRect(QRectF(picture.rect())));
        painter.end();
        return picture;
    };
}

MapRenderer::Pass artPass(const DrawnLayer& layer, const CellGeometry& geometry, double zoom) {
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

int Drawing::reach() const {
    // An irregular quad's outline and ornament reach over its neighbours.
    if (scene.topology.kind == GridKind::Irregular) return scene.topology.reach();
    double pixels = 0;
    for (const DrawnLayer& layer : layers) {
        const Palette* palette = layer.art ? layer.art->palette() : nullptr;
        const Scene& own = palette != nullptr ? palette->scene : scene;
        double offset = 0;
        if (palette != nullptr)
            for (const LayerStyle& style : own.layers)
                offset = std::max(offset, style.offset.manhattanLength());
        if (!layer.paint || layer.reach)
            pixels = std::max(pixels, layer.reach.value_or(own.overhang()) + offset +
                                          layer.style.offset.manhattanLength());
    }
    return int(
        std::min<double>(std::max(size.width, size.height),
                         std::ceil(pixels / std::min(scene.grid.width(), scene.grid.height()) *
                                   (scene.topology.isStaggered() ? 2 : 1))));
}

QSizeF Drawing::proportions() const {
    return geometryAt(1)
        .toPixels()
        .mapRect(layout().boundsOf({0, 0, size.width, size.height}))
        .size();
}

Drawing drawingOf(const TileMap& tiles, std::shared_ptr<const TileArt> art, const Topology& grid) {
    Scene scene = sceneOf(*art, grid);
    return {tiles.extent(), std::move(scene), {{.tiles = viewOf(tiles), .art = std::move(art)}}};
}

MapRenderer::MapRenderer(const Drawing& drawing, double cellPixels)
    : CellGeometry(drawing.geometryAt(cellPixels)) {
    addPasses(drawing);
}

void MapRenderer::addPasses(const Drawing& drawing) {
    const double zoom = cellPixels() / drawing.scene.grid.width();
    const auto isPlainGids = [](const DrawnLayer& layer) {
        return layer.gidAt && layer.style.blendMode.isEmpty();
    };
    for (auto layer = drawing.layers.begin(); layer != drawing.layers.end();) {
        const auto end =
            std::max(layer + 1, std::find_if_not(layer, drawing.layers.end(), isPlainGids));
        if (layer->gidAt)
            passes_.emplace_back(gidPass(drawing, {layer, end}, *this), layer->style.blendMode);
        else if (layer->paint)
            passes_.emplace_back(ownPass(*layer, zoom), layer->style.blendMode);
        else if (const Palette* palette = layer->art->palette())
            addPasses(drawingOfStacks(*layer, *palette));
        else
            passes_.emplace_back(artPass(*layer, *this, zoom), layer->style.blendMode);
        layer = end;
    }
}

QImage MapRenderer::render(const QRect& pixels) const {
    if (passes_.empty()) return transparent(pixels.width(), pixels.height());
    QImage picture = passes_.front().first(pixels);
    for (const auto& [pass, blendMode] : std::span(passes_).subspan(1)) {
        QPainter painter(&picture);
        painter.setCompositionMode(compositionOf(blendMode));
        painter.drawImage(0, 0, pass(pixels));
    }
    return picture;
}

}  // namespace tilewave
