#include "core/formats/godot/markers.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>
#include <QtMath>

#include "core/formats/godot/scene_nodes.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

constexpr QStringView metadataPrefix = u"metadata/";

/// The metadata that stand for an object's own members, and so are not among its properties.
QStringList markerKeys() {
    return {"object_id", "object_name", "class", "size", "points"};
}

/// From where objects are placed to Godot's pixels, which start at the box round cell 0, 0.
QTransform toGodotPixels(const Scene& scene) {
    return scene.projection(1);
}

std::optional<Property> propertyOfMetadata(const GodotValue& value) {
    const QString name = value.key.mid(metadataPrefix.size());
    if (!value.key.startsWith(metadataPrefix) || name.startsWith(u"_edit_") ||
        markerKeys().contains(name))
        return std::nullopt;
    if (value.text.startsWith(u'"')) return Property{name, "string", value.string()};
    if (value.text == u"true" || value.text == u"false") return Property{name, "bool", value.text};
    bool isNumber = false;
    value.text.toDouble(&isNumber);
    if (!isNumber) return std::nullopt;
    return Property{name, value.text.contains(u'.') || value.text.contains(u'e') ? "float" : "int",
                    value.text};
}

}  // namespace

QString godotValueOf(const Property& property) {
    if (property.type == u"bool") return property.value == u"true" ? "true" : "false";
    if (property.type == u"int" || property.type == u"object")
        return QString::number(property.value.toLongLong());
    if (property.type != u"float") return godotString(property.value);
    const double number = property.value.toDouble();
    const QString text = godotNumber(qIsFinite(number) ? number : 0);
    return text.contains(u'.') || text.contains(u'e') ? text : text + ".0";
}

MapObject objectOfMarker(const GodotSection& marker, const QString& path, const Scene& scene) {
    const auto pair = [&](QStringView key) {
        return marker.pair(key, -farthestGodotPixel, farthestGodotPixel);
    };
    const QPointF position = toGodotPixels(scene).inverted().map(pair(u"position"));
    const GodotValue* size = marker.find(u"metadata/size");
    const QPointF sides =
        size != nullptr && size->text.startsWith(u"Vector2") ? pair(size->key) : QPointF();
    MapObject object =
        sides.isNull() ? MapObject::point(position)
                       : MapObject::rectangle({position - sides / 2, QSizeF(sides.x(), sides.y())});
    // An id that comes from the path stays the same when other markers come and go.
    const auto hash = qFromBigEndian<quint32>(
        QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Md5).constData());
    const int id = marker.string(u"metadata/object_id").toInt();
    object.setNumber("id", id > 0 ? id : 1 + int(hash >> 2U));
    object.set("name", marker.find(u"metadata/object_name") != nullptr
                           ? marker.string(u"metadata/object_name")
                           : marker.attribute(u"name"));
    object.setClassName(marker.string(u"metadata/class"));
    if (const GodotValue* rotation = marker.find(u"rotation"))
        object.set("rotation", godotNumber(qRadiansToDegrees(
                                   rotation->number(-farthestGodotPixel, farthestGodotPixel))));
    if (!marker.flag(u"visible", true)) object.set("visible", "0");
    Properties properties;
    for (const GodotValue& value : marker.values)
        if (const auto property = propertyOfMetadata(value)) properties << *property;
    object.setProperties(properties);
    return object;
}

GodotLines markerLinesOf(const MapObject& object, const QString& name, const Scene& scene) {
    static const QRegularExpression notInIdentifier(R"(^(?=\d|$)|\W)");
    GodotLines lines;
    if (!object->isVisible) lines.emplace_back("visible", "false");
    // A marker is at the object's middle. A tile stands on its bottom left corner.
    const QPointF half(object->size.width() / 2,
                       object->size.height() / (object->gid != 0 ? -2 : 2));
    lines.emplace_back("position",
                       godotVector(toGodotPixels(scene).map(
                           object->position + (object->size.isEmpty() ? QPointF() : half))));
    if (object->rotation != 0)
        lines.emplace_back("rotation", godotNumber(qDegreesToRadians(object->rotation)));
    lines.emplace_back("metadata/object_id", QString::number(object->id));
    if (object->name != name) lines.emplace_back("metadata/object_name", godotString(object->name));
    if (!object->className.isEmpty())
        lines.emplace_back("metadata/class", godotString(object->className));
    if (!object->size.isEmpty())
        lines.emplace_back("metadata/size",
                           godotVector(QPointF(object->size.width(), object->size.height())));
    QStringList numbers;
    for (const QPointF point : object->points)
        numbers << godotNumber(point.x()) << godotNumber(point.y());
    if (!numbers.isEmpty())
        lines.emplace_back("metadata/points", "PackedVector2Array(" + numbers.join(u", ") + u')');
    QStringList taken = markerKeys();
    for (const Property& property : object->properties) {
        taken << unusedName(QString(property.name).replace(notInIdentifier, "_"), "_", taken);
        lines.emplace_back(metadataPrefix.toString() + taken.back(), godotValueOf(property));
    }
    return lines;
}

QString nodeNameOf(QString text) {
    static const QRegularExpression forbidden(R"([.:@/%\x22\x00-\x1f])");
    return text.replace(forbidden, "_").trimmed();
}

}  // namespace tilewave
