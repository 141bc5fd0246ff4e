#include "core/render/3d/art_3d.h"

#include <map>

#include "core/render/3d/painter_3d.h"

namespace tilewave {
namespace {

QRgb meanOf(const QImage& picture) {
    const QRgb mean = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                          .convertToFormat(QImage::Format_ARGB32)
                          .pixel(0, 0);
    return qAlpha(mean) == 0 ? 0 : mean | 0xff000000;
}

}  // namespace

Art3d::Art3d(std::shared_ptr<const ShapeSet> set, const std::vector<Tile>& tiles,
             const std::vector<QRgb>& colours)
    : set_(std::move(set)) {
    std::map<std::string, const Shape*> named;
    for (const Shape& shape : set_->shapes) named[shape.name] = &shape;
    for (const Tile& tile : tiles) {
        const Shape*& shape = named[tile.name];
        if (shape == nullptr) {
            const QRgb colour =
                colours.size() == tiles.size() ? colours[tiles_.size()] : 0xff9aa3b2;
            Shape& box = standIns_.emplace_back(Shape{tile.name});
            if (colour != 0)
                addBox(box.mesh.emplace_back(),
                       {QVector3D(-0.45F, 0, -0.45F) * cellSize(),
                        QVector3D(0.45F, 0.9F, 0.45F) * cellSize()},
                       colour);
            shape = &box;
        }
        const Bounds own = tilewave::boundsOf(shape->mesh);
        const QVector3D corner = matrixOf(tile.variant).map(own.low);
        Entry& entry = tiles_.emplace_back(Entry{shape, tile.variant, {corner, corner}});
        entry.bounds.add(matrixOf(tile.variant).map(own.high));
        const bool isAsBefore = tiles_.size() > 1 && tiles_.end()[-2].shape == shape;
        entry.colour = isAsBefore ? tiles_.end()[-2].colour
                                  : meanOf(Art3d::draw(tileAt(tiles_.size() - 1), 0, 8));
    }
    // Shading would change a stand-in's colour each time that its project was saved.
    for (std::size_t i = 0; i < colours.size() && set_->shapes.empty(); ++i)
        tiles_[i].colour = colours[i];
}

Bounds Art3d::boundsOfCell(Point cell) const {
    const QVector3D low = positionOf(cell) - cellSize() * QVector3D(0.5, 0, 0.5);
    return {low, low + cellSize()};
}

TileId Art3d::emptyTile() const {
    for (std::size_t i = 0; i < tiles_.size(); ++i)
        if (isEmpty(tileAt(i))) return tileAt(i);
    return TileId::None;
}

bool Art3d::isOfVoxels() const {
    return std::ranges::all_of(tiles_, [](const Entry& tile) {
        return tile.shape->mesh.empty() || !tile.shape->voxels.values().empty();
    });
}

QImage Art3d::draw(TileId tile, Look /*look*/, int pixels) const {
    const Camera above{
        .yaw = 0, .pitch = 90, .target = positionOf({}), .scale = float(pixels) / cellSize().x()};
    return Painter3d(*this, {{{}, tile}}, above, {pixels, pixels}).render({0, 0, pixels, pixels});
}

QImage Art3d::portrait(TileId tile, int pixels) const {
    return pictureOfCells(*this, {{{}, tile}}, {pixels, pixels});
}

void addBox(MeshPart& part, const Bounds& box, QRgb colour) {
    const std::array<QVector3D, 8> at = box.corners();
    for (const auto& [a, b, c, d] : {std::array{1, 3, 7, 5},
                                     {0, 4, 6, 2},
                                     {2, 6, 7, 3},
                                     {0, 1, 5, 4},
                                     {4, 5, 7, 6},
                                     {0, 2, 3, 1}})
        part.addPolygon(std::array{at[a], at[b], at[c], at[d]}, colour);
}

}  // namespace tilewave
