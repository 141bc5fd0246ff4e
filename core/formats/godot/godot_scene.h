// A Godot 4 scene as a map. Its TileMapLayer nodes and the layers of its TileMap nodes are tile
// layers, which are named by their paths, and the Marker2D children of a node are an object layer.
// A .tres file gives its TileSet alone.
#pragma once

#include "core/formats/godot/godot_tile_set.h"
#include "core/formats/godot/scene_nodes.h"
#include "core/formats/tiled/foreign_map.h"

namespace tilewave {

class GodotScene : public ForeignMap {
public:
    /// Throws InputError and Cancelled.
    GodotScene(const MapRequest& request, Job& job);

    /// A scene with only a root node, which is called after the file at that path.
    GodotScene(const QString& path, const Scene& like, Job& job);

    bool holds(std::size_t row, Gid gid, const TilesetList& tilesets) const override {
        return parts[row].tileSet->tileLike(gid, tilesets).has_value();
    }

    /// What a row is in the file.
    struct Part {
        const SceneNode* node;  // for markers, their parent
        LayerStyle style;
        int z = 0;

        const GodotTileSet* tileSet = nullptr;
        QString prefix{};         // of the keys of a TileMap's layer, such as "layer_0/"
        bool sharesNode = false;  // with other layers of a TileMap
        std::vector<GodotCell> cells{};

        std::vector<const SceneNode*> markers{};

        QString cellsKey() const {
            return prefix.isEmpty() ? "tile_map_data" : prefix + "tile_data";
        }
    };

    const ResourceFile* file = nullptr;
    std::vector<SceneNode> nodes;
    GodotGrid grid;
    std::vector<Part> parts;  // by row

private:
    const GodotTileSet* tileSetOf(const SceneNode& node, Job& job);
    std::vector<Part> tileLayers(Job& job);
    void chooseGrid(const std::vector<Part>& found, const MapRequest& request);
    void addMarkerLayers(const QStringList& wanted);
    void frameCells(const QRect& reach);
    void addRow(const Part& part);
    Written splice(const TiledContent& content, const QString& path, Job& job) const override;

    ResourceLoader loader_;
    std::map<const GodotSection*, GodotTileSet> tileSets_;
};

}  // namespace tilewave
