#include "core/render/3d/painter_3d.h"

#include <cfloat>
#include <cmath>

#include <QPainter>

#include "core/engine/rules/orientation.h"
#include "core/files/pixels.h"

namespace tilewave {
namespace {

/// Each pixel is the mean of this many samples each way.
constexpr int samples = 2;

/// A triangle in screen coordinates.
struct SeenTriangle {
    std::array<QVector3D, 3> at;
    float area = side(at[0], at[1], at[2].x(), at[2].y());  // doubled; negative if front-facing

    static float side(QVector3D from, QVector3D to, float x, float y) {
        return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
    }

    /// The point's barycentric coordinates, or nothing if it is outside the triangle.
    std::optional<QVector3D> sharesAt(float x, float y) const {
        constexpr float slack = -1e-4F;  // which closes the cracks between triangles
        const QVector3D shares = QVector3D(side(at[1], at[2], x, y), side(at[2], at[0], x, y),
                                           side(at[0], at[1], x, y)) /
                                 area;
        return shares.x() >= slack && shares.y() >= slack && shares.z() >= slack
                   ? std::optional(shares)
                   : std::nullopt;
    }

    float depthAt(QVector3D shares) const {
        return QVector3D::dotProduct(shares, {at[0].z(), at[1].z(), at[2].z()});
    }
};

QRectF rectOf(const Bounds& box, const QMatrix4x4& view) {
    QPolygonF corners;
    for (const QVector3D corner : box.corners()) corners << view.map(corner).toPointF();
    return corners.boundingRect().adjusted(-1, -1, 1, 1);
}

/// Calls `visit(part, triangle, first index, is front)` for the triangles of a placed tile that
/// face the viewer or have two sides, unless the tile lies outside the pixels.
template <typename Visit>
void forEachSeen(const Art3d& art, Placement placed, QMatrix4x4 view, const QRectF& pixels,
                 const Visit& visit) {
    view.translate(art.positionOf(placed.cell));
    if (!rectOf(art.boundsOf(placed.tile), view).intersects(pixels)) return;
    const int variant = art.variantOf(placed.tile);
    view *= matrixOf(variant);
    std::vector<QVector3D> points;
    for (const MeshPart& part : art.shapeOf(placed.tile).mesh) {
        points.clear();
        for (const Vertex& vertex : part.vertices) points.push_back(view.map(vertex.position));
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const SeenTriangle seen{{points[part.indices[i]], points[part.indices[i + 1]],
                                     points[part.indices[i + 2]]}};
            const bool isFront = (seen.area < 0) != isMirrored(variant);
            if (seen.area != 0 && (isFront || part.material.isDoubleSided))
                visit(part, seen, i, isFront);
        }
    }
}

QVector4D texelOf(const QImage& picture, QVector2D uv) {
    const auto wrapped = [](float along, int length) {
        return std::min(length - 1, int((along - std::floor(along)) * float(length)));
    };
    const QRgb texel =
        picture.pixel(wrapped(uv.x(), picture.width()), wrapped(uv.y(), picture.height()));
    return QVector4D(float(qRed(texel)), float(qGreen(texel)), float(qBlue(texel)),
                     float(qAlpha(texel))) /
           255;
}

/// A colour buffer with a depth buffer.
class DepthCanvas {
public:
    explicit DepthCanvas(QSize size)
        : picture_(transparent(size.width(), size.height())),
          pixels_(pixelsOf(picture_)),
          depths_(pixels_.size(), -FLT_MAX) {}

    const QImage& picture() const { return picture_; }

    /// Rasterises one triangle. `turn` maps the mesh's normals to the world's.
    void fill(const MeshPart& part, const SeenTriangle& seen, std::size_t first,
              const QMatrix4x4& turn, bool isFront) {
        const auto range = [&](int axis, int length) {
            const auto [low, high] =
                std::minmax({seen.at[0][axis], seen.at[1][axis], seen.at[2][axis]});
            const auto bounded = [length](float along) {
                return int(std::clamp(along, 0.0F, float(length)));
            };
            return std::pair(bounded(std::ceil(low - 0.5F)), bounded(std::floor(high + 0.5F)));
        };
        const auto [left, right] = range(0, picture_.width());
        const auto [top, bottom] = range(1, picture_.height());
        if (left >= right || top >= bottom) return;
        std::array<Vertex, 3> corners;
        for (std::size_t i = 0; i < 3; ++i) {
            Vertex& corner = corners[i] = part.vertices[part.indices[first + i]];
            const float light =
                Lighting::on(turn.mapVector(isFront ? corner.normal : -corner.normal));
            corner.colour =
                displayOf(corner.colour * part.material.colour) * QVector4D(light, light, light, 1);
        }
        const bool hasHoles = part.material.alphaMode != u"OPAQUE";
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                const std::size_t place = std::size_t(y) * picture_.width() + x;
                const auto shares = seen.sharesAt(float(x) + 0.5F, float(y) + 0.5F);
                if (!shares || seen.depthAt(*shares) <= depths_[place]) continue;
                const QVector4D colour = colourAt(corners, *shares, part.material);
                if (hasHoles && colour.w() < Lighting::faintest) continue;
                const auto level = [&](int channel) {
                    return int(std::clamp(colour[channel], 0.0F, 1.0F) * 255);
                };
                pixels_[place] = qRgb(level(0), level(1), level(2));
                depths_[place] = seen.depthAt(*shares);
            }
        }
    }

private:
    static QVector4D colourAt(const std::array<Vertex, 3>& corners, QVector3D shares,
                              const Material& material) {
        const auto mixed = [&](auto Vertex::* member) {
            return corners[0].*member * shares[0] + corners[1].*member * shares[1] +
                   corners[2].*member * shares[2];
        };
        const QVector4D colour = mixed(&Vertex::colour);
        return material.maps[0] ? colour * texelOf(material.maps[0]->picture, mixed(&Vertex::uv))
                                : colour;
    }

    QImage picture_;
    std::span<QRgb> pixels_;
    std::vector<float> depths_;
};

}  // namespace

std::vector<Placement> placementsOf(const Art3d& art, const TileMap& map, int floors) {
    std::vector<Placement> placements;
    forEachPoint(
        {map.width(), map.height(), std::min(floors, map.extent().depth)}, [&](Point cell) {
            if (const TileId tile = map.at(cell); tile != TileId::None && !art.isEmpty(tile))
                placements.push_back({cell, tile});
        });
    return placements;
}

std::vector<QVector3D> outlineOf(const Art3d& art, Extent size,
                                 const std::vector<Placement>& placements) {
    const auto ground =
        Bounds{{}, art.cellSize() * QVector3D(float(size.width), 0, float(size.height))}.corners();
    std::vector<QVector3D> points(ground.begin(), ground.end());
    for (const auto& [cell, tile] : placements)
        for (const QVector3D corner : art.boundsOf(tile).corners())
            points.push_back(art.positionOf(cell) + corner);
    return points;
}

Painter3d::Painter3d(const Art3d& art, std::vector<Placement> placements, const Camera& camera,
                     QSize picture)
    : art_(art), placements_(std::move(placements)), view_(camera.matrixFor(picture)) {}

QImage Painter3d::render(const QRect& pixels, const Job& job) const {
    QMatrix4x4 view;
    view.scale(samples);
    view.translate(float(-pixels.x()), float(-pixels.y()));
    view *= view_;
    DepthCanvas canvas(pixels.size() * samples);
    for (const Placement placed : placements_) {
        job.checkpoint();
        const QMatrix4x4 turn = matrixOf(art_.variantOf(placed.tile));
        forEachSeen(art_, placed, view, canvas.picture().rect(),
                    [&](const MeshPart& part, const SeenTriangle& seen, std::size_t first,
                        bool isFront) { canvas.fill(part, seen, first, turn, isFront); });
    }
    return canvas.picture()
        .scaled(pixels.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

QImage pictureOfCells(const Art3d& art, const std::vector<Placement>& placements, QSize size) {
    std::vector<QVector3D> points = outlineOf(art, {}, placements);
    for (const Placement placed : placements)
        std::ranges::copy(art.boundsOfCell(placed.cell).corners(), std::back_inserter(points));
    const Camera camera = Camera().fittedTo(points, size, 1);
    QImage picture = transparent(size.width(), size.height());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 136, 150, 90));
    for (const Placement placed : placements.size() <= 2 ? placements : std::vector<Placement>())
        painter.drawLines(edgesOf(art.boundsOfCell(placed.cell), camera.matrixFor(size)));
    painter.drawImage(0, 0, Painter3d(art, placements, camera, size).render(picture.rect()));
    painter.end();
    return picture;
}

QImage pictureOf3dMap(const Art3d& art, const TileMap& map, QSize size, const Job& job) {
    const std::vector<Placement> placements = placementsOf(art, map);
    const Camera camera = Camera().fittedTo(outlineOf(art, map.extent(), placements), size, 1);
    return Painter3d(art, placements, camera, size).render({{}, size}, job);
}

QList<QLineF> edgesOf(const Bounds& box, const QMatrix4x4& view) {
    const std::array<QVector3D, 8> corners = box.corners();
    QList<QLineF> lines;
    for (int corner = 0; corner < 8; ++corner)
        for (const int bit : {1, 2, 4})
            if ((corner & bit) == 0)
                lines << QLineF(view.map(corners[corner]).toPointF(),
                                view.map(corners[corner | bit]).toPointF());
    return lines;
}

std::optional<Point> cellUnder(const Art3d& art, const TileMap& map, const QMatrix4x4& view,
                               QPointF pixel) {
    std::optional<Point> nearest;
    float depth = -FLT_MAX;
    for (const Placement placed : placementsOf(art, map)) {
        forEachSeen(art, placed, view, {pixel, QSizeF(1, 1)},
                    [&](const MeshPart&, const SeenTriangle& seen, std::size_t, bool) {
                        const auto shares = seen.sharesAt(float(pixel.x()), float(pixel.y()));
                        if (!shares || seen.depthAt(*shares) <= depth) return;
                        depth = seen.depthAt(*shares);
                        nearest = placed.cell;
                    });
    }
    return nearest;
}

}  // namespace tilewave
