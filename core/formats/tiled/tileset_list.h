// The tilesets of a map, which give its gids their meaning.
#pragma once

#include "core/formats/tiled/gid.h"
#include "core/formats/tiled/tileset.h"

namespace tilewave {

class TilesetList {
public:
    struct Entry {
        Gid first;
        std::shared_ptr<const Tileset> set;

        bool operator==(const Entry&) const = default;
    };

    struct Found {
        const Entry* entry = nullptr;  // null unless there is such a tile
        int id = 0;
    };

    /// The tilesets in the order of their first gids.
    const std::vector<Entry>& entries() const { return entries_; }
    void insert(Entry entry);

    Found find(Gid gid) const;

    /// The tileset's first gid. A tileset that is not listed is first added at the end.
    Gid include(const std::shared_ptr<const Tileset>& set);

    /// Translates a gid of another list into this one, and adds its tileset if need be.
    Gid adopt(Gid gid, const TilesetList& from);

    QStringList files() const;

    bool operator==(const TilesetList&) const = default;

private:
    std::vector<Entry> entries_;
};

}  // namespace tilewave
