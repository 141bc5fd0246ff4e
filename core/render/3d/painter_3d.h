// Draws shapes with no graphics card and no display: for lists, thumbnails and exported pictures.
#pragma once

#include <map>

#include "core/render/3d/art_3d.h"
#include "core/render/3d/camera.h"
#include "core/render/3d/rasterizer.h"

namespace tilewave {

struct Placement {
    Point cell;
    TileId tile;
};

/// The cells in the lowest `floors` floors whose tile has a mesh.
std::vector<Placement> placementsOf(const Art3d& art, const TileMap& map, int floors = INT_MAX);

/// The points that a camera must fit: the corners of the map's ground and of every placed shape.
std::vector<QVector3D> outlineOf(const Art3d& art, Extent size,
                                 const std::vector<Placement>& placements);

class Painter3d {
public:
    /// The art must outlive this.
    Painter3d(const Art3d& art, const std::vector<Placement>& placements, const Camera& camera,
              QSize picture);

    /// Those pixels of the picture as ARGB32, transparent where there is nothing. Throws Cancelled.
    QImage render(const QRect& pixels, const Job& job = {}) const;

private:
    struct Copy {
        TileId tile;
        QVector3D origin;  // in samples
        QRectF pixels;     // that it may cover
    };

    std::map<TileId, std::vector<Facet>> facets_;
    std::vector<Copy> copies_;
};

/// Draws a few cells from the default camera angle. If there are at most two, each gets a frame.
QImage pictureOfCells(const Art3d& art, const std::vector<Placement>& placements, QSize size);
/// Draws a whole map from the default camera angle. Throws Cancelled.
QImage pictureOf3dMap(const Art3d& art, const TileMap& map, QSize size, const Job& job);

/// The twelve edges of the box, as they are seen through the matrix.
QList<QLineF> edgesOf(const Bounds& box, const QMatrix4x4& view);

/// The cell of the nearest shape under a pixel.
std::optional<Point> cellUnder(const Art3d& art, const TileMap& map, const QMatrix4x4& view,
                               QPointF pixel);

}  // namespace tilewave
