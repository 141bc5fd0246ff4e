#include "core/formats/ldtk/entities.h"

#include <set>

#include <QRegularExpression>
#include <QtMath>

#include "core/text/text.h"

namespace tilewave {

namespace {

/// An object's id is the start of its iid, so that it stays when others come and go.
constexpr int iidDigits = 8;
constexpr int objectIdBits = 0x3FFFFFFF;

/// The types of field that are not texts, as LDtk and as Tiled name them.
const std::map<QString, QString>& propertyTypesByField() {
    static const std::map<QString, QString> types = {
        {"Int", "int"}, {"Float", "float"}, {"Bool", "bool"}};
    return types;
}

bool isPlainField(const QString& type) {
    return propertyTypesByField().contains(type) ||
           QStringList{"String", "Multilines", "FilePath"}.contains(type) ||
           type.startsWith(u"LocalEnum.") || type.startsWith(u"ExternEnum.");
}

Property propertyOfField(const Element& field, const LdtkFile& file) {
    const QString type = field.value(u"__type");
    const auto own = propertyTypesByField().find(type);
    return {
        field.value(u"__identifier"), own != propertyTypesByField().end() ? own->second : "string",
        isPlainField(type) ? field.value(u"__value") : file.jsonOf(field, u"__value").simplified()};
}

/// A field's "__value", which games read, and its "realEditorValues", which LDtk does.
JsonMembers valuesOfField(const QString& type, const QString& value) {
    if (value.isEmpty() && type != u"Bool")
        return {{"__value", type.startsWith(u"Array") ? "[]" : "null"}, {"realEditorValues", "[]"}};
    std::string json = jsonString(value);
    if (type == u"Int") json = std::to_string(value.toInt());
    if (type == u"Float") json = jsonNumber(qIsFinite(value.toDouble()) ? value.toDouble() : 0);
    if (type == u"Bool") json = jsonFlag(value == u"true");
    const QString wrapper = "V_" + (propertyTypesByField().contains(type) ? type : "String");
    return {{"__value", json},
            {"realEditorValues",
             jsonList({jsonObject({{"id", jsonString(wrapper)}, {"params", jsonList({json})}})})}};
}

QPointF pivotOfEntity(const Element& entity) {
    const auto part = [&](int i) {
        const double share = entity.value(u"__pivot").section(u',', i, i).toDouble();
        return std::abs(share) <= 2 ? share : 0;
    };
    return {part(0), part(1)};
}

/// The gid of the entity's picture, if that is exactly one tile. Otherwise 0.
Gid gidOfEntity(const Element& entity, const std::map<int, LdtkTileset>& tilesets,
                const TilesetList& list) {
    const Element* tile = entity.child(u"__tile");
    const auto found = tilesets.find(tile != nullptr ? tile->value(u"tilesetUid").toInt() : -1);
    if (found == tilesets.end()) return 0;
    const LdtkTileset& set = found->second;
    const auto number = [&](QStringView key) {
        return std::clamp(tile->value(key).toInt(), 0, int(SHRT_MAX));
    };
    const QRect rect(number(u"x"), number(u"y"), number(u"w"), number(u"h"));
    const int id = int(std::min<qint64>(qint64(rect.y() / (set.side + set.spacing)) * set.columns +
                                            rect.x() / (set.side + set.spacing),
                                        INT_MAX));
    const std::optional<Gid> own = set.idInTiles(id, 0);
    return own && rect == QRect(set.cornerOf(id), QSize(set.side, set.side))
               ? list.entryFor(*set.tiles)->first + *own
               : 0;
}

/// A field of points with each of them moved by that many cells.
Splices movingPoints(const Element& field, QPoint by, const LdtkFile& file) {
    static const QRegularExpression point(
        R"re("cx":\s*(-?\d{1,8}),\s*"cy":\s*(-?\d{1,8})|"(-?\d{1,8}),(-?\d{1,8})")re");
    Splices splices;
    for (const QRegularExpressionMatch& match : point.globalMatch(file.textWith(field.span()))) {
        const int first = match.hasCaptured(1) ? 1 : 3;
        for (const auto& [group, step] : {std::pair(first, by.x()), {first + 1, by.y()}})
            splices.push_back(
                {{field.begin + match.capturedStart(group), field.begin + match.capturedEnd(group)},
                 QString::number(match.captured(group).toInt() + step)});
    }
    return splices;
}

}  // namespace

MapObjects objectsOfEntities(const LdtkLayer& layer, const LdtkFile& file,
                             const std::map<int, LdtkTileset>& tilesets, const TilesetList& list) {
    MapObjects objects;
    std::set<int> ids = {0};
    for (const Element& entity : ldtkItemsOf(*layer.instance, u"entityInstances", true)) {
        const QSizeF size(entity.integer(u"width", 0, farthestLdtkPixel, layer.grid),
                          entity.integer(u"height", 0, farthestLdtkPixel, layer.grid));
        const QPointF pivot = pivotOfEntity(entity);
        const QRectF box(ldtkPointOf(entity, u"px") -
                             QPointF(pivot.x() * size.width(), pivot.y() * size.height()),
                         size);
        const Gid gid = gidOfEntity(entity, tilesets, list);
        MapObject object =
            gid != 0 ? MapObject::tile(gid, box.bottomLeft(), size) : MapObject::rectangle(box);
        int id = int(entity.value(u"iid").left(iidDigits).toUInt(nullptr, 16) & objectIdBits);
        if (ids.contains(id)) id = *ids.rbegin() + 1;
        object.setNumber("id", *ids.insert(id).first);
        object.set("name", entity.value(u"__identifier"));
        object.setClassName(entity.value(u"__identifier"));
        Properties properties;
        for (const Element& field : ldtkItemsOf(entity, u"fieldInstances"))
            properties << propertyOfField(field, file);
        object.setProperties(properties);
        objects << object;
    }
    return objects;
}

QStringList EntityWriter::textsOf(std::span<const Element> entities, const MapObjects& before,
                                  const MapObjects& after) const {
    const std::vector<qsizetype> matches = matchObjects(after, before);
    QStringList texts;
    for (qsizetype i = 0; i < after.size(); ++i) {
        const MapObject& object = after[i];
        const bool isKept = matches[i] >= 0 && before[matches[i]]->className == object->className;
        // A copy of an entity keeps the fields that an object cannot hold.
        const qsizetype model =
            isKept ? matches[i] : std::ranges::find_if(before, [&](const MapObject& other) {
                                      return other->className == object->className &&
                                             other->properties == object->properties;
                                  }) - before.begin();
        if (model == before.size()) {
            texts << newTextOf(object);
            continue;
        }
        Splices splices = changesTo(entities[model], before[model], object);
        if (!isKept)
            splices.push_back(file.setting(entities[model], u"iid", u'"' + iidOf(object) + u'"'));
        texts << file.textWith(entities[model].span(), splices);
    }
    return texts;
}

QString EntityWriter::iidOf(const MapObject& object) const {
    return QString::number(object->id, 16).rightJustified(iidDigits, u'0') +
           ldtkIidOf(levelIid, QString::number(object->id)).mid(iidDigits);
}

/// An object with no size, such as a point, is the middle of an entity of the usual size.
JsonMembers EntityWriter::placeOf(const MapObject& object, QPointF pivot, QSize usual) const {
    QRectF box = object->points.isEmpty()
                     ? QRectF(object->position, object->size)
                     : object->points.boundingRect().translated(object->position);
    if (object->gid != 0) box.translate(0, -box.height());
    if (box.isEmpty())
        box = QRectF(box.center() - QPointF(usual.width(), usual.height()) / 2, usual);
    const QPoint place =
        (box.topLeft() + QPointF(pivot.x() * box.width(), pivot.y() * box.height())).toPoint() +
        shift;
    // A pivot on the far edge of a cell belongs to that cell.
    const auto cellOf = [this](int pixel, double share) {
        return qFloor(double(pixel - int(share > 0)) / grid);
    };
    JsonMembers members = {{"px", jsonIntegers(std::array{place.x(), place.y()})},
                           {"__grid", jsonIntegers(std::array{cellOf(place.x(), pivot.x()),
                                                              cellOf(place.y(), pivot.y())})},
                           {"width", std::to_string(std::max(1, qRound(box.width())))},
                           {"height", std::to_string(std::max(1, qRound(box.height())))}};
    if (corner)
        members.insert(members.end(),
                       {{"__worldX", std::to_string(qint64(corner->x()) + place.x())},
                        {"__worldY", std::to_string(qint64(corner->y()) + place.y())}});
    return members;
}

Splices EntityWriter::changesTo(const Element& entity, const MapObject& before,
                                const MapObject& after) const {
    Splices splices;
    const auto set = [&](const Element& object, const JsonMembers& members) {
        for (const auto& [key, json] : members)
            splices.push_back(
                file.setting(object, QString::fromUtf8(key), QString::fromStdString(json)));
    };
    if (!shift.isNull() || before->position != after->position || before->size != after->size)
        set(entity, placeOf(after, pivotOfEntity(entity), {grid, grid}));
    for (const Property& property : after->properties)
        if (std::ranges::count(before->properties, property.name, &Property::name) == 0)
            refuse(after, property.name);
    for (const Element& field : ldtkItemsOf(entity, u"fieldInstances")) {
        const QString type = field.value(u"__type");
        if (type.contains(u"Point") && !shift.isNull())
            append(splices, movingPoints(field, shift / grid, file));
        const auto valueIn = [name = field.value(u"__identifier")](const MapObject& object) {
            const auto found = std::ranges::find(object->properties, name, &Property::name);
            return found != object->properties.end() ? found->value : QString();
        };
        if (valueIn(after) == valueIn(before)) continue;
        if (!isPlainField(type)) refuse(after, field.value(u"__identifier"));
        set(field, valuesOfField(type, valueIn(after)));
    }
    return splices;
}

QString EntityWriter::newTextOf(const MapObject& object) const {
    EntityKind& kind = definitions.entityCalled(
        object->className.isEmpty() ? object->name : object->className,
        object->size.toSize().isEmpty() ? QSize(grid, grid) : object->size.toSize());
    Properties properties = object->properties;
    if (kind.isNew && !object->name.isEmpty() && object->name != kind.name)
        properties.prepend({"name", "string", object->name});
    std::map<QString, QString> values;
    for (const Property& property : properties) {
        const QString name = ldtkIdentifierOf(property.name, "field");
        values[name] = property.value;
        if (std::ranges::count(kind.fields, name, &EntityKind::Field::name) > 0) continue;
        if (!kind.isNew) refuse(object, property.name);
        const auto type = std::ranges::find(propertyTypesByField(), property.type,
                                            [](const auto& pair) { return pair.second; });
        kind.fields.push_back({name, type != propertyTypesByField().end() ? type->first : "String",
                               definitions.takeUid()});
    }
    std::vector<std::string> fields;
    for (const EntityKind::Field& field : kind.fields) {
        JsonMembers members =
            valuesOfField(field.type, isPlainField(field.type) ? values[field.name] : QString());
        members.insert(members.begin(), {{"__identifier", jsonString(field.name)},
                                         {"__type", jsonString(field.type)},
                                         {"__tile", "null"},
                                         {"defUid", std::to_string(field.uid)}});
        fields.push_back(jsonObject(members));
    }
    JsonMembers members = placeOf(object, kind.pivot, kind.size);
    members.insert(members.begin(),
                   {{"__identifier", jsonString(kind.name)},
                    {"iid", jsonString(iidOf(object))},
                    {"defUid", std::to_string(kind.uid)},
                    {"__pivot", jsonList({jsonNumber(kind.pivot.x()), jsonNumber(kind.pivot.y())})},
                    {"__tags", kind.tags.toStdString()},
                    {"__tile", kind.tile.toStdString()},
                    {"__smartColor", kind.colour.toStdString()}});
    members.emplace_back("fieldInstances", jsonList(fields));
    return QString::fromStdString(jsonObject(members));
}

void EntityWriter::refuse(const MapObject& object, const QString& property) const {
    throw InputError({file.path()},
                     Text::tr("The entity \"%1\" has no field \"%2\" that can be set from here.")
                         .arg(object->className, property),
                     Text::tr("Change it back, and set it in LDtk."));
}

}  // namespace tilewave
