#include "core/project/stored_tilesets.h"

#include <algorithm>
#include <climits>

#include "core/engine/rules/orientation.h"
#include "core/files/built_in_files.h"
#include "core/files/json_text.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/json_syntax.h"
#include "core/project/stored_request.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

const QStringList tilesetChangeNames = {"edited", "added", "removed"};

/// An element is stored as a string of Tiled's JSON, which keeps the order of its members.
std::string elementText(const Element& element) {
    return jsonString(textOf(element, Syntax::Json, 0));
}

Element readElement(const JsonField& field, const QString& name, Job& job) {
    Element element = parseJson(field.text(), QFileInfo(field.path()).absoluteFilePath(), job);
    element.name = name;
    return element;
}

/// A tileset is known by the file that it is written in, and its name there.
std::shared_ptr<const Tileset> findTileset(const JsonField& field, const QDir& folder,
                                           const TiledMap& map, bool isRemoved, Job& job) {
    if (field[u"tileset"].exists())
        return Tileset::read(readElement(field[u"tileset"], "tileset", job), job);
    const QString home = readPath(field[u"location"], folder);
    const QString name = field[u"name"].text();
    for (const auto& entry : map.scene.tilesets.entries())
        if (entry.set->name() == name && QFileInfo(entry.set->home()) == QFileInfo(home))
            return entry.set;
    if (isRemoved) return nullptr;
    if (isForeignName(home)) field[u"name"].reject(Text::tr("a tileset that the map has"));
    const Markup file = Markup::read(home, job);
    for (const Element* tileset : file.root().all(u"tileset"))
        if (tileset->value(u"name") == name) return Tileset::read(*tileset, job);
    return Tileset::read(file, job);
}

std::string tilePropertiesText(const std::pair<const int, Properties>& tile) {
    std::vector<std::string> items;
    for (const auto& [name, type, value] : tile.second)
        items.push_back(jsonList({jsonString(name), jsonString(type), jsonString(value)}));
    return jsonObject({{"id", std::to_string(tile.first)}, {"properties", jsonList(items)}});
}

}  // namespace

TilesetWriter::TilesetWriter(const TiledLink& link, const QDir& folder)
    : link_(link),
      folder_(folder),
      listed_(changesBetween(link.file->scene.tilesets, link.scene.tilesets)) {}

std::size_t TilesetWriter::numberOf(const std::shared_ptr<const Tileset>& set) {
    const auto number = std::size_t(
        std::ranges::find_if(
            listed_, [&](const TilesetChange& change) { return change.set->isSameAs(*set); }) -
        listed_.begin());
    if (number == listed_.size()) listed_.push_back({set});
    return number;
}

std::string TilesetWriter::tileText(Gid gid, const TilesetList& from) {
    const auto [entry, id] = from.find(gid);
    return jsonIntegers(std::array{entry == nullptr ? -1 : int(numberOf(entry->set)), id,
                                   variantOf(gid, link_.scene.shape())});
}

std::string TilesetWriter::objectText(const MapObject& object, const TilesetList& from) {
    JsonMembers members = {{"object", elementText(object.elementFor(folder_))}};
    if (object.element().find(u"gid") != nullptr)
        members.emplace_back("tile", tileText(object->gid, from));
    return jsonObject(members);
}

std::string TilesetWriter::text() const {
    return jsonLines(listed_, [this](const TilesetChange& change) {
        // One that is embedded elsewhere, or nowhere yet, is stored whole.
        const TilesetList::Entry* saved = link_.file->scene.tilesets.entryFor(*change.set);
        const Tileset& set = saved != nullptr ? *saved->set : *change.set;
        JsonMembers members = {{"location", storedPath(set.home(), folder_)},
                               {"name", jsonString(set.name())}};
        if (saved == nullptr && !set.hasOwnFile()) {
            copyBuiltInFiles(set.files(), folder_);
            members = {{"tileset", elementText(set.elementFor(folder_, 1))}};
        }
        if (change.kind != TilesetChange::Kind::Edited || !change.properties.empty())
            members.insert(members.end(),
                           {{"change", jsonString(tilesetChangeNames[int(change.kind)])},
                            {"tiles", jsonLines(change.properties, tilePropertiesText)}});
        return jsonObject(members);
    });
}

TilesetReader::TilesetReader(const JsonField& tilesets, TiledLink& link, const QDir& folder,
                             Job& job)
    : link_(link), job_(job) {
    const auto find = [&](const JsonField& field, bool isRemoved) {
        try {
            return findTileset(field, folder, *link.file, isRemoved, job);
        } catch (const InputError& error) {
            if (!link.lost || error.file() == field.path()) throw;
            return std::shared_ptr<const Tileset>();
        }
    };
    for (const JsonField& field : tilesets.items()) {
        const bool isChanged = field[u"change"].exists();
        TilesetChange change{
            {}, TilesetChange::Kind(isChanged ? field[u"change"].oneOf(tilesetChangeNames) : 0)};
        change.set = sets_.emplace_back(find(field, change.kind == TilesetChange::Kind::Removed));
        for (const JsonField& tile : field[u"tiles"].itemsIfAny()) {
            Properties& properties = change.properties[tile[u"id"].integer(0, 1 << 24)];
            for (const JsonField& property : tile[u"properties"].items()) {
                const std::vector<JsonField> parts = property.items(3);
                properties << Property{parts[0].text(), parts[1].text(), parts[2].text()};
            }
        }
        if (isChanged && change.set) changes_.push_back(std::move(change));
    }
}

Gid TilesetReader::gidOf(std::span<const int> numbers, const JsonField& field) {
    const int set = numbers[0];
    const int variant = numbers[2];
    if (set < 0 || (link_.lost && set < std::ssize(sets_) && !sets_[set])) return 0;
    const auto has = [&](const Tileset& own) {
        const TilesetList::Entry* entry = link_.scene.tilesets.entryFor(own);
        return own.has(numbers[1]) || (entry != nullptr && entry->lostIds.contains(numbers[1]));
    };
    if (set >= std::ssize(sets_) || !sets_[set] || !has(*sets_[set]) || variant < 0 ||
        variant >= orientationCountOf(link_.file->scene.shape()))
        field.reject(Text::tr("a tile that its tileset has"));
    return laidAs(link_.scene.tilesets.include(sets_[set]) + numbers[1], variant,
                  link_.file->scene.shape());
}

MapObject TilesetReader::objectOf(const JsonField& field) {
    MapObject object(readElement(field[u"object"], "object", job_));
    if (field[u"tile"].exists())
        object.set("gid",
                   QString::number(gidOf(field[u"tile"].integers(3, -1, INT_MAX), field[u"tile"])));
    return object;
}

}  // namespace tilewave
