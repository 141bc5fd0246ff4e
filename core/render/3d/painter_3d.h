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

/// The pixels that a box with these corners may cover in the view.
QRectF pixelsOfBox(const std::array<QVector3D, 8>& box, const QMatrix4x4& view, QSize picture);
/// The corners of the box round a placed shape.
std::array<QVector3D, 8> cornersOf(const Art3d& art, const CellSpace& space, Placement placed);
/// The points that a camera must fit: the corners of the map's ground and of every placed shape.
std::vector<QVector3D> outlineOf(const Art3d& art, const CellSpace& space,
                                 const std::vector<Placement>& placements);

class Painter3d {
public:
    /// The art must outlive this.
    Painter3d(const Art3d& art, const CellSpace& space, const std::vector<Placement>& placements,
              const Shot3d& shot, const Job& job = {});

    /// Those pixels of the picture as ARGB32, transparent where there is nothing. Throws Cancelled.
    QImage render(const QRect& pixels, const Job& job = {}) const;

private:
    struct Copy {
        Placement placed;
        QVector3D origin;  // in samples
        QRectF pixels;     // that it may cover
    };

    Rasterizer rasterize(const QRect& pixels, const Job& job) const;

    const Art3d& art_;
    CellSpace space_;
    QMatrix4x4 toSamples_;
    /// With no perspective and no bending, every copy of a tile looks the same. It is then
    /// projected and lit once.
    std::map<TileId, std::vector<Facet>> facets_;
    std::vector<Copy> copies_;
    std::optional<Rasterizer> sunDepths_;
    QMatrix4x4 toSun_;  // from this picture's samples to those of sunDepths_
};

/// Draws a few cells of the usual grid from the default camera angle. If there are at most two,
/// each gets a frame.
QImage pictureOfCells(const Art3d& art, const std::vector<Placement>& placements, QSize size);
/// Draws a whole map from the default camera angle. Throws Cancelled.
QImage pictureOf3dMap(const Art3d& art, const TileMap& map, const Topology& grid, QSize size,
                      const Job& job);

/// Adds the line as it is seen through the matrix, unless an end is behind the eye.
void addSeenLine(QList<QLineF>& lines, const QMatrix4x4& view, QVector3D from, QVector3D to);
/// The edges of the cell, as they are seen through the matrix.
QList<QLineF> edgesOf(const CellSpace& space, Point cell, const QMatrix4x4& view);

}  // namespace tilewave
