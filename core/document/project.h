// All of a user's work: a grid, and a tree of layers on it. It is a value whose large parts are
// shared, so a copy is a cheap snapshot for a worker or for undo.
//
// Every layer has the project's size, and a 3D map has exactly one layer.
#pragma once

#include "core/document/layer.h"
#include "core/formats/tiled/foreign_map.h"
#include "core/formats/tiled/tiled_map.h"

namespace tilewave {

/// The Tiled map that a project's layers of gids and of objects were read from, and are saved into.
/// For a new map it is a blank one, which is in no file. A ForeignMap stands for another editor's
/// file.
struct TiledLink {
    std::shared_ptr<const TiledMap> file;
    Scene scene;        // the file's, with any tilesets that edits have brought
    Point shift{};      // where the file's first cell lies, once the map has grown
    QString warning{};  // if stored edits may not have found their places in the file

    /// A map that a project could not read. `file` is then a blank that stands in for it.
    struct Lost {
        QString path;
        QString reason;

        bool operator==(const Lost&) const = default;
    };
    std::optional<Lost> lost{};

    bool operator==(const TiledLink&) const = default;

    const QString& path() const { return file->markup.path(); }
    bool hasFile() const { return !path().isEmpty(); }

    /// Where the file's origin lies in the map, as objects are placed. Objects and pictures keep
    /// the file's
    /// coordinates.
    QPointF pixelShift() const {
        const Point cells = shift - origin();
        return {cells.x * scene.objectPitch().width(), cells.y * scene.objectPitch().height()};
    }
    /// The file's coordinates of its first cell.
    Point origin() const { return file->origin(); }

    /// Null for a map of Tiled's.
    const ForeignMap* foreign() const { return foreignOf(*file); }

    /// The editor whose file it is, or nothing for Tiled.
    QString editor() const { return foreign() != nullptr ? foreign()->editor : QString(); }
};

struct Project {
    Project() = default;
    /// Makes a map of one layer, at that layer's size.
    explicit Project(Layer only);
    explicit Project(Generator generator) : Project(generatedLayer(std::move(generator))) {}
    explicit Project(Source source) : Project(Generator(std::move(source))) {}

    Extent size;
    std::vector<Layer> layers;  // as layer_tree.h lists them
    std::optional<TiledLink> tiled;
    /// Layers that do not share this grid: flat ones beside a 3D map, or the parts of an older
    /// project, each of which had its own size. They are saved, but not drawn or exported.
    std::vector<Project> setAside;

    bool operator==(const Project&) const = default;

    /// Null if the layer is gone or set aside.
    const Layer* find(LayerId id) const;
    /// The layer's position in `layers`. Like at(), it needs a layer that find() would give.
    std::size_t rowOf(LayerId id) const;
    const Layer& at(LayerId id) const { return layers.at(rowOf(id)); }
    Layer& at(LayerId id) { return layers.at(rowOf(id)); }
    /// The layer, and those that share its generator, in the order of their parts.
    std::vector<LayerId> solvedWith(LayerId id) const;
    /// For each layer, its style with that of the groups round it applied.
    std::vector<LayerStyle> effectiveStyles() const;
    bool is3d() const;
    bool hasPlacers() const;
    /// If the map is a window on an endless world: the place of its first cell there.
    std::optional<Point> world() const;
    /// The Tiled map that could not be read, of these layers or of those set aside, or null.
    const TiledLink::Lost* lostMap() const;
    /// A cell's pixels: the Tiled map's, or else those of the layer with the largest tiles.
    QSize cellSize() const { return scene().grid; }

    /// The grid that all the layers lie on.
    Topology topology() const;

    /// The Tiled map's scene, or else one with only the grid and a cell's pixels.
    Scene scene() const;

    /// Replaces the generator of a layer and of those solved with it, and writes the changes in
    /// its map to their gids. On a layer of gids its tiles must be the old generator's; see
    /// withRules() for others. A new size is applied to all layers, as by resize().
    void setGenerator(LayerId id, Generator next);
    /// Changes the size. Maps that the solver made are dropped unless they are locked, and other
    /// layers keep the cells that fit. Throws InputError for a size that the map cannot have, or
    /// that would crop a locked layer.
    void resize(Extent wanted);
    /// Changes the size, keeps the cells of all layers, and moves them by `shift`.
    void reframe(Extent wanted, Point shift = {});
    /// Has every placer start again the next time that they run, as they must on a new map.
    void placeAfresh();
    /// Throws InputError if that size and shift would crop a locked layer.
    void requireUncropped(Extent wanted, Point shift = {}) const;

    /// Throws InputError for a size that the map or its rules cannot have.
    void requireResizable(Extent wanted) const;

    /// About how much memory this holds that `other` does not.
    std::size_t bytesNotIn(const Project& other) const;
};

}  // namespace tilewave
