#include "core/render/art/smooth_art.h"

#include "core/render/art/band.h"
#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

// A Look holds each neighbour's terrain XOR the cell's own, and above those the plain art's Look.
constexpr unsigned terrainBits = 5;
constexpr unsigned neighbourBits = 8 * terrainBits;

Band layer(QRgb colour, float shift) {
    return {colour, shift, 0.5F + shift, 0.5F - shift, true};
}

}  // namespace

Look SmoothArt::lookAt(const TileMap& map, Point cell) const {
    const Lattice lattice{map.extent(), wrap_};
    Look ring = 0;
    for (unsigned i = 0; i < compass.size(); ++i) {
        const Point next = lattice.wrapped(cell + compass[i]);
        const TileId tile = map.at(
            {std::clamp(next.x, 0, map.width() - 1), std::clamp(next.y, 0, map.height() - 1)});
        if (tile != TileId::None)
            ring |= Look(index(tile) ^ index(map.at(cell))) << i * terrainBits;
    }
    // Border cells get fewer plain looks, since each border shape and look needs its own sprite.
    return (plain_->lookAt(map, cell) % (ring == 0 ? 256 : 4)) << neighbourBits | ring;
}

QImage SmoothArt::drawGround(TileId tile, Look look, int pixels) const {
    std::array<std::size_t, 8> round{};
    for (unsigned i = 0; i < round.size(); ++i)
        round[i] = (look >> i * terrainBits) % maxTerrains ^ index(tile);
    const std::size_t lowest = std::min(index(tile), std::ranges::min(round));
    const std::size_t highest = std::max(index(tile), std::ranges::max(round));

    QImage picture = blankCell(pixels, colour(tileAt(lowest)));
    for (std::size_t rung = lowest + 1; rung <= highest; ++rung) {
        Ring ring = 0;
        for (unsigned i = 0; i < round.size(); ++i) ring |= unsigned(round[i] >= rung) << i;
        const bool isInside = index(tile) >= rung;
        const QRgb ground = colour(tileAt(rung));
        if (rung == waterRungs_)
            paintBand(picture, layer(qRgba(255, 255, 255, 140), 0.14F), isInside, ring);
        else
            paintBand(picture, layer(qRgba(qRed(ground), qGreen(ground), qBlue(ground), 90), 0.1F),
                      isInside, ring);
        paintBand(picture, layer(ground, 0), isInside, ring);
    }
    return picture;
}

void SmoothArt::decorate(QPainter& painter, TileId tile, Look look) const {
    // Where another terrain cuts a corner off, the ornament shrinks to stay clear of it.
    const qreal scale = look % (Look(1) << neighbourBits) == 0 ? 1 : 0.86;
    painter.translate((1 - scale) / 2, (1 - scale) / 2);
    painter.scale(scale, scale);
    plain_->decorate(painter, tile, look >> neighbourBits);
}

QImage SmoothArt::draw(TileId tile, Look look, int pixels) const {
    return drawCell(drawGround(tile, look, pixels),
                    [&](QPainter& painter) { decorate(painter, tile, look); });
}

}  // namespace tilewave
