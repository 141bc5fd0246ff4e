// What a Tiled map's object layers and image layers hold. A template or a picture that cannot be
// read does not stop the map from opening.
#pragma once

#include <map>

#include <QImage>

#include "core/formats/tiled/derived_art.h"
#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

struct LayerContents {
    std::optional<MapObjects> objects{};  // of an object layer
    QColor colour{};                      // of their outlines, if the layer has one
    bool drawsInOrder = false;  // they are drawn as listed, and not from the top of the map down

    QImage picture{};  // of an image layer
    bool repeatsAcross = false;
    bool repeatsDown = false;

    QString problem{};                         // why something in it is not drawn
    std::shared_ptr<const DerivedArt> art{};   // drawn in place of any cells that the layer has
    std::shared_ptr<const Tileset> tileset{};  // of a tile layer that can use only one
};

class LayerContentsReader {
public:
    /// The arguments must outlive this.
    LayerContentsReader(const TilesetList& tilesets, Job& job) : tilesets_(tilesets), job_(job) {}

    /// Throws Cancelled.
    LayerContents read(const Element& layer);

private:
    std::shared_ptr<const Element> readTemplate(const QString& path);

    const TilesetList& tilesets_;
    Job& job_;
    std::map<QString, std::shared_ptr<const Element>> templates_;
};

}  // namespace tilewave
