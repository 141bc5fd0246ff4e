#include "core/render/art/labelled_art.h"

#include <QPainterPath>

#include "core/render/art/cell_drawing.h"

namespace tilewave {

QList<QPointF> mouthsOf(const LabelledTile& tile, char letter) {
    constexpr std::array<QPointF, 4> middles = {{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
    QList<QPointF> mouths;
    for (std::size_t side = 0; side < middles.size(); ++side)
        if (tile.labels[side].find(letter) != std::string::npos) mouths << middles[side];
    return mouths;
}

QPainterPath courseThrough(const QList<QPointF>& mouths) {
    const auto beyond = [](QPointF mouth) { return mouth * 2 - cellCentre; };
    QPainterPath course;
    if (mouths.size() == 2) {
        course.moveTo(beyond(mouths[0]));
        course.lineTo(mouths[0] * 0.8 + cellCentre * 0.2);
        course.quadTo(cellCentre, mouths[1] * 0.8 + cellCentre * 0.2);
        course.lineTo(beyond(mouths[1]));
        return course;
    }
    for (const QPointF mouth : mouths) {
        course.moveTo(cellCentre);
        course.lineTo(beyond(mouth));
    }
    return course;
}

LabelledArt::LabelledArt(const std::vector<LabelledTile>& tiles, const std::vector<Tile>& variants,
                         TileDrawing drawing)
    : drawing_(drawing) {
    for (const Tile& variant : variants) {
        LabelledTile& tile =
            tiles_.emplace_back(*std::ranges::find(tiles, variant.name, &LabelledTile::name));
        tile.labels = turned(tile.labels, variant.variant);
        colours_.push_back(draw(tileAt(colours_.size()), 0, 8)
                               .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .pixel(0, 0));
    }
}

Look LabelledArt::lookAt(const TileMap& /*map*/, Point cell) const {
    return hashOf(0, cell.x, cell.y) % 6;
}

QImage LabelledArt::draw(TileId tile, Look look, int pixels) const {
    return drawCell(blankCell(pixels, 0),
                    [&](QPainter& painter) { drawing_(painter, tiles_[index(tile)], look); });
}

}  // namespace tilewave
