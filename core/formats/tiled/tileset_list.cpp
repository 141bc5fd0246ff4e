#include "core/formats/tiled/tileset_list.h"

#include "core/text/text.h"

namespace tilewave {

Properties TilesetList::Entry::propertiesOf(int id) const {
    if (properties.contains(id)) return properties.at(id);
    const Element* note = set->noteOn(id);
    return note != nullptr ? readProperties(*note) : Properties();
}

void TilesetList::insert(Entry entry) {
    const auto place = std::ranges::upper_bound(entries_, entry.first, {}, &Entry::first);
    entries_.insert(place, std::move(entry));
}

TilesetList::Found TilesetList::rangeOf(Gid gid) const {
    const auto after = std::ranges::upper_bound(entries_, gid & numberBits, {}, &Entry::first);
    if (after == entries_.begin()) return {};
    return {&after[-1], int((gid & numberBits) - after[-1].first)};
}

TilesetList::Found TilesetList::find(Gid gid) const {
    const Found found = rangeOf(gid);
    return found.entry != nullptr &&
                   (found.entry->set->has(found.id) || found.entry->lostIds.contains(found.id))
               ? found
               : Found();
}

void TilesetList::keepLost(Gid gid) {
    const Found found = rangeOf(gid);
    entries_[found.entry - entries_.data()].lostIds.insert(found.id);
    firstFree_ = std::max(firstFree_, (gid & numberBits) + 1);
}

Gid TilesetList::include(const std::shared_ptr<const Tileset>& set) {
    if (const Entry* entry = entryFor(*set)) return entry->first;
    const Gid first = nextGid();
    if (first + set->idCount() > numberBits)
        throw InputError({set->name()}, Text::tr("The map has no numbers left for this tileset."),
                         Text::tr("Save the map again from Tiled, which renumbers its tiles."));
    entries_.push_back({first, set});
    return first;
}

TilesetList::Entry& TilesetList::keep(const std::shared_ptr<const Tileset>& set) {
    const Gid first = include(set);
    Entry& entry = *std::ranges::find(entries_, first, &Entry::first);
    entry.isKept = true;
    return entry;
}

const TilesetList::Entry* TilesetList::entryFor(const Tileset& set) const {
    for (const Entry& entry : entries_)
        if (entry.set.get() == &set) return &entry;
    for (const Entry& entry : entries_)
        if (entry.set->isSameAs(set)) return &entry;
    return nullptr;
}

void TilesetList::remove(Gid first) {
    firstFree_ = nextGid();
    std::erase_if(entries_, [first](const Entry& entry) { return entry.first == first; });
}

bool TilesetList::replace(Gid first, const std::shared_ptr<const Tileset>& set) {
    const auto entry = std::ranges::find(entries_, first, &Entry::first);
    if (entry == entries_.end() || !set->isSameAs(*entry->set) ||
        set->columns() != entry->set->columns() || set->idCount() < entry->set->idCount() ||
        (set->idCount() > entry->set->idCount() && entry + 1 != entries_.end() &&
         first + set->idCount() > entry[1].first))
        return false;
    entry->set = set;
    return true;
}

Gid TilesetList::nextGid() const {
    return std::max(
        firstFree_,
        entries_.empty() ? 1 : entries_.back().first + std::max(1, entries_.back().set->idCount()));
}

Gid TilesetList::adopt(Gid gid, const TilesetList& from) {
    const Found tile = from.find(gid);
    if (tile.entry == nullptr) return 0;
    const Gid first = include(tile.entry->set);
    if (tile.entry->lostIds.contains(tile.id)) {
        if (first + tile.id > numberBits || rangeOf(first + tile.id).entry->first != first)
            return 0;
        keepLost(first + tile.id);
    }
    return (first + tile.id) | (gid & ~numberBits);
}

QStringList TilesetList::files() const {
    QStringList paths;
    for (const Entry& entry : entries_) paths << entry.set->files();
    return paths;
}

std::vector<TilesetChange> changesBetween(const TilesetList& before, const TilesetList& after) {
    using Entry = TilesetList::Entry;
    using enum TilesetChange::Kind;
    const auto twinIn = [](const TilesetList& list, const Entry& entry) {
        const auto twin = std::ranges::find(list.entries(), entry.first, &Entry::first);
        return twin != list.entries().end() ? &*twin : nullptr;
    };
    std::vector<TilesetChange> changes;
    for (const Entry& entry : before.entries())
        if (twinIn(after, entry) == nullptr) changes.push_back({entry.set, Removed});
    for (const Entry& entry : after.entries()) {
        const Entry* old = twinIn(before, entry);
        TilesetChange change{entry.set, old == nullptr && entry.isKept ? Added : Edited,
                             entry.properties};
        std::erase_if(change.properties, [&](const auto& tile) {
            return tile.second ==
                   (old != nullptr ? *old : Entry{0, entry.set}).propertiesOf(tile.first);
        });
        if (change.kind == Added || !change.properties.empty())
            changes.push_back(std::move(change));
    }
    return changes;
}

}  // namespace tilewave
