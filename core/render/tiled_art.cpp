#include "core/render/tiled_art.h"

#include "core/files/pixels.h"
#include "core/formats/tiled/palette.h"
#include "core/render/scene_painter.h"

namespace tilewave {

TiledArt::TiledArt(std::shared_ptr<const Palette> palette) : palette_(std::move(palette)) {
    ScenePainter painter(palette_->scene, 1);
    for (const Stack& stack : palette_->stacks)
        colours_.push_back(
            painter.colourAt([&](std::size_t layer, Point) { return stack[layer]; }, {}));
}

int TiledArt::tileSize() const {
    return palette_->scene.grid.width();
}

double TiledArt::aspect() const {
    return palette_->scene.aspect();
}

QImage TiledArt::draw(TileId tile, Look /*look*/, int pixels) const {
    Scene scene = palette_->scene;
    scene.topology.staggersEven = false;
    for (LayerStyle& layer : scene.layers) layer.offset = {};
    const Stack& stack = palette_->stacks[index(tile)];
    QRect bounds(QPoint(), scene.grid);
    for (const Gid gid : stack)
        if (gid != 0) bounds |= scene.placeOf(gid);
    const double zoom = double(pixels) / std::max(bounds.width(), bounds.height());
    const QRect shown = CellGeometry(zoom).pixelsOf(bounds);
    QImage picture = transparent(pixels, pixels);
    if (shown.isEmpty() ||
        zoom * scene.grid.width() < std::min(scene.grid.width(), smallestDrawnCell)) {
        picture.fill(colour(tile));
        return picture;
    }
    const QImage part = ScenePainter(scene, zoom * scene.grid.width())
                            .render({1, 1}, [&](std::size_t layer, Point) { return stack[layer]; },
                                    {shown.topLeft(), shown.size().boundedTo(picture.size())});
    paste(picture, {(pixels - part.width()) / 2, (pixels - part.height()) / 2}, part);
    return picture;
}

}  // namespace tilewave
