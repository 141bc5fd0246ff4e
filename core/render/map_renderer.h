// Draws any part of a map's layers at one scale. The screen, thumbnails and exported pictures all
// come from here. Cells with no tile are transparent.
#pragma once

#include <functional>

#include "core/formats/tiled/scene.h"
#include "core/render/art/tile_art.h"
#include "core/render/cell_geometry.h"

class QPainter;

namespace tilewave {

/// A layer has tiles and their art, or gids, or paints itself.
struct DrawnLayer {
    LayerStyle style{};  // combined with its groups' styles
    std::shared_ptr<const TileMap> tiles{};
    std::shared_ptr<const TileArt> art{};
    std::function<Gid(Point cell)> gidAt{};
    /// The painter's unit is one of the layer's own pixels, and so is that of the area that is
    /// wanted.
    std::function<void(QPainter&, const QRectF& area)> paint{};
    /// If what it paints follows cells: the most pixels from a cell at which a change to that may
    /// show.
    std::optional<int> reach{};
};

struct Drawing {
    Extent size;
    Scene scene;                       // a cell's pixels, and the tilesets of any gids
    std::vector<DrawnLayer> layers{};  // from the bottom up

    /// How many cells away a changed cell may show, through large tiles and layers' offsets.
    int reach() const;

    CellLayout layout() const { return scene.layoutOf(size); }
    CellGeometry geometryAt(double cellPixels) const {
        return CellGeometry(cellPixels, scene.aspect(), layout());
    }

    /// The whole picture's size, if a cell is 1 wide.
    QSizeF proportions() const;
};

/// Points at tiles without owning them, so that a drawing follows their changes. They must outlive
/// it.
inline std::shared_ptr<const TileMap> viewOf(const TileMap& tiles) {
    return {std::shared_ptr<void>(), &tiles};
}

/// A drawing of one layer. The tiles must outlive it.
Drawing drawingOf(const TileMap& tiles, std::shared_ptr<const TileArt> art,
                  const Topology& grid = {});

class MapRenderer : public CellGeometry {
public:
    /// Draws those pixels of some layers, as ARGB32.
    using Pass = std::function<QImage(const QRect& pixels)>;

    MapRenderer(const Drawing& drawing, double cellPixels);

    /// Those pixels of the map's picture, as ARGB32.
    QImage render(const QRect& pixels) const;

private:
    void addPasses(const Drawing& drawing);

    std::vector<std::pair<Pass, QString>> passes_;  // each with its blend mode
};

}  // namespace tilewave
