// Draws tile layers as Tiled does, at any scale. At 100% it matches Tiled pixel for pixel.
#pragma once

#include <functional>

#include <QCache>
#include <QHash>

#include "core/formats/tiled/scene.h"
#include "core/render/cell_geometry.h"

namespace tilewave {

/// Shrunk to fewer pixels than this, a cell is one colour.
inline constexpr int smallestDrawnCell = 4;

/// The picture, multiplied by a layer's tint.
QImage tinted(const QImage& picture, const QColor& tint);

class ScenePainter {
public:
    using GidAt = std::function<Gid(std::size_t layer, Point cell)>;

    ScenePainter(Scene scene, const CellGeometry& geometry);
    /// For a map of one cell.
    ScenePainter(const Scene& scene, double cellPixels)
        : ScenePainter(scene, CellGeometry(cellPixels, scene.aspect(), scene.layoutOf({}))) {}

    /// Those pixels of a map of that size, as ARGB32. They may lie outside its cells.
    QImage render(Extent size, const GidAt& gidAt, const QRect& pixels);

    /// The one colour that stands for a cell's tiles.
    QRgb colourAt(const GidAt& gidAt, Point cell);

private:
    /// A tile's picture at the size at which it is drawn.
    struct Sprite {
        QImage picture;
        bool isCutOut;  // each pixel is either opaque or clear
    };

    QImage pictureOf(Gid gid, std::size_t layer) const;
    void paintLayer(QPainter& painter, std::size_t layer, Extent size, const GidAt& gidAt,
                    const QRect& pixels);
    void paintTile(QPainter& painter, std::size_t layer, Gid gid, Point cell);

    Scene scene_;
    CellGeometry scale_;
    double zoom_;
    QHash<Gid, QRect> places_;
    QHash<quint64, QRgb> colours_;
    QCache<std::pair<quint64, quint64>, Sprite> sprites_;
};

}  // namespace tilewave
