// The tilesets of a map, which give its gids their meaning.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "core/formats/tiled/gid.h"
#include "core/formats/tiled/properties.h"
#include "core/formats/tiled/tileset.h"

namespace tilewave {

class TilesetList {
public:
    struct Entry {
        Gid first;
        std::shared_ptr<const Tileset> set;

        /// Whether it is written to the map even if nothing uses it. One that only rules brought is
        /// not.
        bool isKept = false;
        /// By id, the properties that tiles have been given here in place of the tileset's own.
        std::map<int, Properties> properties{};
        /// Ids that the map uses and the tileset no longer has. They are tiles with blank pictures.
        std::set<int> lostIds{};

        bool operator==(const Entry&) const = default;

        Properties propertiesOf(int id) const;
    };

    struct Found {
        const Entry* entry = nullptr;  // null unless there is such a tile
        int id = 0;
    };

    /// The tilesets in the order of their first gids.
    const std::vector<Entry>& entries() const { return entries_; }
    void insert(Entry entry);

    Found find(Gid gid) const;

    /// The tileset in whose range the gid is, whether it has that tile or not.
    Found rangeOf(Gid gid) const;
    /// Makes a gid that rangeOf() places one of its tileset's lostIds.
    void keepLost(Gid gid);

    /// The tileset's first gid. A tileset that is not listed is first added at the end.
    Gid include(const std::shared_ptr<const Tileset>& set);

    /// Like include(), but the tileset is kept, and its entry may be changed.
    Entry& keep(const std::shared_ptr<const Tileset>& set);

    /// The entry of the same tileset, or null if it is not listed.
    const Entry* entryFor(const Tileset& set) const;

    /// Its gids are not used again, so that a gid never changes its meaning.
    void remove(Gid first);
    /// Leaves unused the gids that `other` has used.
    void avoidGidsOf(const TilesetList& other) {
        firstFree_ = std::max(firstFree_, other.nextGid());
    }

    /// Puts another reading of a tileset in its place. Returns false if that has lost tiles, or has
    /// gained more than there are gids for.
    bool replace(Gid first, const std::shared_ptr<const Tileset>& set);

    /// Translates a gid of another list into this one, and adds its tileset if need be.
    Gid adopt(Gid gid, const TilesetList& from);

    /// The first gid that a tileset would get if it were added.
    Gid nextGid() const;

    QStringList files() const;

    bool operator==(const TilesetList&) const = default;

private:
    std::vector<Entry> entries_;
    Gid firstFree_ = 1;
};

/// How one tileset differs between a map's file and the map.
struct TilesetChange {
    enum class Kind : std::uint8_t { Edited, Added, Removed };

    std::shared_ptr<const Tileset> set;
    Kind kind = Kind::Edited;
    std::map<int, Properties> properties{};  // of the tiles whose properties differ
};

std::vector<TilesetChange> changesBetween(const TilesetList& before, const TilesetList& after);

}  // namespace tilewave
