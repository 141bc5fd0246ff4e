// One level of an LDtk project as a map. An IntGrid is a tile layer of coloured squares, a Tiles
// layer is as many as its deepest stack, and entities are objects. Auto layers, and layers whose
// cells have another size, are drawn and kept.
#pragma once

#include "core/formats/ldtk/auto_rules.h"
#include "core/formats/tiled/foreign_map.h"

namespace tilewave {

class LdtkLevel : public ForeignMap {
public:
    /// Throws InputError and Cancelled.
    LdtkLevel(const MapRequest& request, Job& job);

    bool holds(std::size_t row, Gid gid, const TilesetList& list) const override;
    QString warningOfSize(Extent extent, Point shift) const override;

    const Element& definitions() const { return *project.root().child(u"defs"); }

    /// The file that has the level's layers.
    const LdtkFile& home() const { return external ? *external : project; }

    /// The levels of all the project's worlds, as its own file lists them.
    std::vector<const Element*> listedLevels() const;

    /// The file of a listed level, or nothing if it has none of its own.
    QString fileOf(const Element& listedLevel) const;

    LdtkFile project;
    std::optional<LdtkFile> external;
    const Element* listed = nullptr;  // in the project's file
    const Element* own = nullptr;     // in home()
    const Element* world = nullptr;   // the project's root, unless it has several
    QSize pixels;
    std::map<int, LdtkTileset> tilesets;  // by uid
    std::vector<LdtkLayer> ldtkLayers;    // from the top down
    std::map<int, AutoRules> rules;       // by their layer's uid

private:
    int chooseLevelAndGrid(const MapRequest& request);
    void readLayers(Job& job);
    void readRules(const LdtkLayer& layer);
    const LdtkTileset* tilesetWith(std::optional<int> uid, Job& job);
    void addRows(LdtkLayer& layer, const QStringList& wanted, Job& job);
    void addIntGrid(LdtkLayer& layer, LayerContents contents, Job& job);
    void addStacks(LdtkLayer& layer, const QStringList& wanted);
    void addBackground();
    Written splice(const TiledContent& content, const QString& path, Job& job) const override;
};

/// The name of the layer that has the tiles at that height in the stacks of a Tiles layer.
QString stackLayerName(const QString& name, std::size_t height);

}  // namespace tilewave
