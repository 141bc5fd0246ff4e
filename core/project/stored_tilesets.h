// The tilesets that a project's edits to a Tiled map refer to, with the changes to them, and the
// tiles and objects that are named by them. A tile is [tileset, id, variant], so it keeps its
// meaning if Tiled numbers the map's tiles afresh.
#pragma once

#include <QDir>

#include "core/document/tiled_link.h"
#include "core/files/json_field.h"

namespace tilewave {

class TilesetWriter {
public:
    /// `folder` is the project's. The link must outlive this.
    TilesetWriter(const TiledLink& link, const QDir& folder);

    /// These list the tile's tileset.
    std::string tileText(Gid gid) { return tileText(gid, link_.scene.tilesets); }
    std::string objectText(const MapObject& object) {
        return objectText(object, link_.scene.tilesets);
    }
    /// For a tile of another list than the map's.
    std::string tileText(Gid gid, const TilesetList& from);
    std::string objectText(const MapObject& object, const TilesetList& from);

    /// The list of tilesets, once all tiles have been written.
    std::string text() const;

private:
    std::size_t numberOf(const std::shared_ptr<const Tileset>& set);

    const TiledLink& link_;
    QDir folder_;
    std::vector<TilesetChange> listed_;
};

/// All of this throws InputError, and the constructor Cancelled too.
class TilesetReader {
public:
    /// Gids are those of `link`, which gains tilesets as they are met and must outlive this.
    TilesetReader(const JsonField& tilesets, TiledLink& link, const QDir& folder, Job& job);

    const std::vector<TilesetChange>& changes() const { return changes_; }

    /// `numbers` are a tile's three, which `field` has.
    Gid gidOf(std::span<const int> numbers, const JsonField& field);
    MapObject objectOf(const JsonField& field);

private:
    TiledLink& link_;
    Job& job_;
    std::vector<std::shared_ptr<const Tileset>> sets_;  // null for a removed one that is gone
    std::vector<TilesetChange> changes_;
};

}  // namespace tilewave
