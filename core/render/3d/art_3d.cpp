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
        const QMatrix4x4 pose = matrixOf(tile.variant, set_->shape);
        Entry& entry =
            tiles_.emplace_back(Entry{shape, tile.variant, {pose.map(own.low), pose.map(own.low)}});
        for (const QVector3D corner : own.corners()) entry.bounds.add(pose.map(corner));
        const bool isAsBefore = tiles_.size() > 1 && tiles_.end()[-2].shape == shape;
        entry.colour = isAsBefore ? tiles_.end()[-2].colour
                                  : meanOf(Art3d::draw(tileAt(tiles_.size() - 1), 0, 8));
    }
    // Shading would change a stand-in's colour each time that its project was saved.
    for (std::size_t i = 0; i < colours.size() && set_->shapes.empty(); ++i)
        tiles_[i].colour = colours[i];
}

Mesh Art3d::meshAt(TileId tile, const CellSpace& space, Point cell) const {
    const Bend bend = space.bendOf(cell);
    const QVector3D origin = space.positionOf(cell);
    Mesh mesh = shapeOf(tile).mesh;
    for (MeshPart& part : mesh) {
        part.transform(poseOf(tile));
        for (Vertex& vertex : part.vertices) {
            vertex = bend.place(vertex);
            vertex.position += origin;
        }
    }
    return mesh;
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
    const CellSpace cells = space();
    const Camera above{.yaw = 0,
                       .pitch = 90,
                       .target = cells.positionOf({}),
                       .scale = float(pixels) / cells.boxSize().x()};
    const QSize size(pixels, qRound(above.scale * cells.boxSize().z()));
    return Painter3d(*this, cells, {{{}, tile}}, {above, size})
        .render({{}, size})
        .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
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
