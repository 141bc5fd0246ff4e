#include "core/render/shaped_cells.h"

#include "core/files/pixels.h"
#include "core/formats/tiled/palette.h"
#include "core/render/art/cell_drawing.h"

namespace tilewave {

Scene sceneOf(const TileArt& art, const Topology& grid) {
    const int width = art.tileSize();
    if (const Palette* palette = art.palette()) {
        // Hexagons that a Wang set fills are solved as staggered diamonds, but keep their shape.
        Scene scene{
            .grid = palette->scene.grid, .topology = grid, .hexSide = palette->scene.hexSide};
        if (grid.isStaggered()) scene.topology.kind = palette->scene.topology.kind;
        return scene;
    }
    if (art.aspect() != 1 || grid.kind == GridKind::Square || grid.kind == GridKind::Irregular)
        return Scene::onGrid(grid, {width, qRound(width * art.aspect())});
    if (grid.kind != GridKind::Hex) return Scene::onGrid(grid, {2 * width, width});
    const QSize pointy(width, qRound(width * 7 / 6.0));
    return Scene::onGrid(grid, grid.staggersColumns ? pointy.transposed() : pointy);
}

QImage pictureInBox(const TileArt& art, TileId tile, Look look, QSize box, const Topology& grid) {
    if (QImage shaped = art.drawShaped(tile, look, box); !shaped.isNull()) return shaped;
    if (grid.kind == GridKind::Square || grid.kind == GridKind::Irregular)
        return art.draw(tile, look, box.width()).scaled(box);
    const QPolygonF outline =
        QTransform::fromScale(box.width(), box.height())
            .map(Scene::onGrid({grid.kind, grid.staggersColumns}, box).layoutOf({}).outlineOf({}));
    const QImage ground = art.drawGround(tile, look, box.width());
    const QImage square = ground.isNull() ? art.draw(tile, look, box.width()) : ground;
    QImage picture = transparent(box.width(), box.height());
    QPainter painter(&picture);
    if (grid.kind == GridKind::Hex) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(square.scaled(box));
        painter.drawPolygon(outline);
    } else {
        paintOnQuad(painter, outline, square);
    }
    if (const int side = std::min(box.width(), box.height()) * 7 / 8; !ground.isNull() && side > 0)
        painter.drawImage((box.width() - side) / 2, 0, ornamentOf(art, tile, look, side));
    painter.end();
    return picture;
}

QImage ornamentOf(const TileArt& art, TileId tile, Look look, int pixels) {
    return drawCell(blankCell(pixels, 0),
                    [&](QPainter& painter) { art.decorate(painter, tile, look); });
}

// Two triangles stretch each side evenly, so that it meets its neighbour's. A perspective would
// not.
void paintOnQuad(QPainter& painter, const QPolygonF& quad, const QImage& picture) {
    // The picture gets a copy of its border round it, or smoothing would bring in the opposite one.
    const int side = picture.width();
    QImage padded = picture.convertToFormat(QImage::Format_ARGB32).scaled(side + 4, side + 4);
    paste(padded, {2, 2}, picture.convertToFormat(QImage::Format_ARGB32));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const bool isUpper : {true, false}) {
        const QPointF across = (isUpper ? quad[1] - quad[0] : quad[2] - quad[3]) / side;
        const QPointF down = (isUpper ? quad[2] - quad[1] : quad[3] - quad[0]) / side;
        QBrush brush(padded);
        brush.setTransform(
            QTransform(across.x(), across.y(), down.x(), down.y(), quad[0].x(), quad[0].y())
                .translate(-2, -2));
        painter.setPen(QPen(brush, 1));
        painter.setBrush(brush);
        painter.drawPolygon(QPolygonF({quad[0], quad[isUpper ? 1 : 3], quad[2]}));
    }
    painter.restore();
}

}  // namespace tilewave
