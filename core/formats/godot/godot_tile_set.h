// A Godot TileSet as one atlas (see tileset.h). Its sources lie as they do in their pictures, and
// their alternatives follow. Terrain sets become Wang sets, and custom data become properties.
#pragma once

#include "core/formats/godot/cell_data.h"
#include "core/formats/godot/godot_grid.h"
#include "core/formats/godot/resource_loader.h"

namespace tilewave {

/// The attribute of the atlas that says where its TileSet is, for ResourceLoader::load().
inline constexpr QStringView godotResourceKey = u"resource";

/// Godot's numbers for the types of custom data, from 1, as Tiled names them.
QStringList godotDataTypes();

/// The kinds of terrain set, in the order of Godot's modes.
inline constexpr std::array godotTerrainModes = {MaskKind::Blob, MaskKind::Corners,
                                                 MaskKind::Sides};

/// The bits of a GodotTile's alternative that lay a square tile as the gid's flags do.
constexpr int godotFlagsOf(Gid gid) {
    return int(gid >> 31U) * GodotTile::flipsAcross | int(gid >> 30U & 1U) * GodotTile::flipsDown |
           int(gid >> 29U & 1U) * GodotTile::transposes;
}

class GodotTileSet {
public:
    /// Throws InputError and Cancelled.
    GodotTileSet(const Resource& resource, ResourceLoader& loader, Job& job);

    GodotGrid grid;
    std::shared_ptr<const Tileset> tileset;
    QStringList warnings;  // of sources that cannot be shown

    /// The tile's id with a gid's flags, or nothing if it cannot be shown.
    std::optional<Gid> idOf(GodotTile tile) const;

    /// The tile that is cut from the same picture as the gid's, and laid the same way.
    std::optional<GodotTile> tileLike(Gid gid, const TilesetList& tilesets) const;

private:
    std::map<GodotTile, int> ids_;
    std::map<int, GodotTile> tiles_;
    QHash<QString, int> idsByCut_;
};

}  // namespace tilewave
