// A Tiled map as its file has it. It never changes once it is read.
#pragma once

#include "core/formats/tiled/cell_coding.h"
#include "core/formats/tiled/layer_contents.h"
#include "core/formats/tiled/scene.h"

namespace tilewave {

/// An infinite map is read with this many empty cells round its chunks, to grow into.
inline constexpr int infiniteMargin = 32;

class TiledMap {
public:
    /// The frame of an infinite map is made to include `reach`, which is in Tiled's coordinates.
    /// Throws InputError and Cancelled.
    TiledMap(Markup file, Job& job, const QRect& reach = {});

    TiledMap(const TiledMap&) = delete;
    TiledMap& operator=(const TiledMap&) = delete;
    virtual ~TiledMap() = default;

    /// A block of a layer's cells that one element holds: the whole layer, or one chunk.
    struct Piece {
        const Element* holder;
        QRect cells;  // in Tiled's coordinates
    };

    /// Where a tile layer is in the file's tree.
    struct Stored {
        const Element* element;
        const Element* data;
        std::vector<Piece> pieces{};
    };

    /// A layer of any kind. No two tile layers have the same name here, whatever the file calls
    /// them.
    struct Row : LayerNode {
        std::optional<std::size_t> layer{};  // its position in `layers`, if it has tiles
        const Element* element = nullptr;
        LayerContents contents{};
    };

    Markup markup;
    Scene scene;
    bool isInfinite = false;
    /// Whether its cells have coordinates of their own, which stay when the frame changes.
    bool isBoundless = false;
    QSize chunkSize{chunkSide, chunkSide};  // of the chunks that are added to an infinite map

    /// The cells that the layers have, in Tiled's coordinates.
    QRect frame;

    std::vector<Stored> layers;   // in the order of scene.layers; none in a ForeignMap
    std::vector<GidCells> cells;  // in the order of scene.layers
    std::vector<Row> rows;        // from the top down

    Extent size() const { return {frame.width(), frame.height()}; }
    Point origin() const { return {frame.x(), frame.y()}; }

    QStringList warnings;  // of what it has that cannot be shown

protected:
    explicit TiledMap(const QString& path) : markup(path) {}

private:
    void listLayers(const Element& group, const LayerStyle& outer, int depth);
    void addTileLayer(const Element& element, LayerStyle look);
    void readCells(std::size_t layer, Job& job);
    void keepUnknown(Gid gid, const Place& place, const QString& layer, Point cell);
};

/// The block of cells that holds all the layers' tiles.
QRect drawnPartOf(const std::vector<GidCells>& layers);

/// Whether the name's suffix is one of Tiled's.
bool isTiledName(const QString& path);

}  // namespace tilewave
