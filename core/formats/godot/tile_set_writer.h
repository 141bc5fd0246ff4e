// Tiled's tilesets as one new TileSet. Wang sets become terrains, properties become custom data,
// and what is solid gets collision polygons.
#pragma once

#include "core/formats/godot/new_resources.h"

namespace tilewave {

/// Whether a TileSet in a scene at that path can cut the tileset's tiles out of their own files.
bool godotCanCut(const Tileset& set, const QString& path);

/// Whether a cell of Godot's can lay its tile as the gid does. It has no sixths of a turn.
bool godotCanLay(Gid gid, CellShape shape);

/// The TileSet that all the cells' tiles were read from, if a scene on that grid at that path can
/// use it. Its section is null if not. Throws InputError and Cancelled.
Resource originalOf(const GidCells& cells, const TilesetList& tilesets, const GodotGrid& grid,
                    const QString& path, ResourceLoader& loader, Job& job);

class TileSetWriter {
public:
    /// If `isSolid`, every tile collides. The scene must outlive this.
    TileSetWriter(const Scene& scene, const GodotGrid& grid, bool isSolid)
        : scene_(scene), grid_(grid), isSolid_(isSolid) {}

    /// Adds the gid's tileset if it is new. It must be one that godotCanCut().
    GodotTile tileOf(Gid gid);

    /// Returns the value that refers to the TileSet.
    QString addTo(NewResources& resources);

private:
    struct Source {
        const TilesetList::Entry* entry;
        std::optional<int> only;  // each tile of a collection is a source of its own
        int firstTerrainSet;
    };

    void addTileset(const TilesetList::Entry& entry);
    QStringList linesOf(const Source& source, NewResources& resources);
    QStringList tileLinesOf(const Source& source, int id);
    QStringList terrainLinesOf(const Source& source, int id) const;
    QStringList collisionLinesOf(Gid gid, QPointF middle);

    const Scene& scene_;
    GodotGrid grid_;
    bool isSolid_;
    std::vector<Source> sources_;
    std::map<Gid, int> sourceOf_;  // by a sheet's first gid, or by the gid of a collection's tile
    std::vector<const WangSet*> terrainSets_;
    std::vector<std::vector<std::pair<int, int>>> overlayRanks_;  // by set, and then by colour
    Properties dataLayers_;                                       // without values
    bool hasCollision_ = false;
};

}  // namespace tilewave
