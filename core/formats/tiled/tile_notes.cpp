#include "core/formats/tiled/tile_notes.h"

#include <algorithm>

#include "core/engine/rules/orientation.h"
#include "core/formats/tiled/object_geometry.h"

namespace tilewave {

bool saysCollides(const Properties& properties) {
    return std::ranges::any_of(properties, [](const Property& property) {
        return property.name == collisionProperty && property.value != u"false" &&
               property.value != u"0";
    });
}

Animations::Animations(const TilesetList& tilesets) {
    for (const TilesetList::Entry& entry : tilesets.entries()) {
        for (const Element* note : entry.set->element().all(u"tile")) {
            qint64 end = 0;
            for (const Element* frame : note->all(u"animation", u"frame")) {
                const int id = frame->value(u"tileid").toInt();
                end += std::max(1, frame->value(u"duration").toInt());
                if (entry.set->has(id))
                    tiles_[entry.first + note->value(u"id").toInt()].push_back(
                        {entry.first + id, end});
            }
        }
    }
}

QHash<Gid, Gid> Animations::framesAt(qint64 time) const {
    QHash<Gid, Gid> shown;
    for (const auto& [gid, frames] : tiles_)
        shown[gid] =
            std::ranges::upper_bound(frames, time % frames.back().end, {}, &Frame::end)->gid;
    return shown;
}

QPainterPath collisionOf(Gid gid, const Scene& scene) {
    const auto [entry, id] = scene.tilesets.find(gid);
    QPainterPath solid;
    if (entry == nullptr) return solid;
    const QRectF place = scene.placeOf(gid);
    if (saysCollides(entry->propertiesOf(id))) solid.addRect(place);
    const Element* note = entry->set->noteOn(id);
    if (note == nullptr || !solid.isEmpty()) return solid;

    solid.setFillRule(Qt::WindingFill);
    for (const Element* outline : note->all(u"objectgroup", u"object"))
        solid.addPath(outlineOf(MapObject(*outline), Scene{scene.grid}));
    const QSizeF own = entry->set->pictureOf(id).size();
    const CellShape shape = scene.shape();
    const int variant = variantOf(gid, shape);
    const QSizeF size =
        shape == CellShape::Square ? place.size() : QSizeF(scene.placeOf(gid & numberBits).size());
    QTransform laying = QTransform::fromTranslate(place.center().x(), place.center().y());
    laying.scale(isMirrored(variant, shape) ? -size.width() : size.width(), size.height());
    laying.rotate(-360.0 * turnsOf(variant, shape) / turnCountOf(shape))
        .translate(-0.5, -0.5)
        .scale(1 / own.width(), 1 / own.height());
    return laying.map(solid);
}

QStringList wordsOf(const TilesetList::Entry& entry, int id) {
    QStringList words(QString::number(id));
    if (const Element* note = entry.set->noteOn(id)) {
        words << note->value(u"type") << note->value(u"class");
        if (const Element* image = note->child(u"image"))
            words << QFileInfo(image->value(u"source")).completeBaseName();
    }
    for (const WangSet& set : entry.set->wangSets())
        for (const int colour : set.tiles.contains(id) ? set.tiles.at(id) : WangId())
            if (colour > 0 && colour <= std::ssize(set.colours))
                words << set.colours[colour - 1].name;
    for (const Property& property : entry.propertiesOf(id))
        words << property.name << property.value;
    return words;
}

}  // namespace tilewave
