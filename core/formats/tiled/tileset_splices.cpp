#include "core/formats/tiled/tileset_splices.h"

#include <set>

#include "core/formats/tiled/conversion.h"

namespace tilewave {
namespace {

const Element* tileWithId(const Element& tileset, int id) {
    for (const Element* tile : tileset.all(u"tile"))
        if (tile->value(u"id").toInt() == id) return tile;
    return nullptr;
}

/// A copy of the tileset's <tile>, or a new one, with those properties.
Element tileWith(const Element& tileset, int id, const Properties& properties) {
    const Element* old = tileWithId(tileset, id);
    Element tile = old != nullptr ? *old : Element{"tile", {{"id", QString::number(id)}}};
    setProperties(tile, properties);
    return tile;
}

}  // namespace

Element tilesetElementOf(const TilesetList::Entry& entry, const QDir& folder) {
    const QDir home = QFileInfo(entry.set->home()).absoluteDir();
    Element element = entry.set->elementFor(folder, entry.first, !entry.properties.empty());
    for (const auto& [id, properties] : entry.properties) {
        const Element tile =
            movedElement(tileWith(entry.set->element(), id, properties), home, folder);
        const Element* old = tileWithId(element, id);
        std::vector<Element>& children = element.children;
        if (old != nullptr)
            children[old - children.data()] = tile;
        else
            children.insert(std::ranges::find(children, QStringView(u"wangsets"), &Element::name),
                            tile);
    }
    return element;
}

std::vector<Element> addedTilesetsOf(const TiledContent& content, const QDir& folder,
                                     const Job& job) {
    using Entry = TilesetList::Entry;
    const TilesetList& tilesets = content.scene.tilesets;
    const auto isNew = [&](const Entry& entry) {
        return std::ranges::count(content.original->scene.tilesets.entries(), entry.first,
                                  &Entry::first) == 0;
    };
    std::set<const Entry*> used;
    if (std::ranges::any_of(tilesets.entries(),
                            [&](const Entry& entry) { return isNew(entry) && !entry.isKept; })) {
        for (const TiledLayer& layer : content.layers) {
            job.checkpoint();
            layer.cells.forEachSet([&](Point, Gid gid) { used.insert(tilesets.find(gid).entry); });
            for (const MapObject& object : layer.objects.value_or(MapObjects()))
                used.insert(tilesets.find(object->gid).entry);
        }
    }
    std::vector<Element> added;
    for (const Entry& entry : tilesets.entries())
        if (isNew(entry) && (entry.isKept || used.contains(&entry)))
            added.push_back(tilesetElementOf(entry, folder));
    return added;
}

Splices tilesetSplicesOf(const TiledContent& content, const std::vector<Element>& added,
                         const QDir& folder) {
    const TiledMap& map = *content.original;
    const std::vector<TilesetList::Entry>& entries = content.scene.tilesets.entries();
    const std::vector<TilesetChange> changes =
        changesBetween(map.scene.tilesets, content.scene.tilesets);
    std::vector<const Element*> gone;
    Splices splices;
    for (const Element* tileset : map.markup.root().all(u"tileset")) {
        const auto entry = std::ranges::find(entries, tileset->value(u"firstgid").toUInt(),
                                             &TilesetList::Entry::first);
        if (entry == entries.end()) {
            gone.push_back(tileset);
            continue;
        }
        const auto change = std::ranges::find(changes, entry->set, &TilesetChange::set);
        if (change == changes.end()) continue;
        if (tileset->find(u"source") != nullptr)
            splices.push_back(map.markup.replacing(*tileset, tilesetElementOf(*entry, folder)));
        else
            append(splices, tileSplicesOf(map.markup, *tileset, change->properties, folder));
    }
    append(splices, map.markup.exchanging(map.markup.root(), "tileset", gone, added));
    return splices;
}

Splices tileSplicesOf(const Markup& file, const Element& tileset,
                      const std::map<int, Properties>& tiles, const QDir& folder) {
    Splices splices;
    std::vector<const Element*> gone;
    std::vector<Element> added;
    for (const auto& [id, properties] : tiles) {
        const Element* old = tileWithId(tileset, id);
        const Element tile = completed(
            movedElement(tileWith(tileset, id, properties), file.folder(), folder), file.syntax());
        const bool saysNothing = tile.children.empty() && tile.attributes.size() == 1;
        if (old == nullptr && !saysNothing) added.push_back(tile);
        if (old != nullptr && saysNothing) gone.push_back(old);
        if (old != nullptr && !saysNothing) splices.push_back(file.replacing(*old, tile));
    }
    std::ranges::sort(gone);
    append(splices, file.exchanging(tileset, "tile", gone, added));
    return splices;
}

}  // namespace tilewave
