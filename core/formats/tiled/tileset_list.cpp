#include "core/formats/tiled/tileset_list.h"

#include "core/text/text.h"

namespace tilewave {

void TilesetList::insert(Entry entry) {
    const auto place = std::ranges::upper_bound(entries_, entry.first, {}, &Entry::first);
    entries_.insert(place, std::move(entry));
}

TilesetList::Found TilesetList::find(Gid gid) const {
    const auto after = std::ranges::upper_bound(entries_, gid & numberBits, {}, &Entry::first);
    if (after == entries_.begin()) return {};
    const int id = int((gid & numberBits) - after[-1].first);
    return after[-1].set->has(id) ? Found{&after[-1], id} : Found();
}

Gid TilesetList::include(const std::shared_ptr<const Tileset>& set) {
    for (const Entry& entry : entries_)
        if (entry.set == set) return entry.first;
    for (const Entry& entry : entries_)
        if (entry.set->isSameAs(*set)) return entry.first;
    const Gid first =
        entries_.empty() ? 1 : entries_.back().first + std::max(1, entries_.back().set->idCount());
    if (first + set->idCount() > numberBits)
        throw InputError({set->name()}, Text::tr("The map has no numbers left for this tileset."),
                         Text::tr("Save the map again from Tiled, which renumbers its tiles."));
    entries_.push_back({first, set});
    return first;
}

Gid TilesetList::adopt(Gid gid, const TilesetList& from) {
    const Found tile = from.find(gid);
    if (tile.entry == nullptr) return 0;
    return laidAs(include(tile.entry->set) + tile.id, variantOf(gid));
}

QStringList TilesetList::files() const {
    QStringList paths;
    for (const Entry& entry : entries_) paths << entry.set->files();
    return paths;
}

}  // namespace tilewave
