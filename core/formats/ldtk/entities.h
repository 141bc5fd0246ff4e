// LDtk's entities as objects. An object's class is the entity's identifier, and its properties are
// the fields. Those that are not a number, a flag or a text are shown as JSON, and cannot be
// changed.
#pragma once

#include "core/formats/ldtk/definitions.h"
#include "core/formats/tiled/map_object.h"

namespace tilewave {

/// `list` has those of the tilesets that could be read. Throws InputError.
MapObjects objectsOfEntities(const LdtkLayer& layer, const LdtkFile& file,
                             const std::map<int, LdtkTileset>& tilesets, const TilesetList& list);

/// Its members throw InputError for what an entity cannot hold.
struct EntityWriter {
    const LdtkFile& file;
    NewDefinitions& definitions;
    QString levelIid;
    int grid;
    QPoint shift;  // by which the level's content has moved, in pixels
    std::optional<QPoint>
        corner;  // of the level in its world, unless the world lays levels in a row

    /// The entities of a layer that had `entities`, read as `before`, and now has `after`.
    QStringList textsOf(std::span<const Element> entities, const MapObjects& before,
                        const MapObjects& after) const;

private:
    QString iidOf(const MapObject& object) const;
    JsonMembers placeOf(const MapObject& object, QPointF pivot, QSize usual) const;
    Splices changesTo(const Element& entity, const MapObject& before, const MapObject& after) const;
    QString newTextOf(const MapObject& object) const;
    [[noreturn]] void refuse(const MapObject& object, const QString& property) const;
};

}  // namespace tilewave
