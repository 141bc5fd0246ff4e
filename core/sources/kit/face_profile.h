// What a module shows on one face of its cell: its voxels there, or the lines along which its
// surface meets the face, or for a map of one floor its height and colour along the side. Lines do
// not depend on how a face was cut into triangles, nor on whether the mesh is closed there. A side
// is seen from outside, and a top or a bottom from above.
#pragma once

#include "core/render/3d/art_3d.h"
#include "core/render/3d/cell_space.h"

namespace tilewave {

class FaceProfile {
public:
    /// `tolerance` is a share of the cell's width, or of the face's voxels.
    static FaceProfile ofMesh(const Mesh& mesh, QSizeF cell, Direction side, float tolerance);
    static FaceProfile ofVoxels(const Voxels& cell, Direction side, float tolerance);
    /// As it is seen from above, just inside the side. This forgives bevels and ornaments, and
    /// tells a painted road from grass.
    static FaceProfile ofRim(const Mesh& mesh, const CellSpace& space, Direction side,
                             float tolerance);

    bool isEmpty() const;
    FaceProfile orientedAs(int variant) const;
    /// How many samples of the two rims differ. A step of `height` cell widths counts as a
    /// difference.
    int rimDistanceTo(const FaceProfile& other, float height) const;
    /// Throws Cancelled.
    bool isLike(const FaceProfile& other, const Job& job) const;

private:
    /// In cell widths from the middle of the face, rightwards and downwards.
    struct Line {
        QVector2D from;
        QVector2D to;
        QVector2D normal;  // of the surface, which tells inside from outside
    };

    struct RimSample {
        float height;  // in cell widths; -1 where there is nothing
        QVector3D colour;
    };

    bool covers(const Line& line) const;

    std::vector<Line> lines_;
    std::vector<RimSample> rim_;
    Grid<QRgb> voxels_;
    float tolerance_ = 0;
};

}  // namespace tilewave
