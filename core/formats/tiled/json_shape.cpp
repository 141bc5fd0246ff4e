#include "core/formats/tiled/json_shape.h"

#include <QMap>
#include <QRegularExpression>

#include "core/files/json_text.h"

namespace tilewave {
namespace {

/// The JSON lists whose items are, in TMX, children of the list's owner; and the name of an item.
const QMap<QString, QString> bareLists = {{"layers", "layer"},
                                          {"tilesets", "tileset"},
                                          {"tiles", "tile"},
                                          {"chunks", "chunk"},
                                          {"objects", "object"},
                                          {"colors", "wangcolor"},
                                          {"cornercolors", "wangcornercolor"},
                                          {"edgecolors", "wangedgecolor"},
                                          {"wangtiles", "wangtile"}};

/// The JSON lists that are an element in TMX too, and the name of an item.
const QMap<QString, QString> wrappedLists = {{"properties", "property"},
                                             {"wangsets", "wangset"},
                                             {"animation", "frame"},
                                             {"terrains", "terrain"}};

const QStringList flagKeys = {"visible",   "hflip",     "vflip",   "dflip",
                              "rotate",    "wrap",      "bold",    "italic",
                              "underline", "strikeout", "kerning", "locked",
                              "infinite",  "repeatx",   "repeaty", "preferuntransformed"};

/// Empty elements in TMX, and flags in JSON.
const QStringList shapeNames = {"ellipse", "point", "capsule"};

/// The keys whose values are strings in JSON even where they look like numbers.
const QStringList textKeys = {"name",   "type",     "class", "version",      "tiledversion",
                              "source", "template", "color", "propertytype", "fontfamily",
                              "text",   "target",   "format"};

/// Puts the items of each of the bareLists in the place of their list.
void hoistLists(Element& object) {
    std::vector<Element> children;
    for (Element& child : object.children) {
        if (!bareLists.contains(child.name) || child.children.empty()) {
            children.push_back(std::move(child));
            continue;
        }
        for (Element& item : child.children) {
            // Before Tiled 1.2 the tiles were an object, with their ids for keys.
            if (child.name == u"tiles" && item.name != u"tile")
                item.set("id", std::exchange(item.name, "tile"));
            children.push_back(std::move(item));
        }
    }
    object.children = std::move(children);
}

/// Gathers the attributes that describe a picture into an <image> child.
void nestImage(Element& object) {
    if (object.find(u"image") == nullptr) return;
    Element image{.name = "image", .place = object.place};
    for (const auto& [key, own] : {std::pair(u"image", "source"),
                                   {u"transparentcolor", "trans"},
                                   {u"imagewidth", "width"},
                                   {u"imageheight", "height"}})
        if (const auto taken = object.take(key)) image.attributes.emplace_back(*taken).name = own;
    object.children.insert(object.children.begin(), std::move(image));
}

void takeCells(Element& from, Element& holder) {
    const auto cells = from.take(u"data");
    if (!cells) return;
    holder.text = cells->value;
    holder.content = cells->span;
}

void shapeLayer(Element& layer) {
    if (const QString type = layer.value(u"type"); type != u"tilelayer") {
        layer.name = type;
        return;
    }
    Element data{"data", {{"encoding", "csv"}}, {}, {}, layer.place};
    for (const QStringView key : {u"encoding", u"compression"})
        if (const auto taken = layer.take(key)) data.set(taken->name, taken->value);
    takeCells(layer, data);
    const auto chunks = std::ranges::stable_partition(
        layer.children, [](const Element& child) { return !child.name.startsWith(u"chunk"); });
    std::ranges::move(chunks, std::back_inserter(data.children));
    layer.children.erase(chunks.begin(), chunks.end());
    layer.children.push_back(std::move(data));
}

Element propertiesOf(const Element& members, const Element* types);

/// Moves a "value" that is an object or a list into the children that TMX has for it. The keys in
/// it are the user's own, so none of them is taken for Tiled's.
Element shapedProperty(Element property) {
    for (Element& value : std::exchange(property.children, {})) {
        if (!value.isList) {
            property.children.push_back(propertiesOf(value, nullptr));
            continue;
        }
        for (Element& item : value.children) {
            item.name = "item";
            property.children.push_back(shapedProperty(std::move(item)));
        }
    }
    return property;
}

/// JSON gives no types for the members of a class, so they are told from the values.
QString typeShownBy(const Attribute& member) {
    static const QRegularExpression whole(R"(^-?\d+$)");
    bool isNumber = false;
    member.value.toDouble(&isNumber);
    if (member.isQuoted) return "string";
    if (isNumber) return member.value.contains(whole) ? "int" : "float";
    return member.value == u"true" || member.value == u"false" ? "bool" : "string";
}

/// A <properties> element from an object that has a member for each property.
Element propertiesOf(const Element& members, const Element* types) {
    Element list{"properties"};
    for (const Attribute& member : members.attributes)
        list.children.push_back(
            {.name = "property",
             .attributes = {{"name", member.name},
                            {"type",
                             types != nullptr ? types->value(member.name) : typeShownBy(member)},
                            {"value", member.value, member.span, member.isQuoted}},
             .place = members.place,
             .isUntyped = types == nullptr});
    for (const Element& member : members.children)
        list.children.push_back(
            shapedProperty({"property",
                            {{"name", member.name}, {"type", member.isList ? "list" : "class"}},
                            {member}}));
    return list;
}

void shapeChild(Element& child, const Element& parent) {
    if (child.name == u"terrains") child.name = "terraintypes";
    if (child.name == u"text") child.text = child.take(u"text").value_or(Attribute()).value;
    // Before Tiled 1.2 the properties were an object, with their types in another.
    if (child.name == u"properties" && !child.attributes.empty())
        child = propertiesOf(child, parent.child(u"propertytypes"));
    if (child.name != u"polygon" && child.name != u"polyline") return;
    QStringList points;
    for (const Element& point : std::exchange(child.children, {}))
        points << point.value(u"x") + u',' + point.value(u"y");
    child.set("points", points.join(u' '));
    child.isList = false;
}

QString inQuotes(const QString& text) {
    return QString::fromStdString(jsonString(text));
}

QString memberText(const QString& key, const QString& value) {
    return inQuotes(key) + ": " + value;
}

QString numberOrText(const QString& value) {
    static const QRegularExpression number(R"(^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\z)");
    return value.contains(number) ? value : inQuotes(value);
}

QString listText(const QStringList& items, int depth) {
    const QString newline = u'\n' + QString(depth + 1, u' ');
    return items.isEmpty() ? "[]" : u'[' + newline + items.join(u',' + newline) + u']';
}

QString propertyValueOf(const Element& property) {
    const QString type = property.value(u"type");
    const QString value =
        property.find(u"value") != nullptr ? property.value(u"value") : property.text;
    if (type == u"bool") return property.flag(u"value", false) ? "true" : "false";
    if (type == u"int" || type == u"float" || type == u"object") return numberOrText(value);
    QStringList members;
    for (const Element* item : property.all(u"item")) members << jsonTextOf(*item, 0);
    if (type == u"list") return u'[' + members.join(u", ") + u']';
    if (type != u"class") return inQuotes(value);
    for (const Element* member : property.all(u"properties", u"property"))
        members << memberText(member->value(u"name"), propertyValueOf(*member));
    return u'{' + members.join(u", ") + u'}';
}

/// The numbers of a "wangid" or a "terrain", with commas between them.
QString placesText(const QString& value) {
    QStringList places = value.split(u',');
    // Before Tiled 1.5, a "wangid" in TMX was one number with a hexadecimal digit for each place.
    if (places.size() == 1) {
        const uint digits = places.takeFirst().toUInt(nullptr, 0);
        for (unsigned i = 0; i < 8; ++i) places << QString::number(digits >> 4 * i & 15U);
    }
    std::ranges::replace(places, QString(), QString("-1"));
    return places.join(u',');
}

/// The key of the list that holds the child among its parent's members, or nothing.
QString listKeyOf(const Element& parent, const Element& child) {
    return isLayerIn(parent, child) ? "layers" : bareLists.key(child.name);
}

QString cellsMember(const Element& holder) {
    const QString cells = holder.text.trimmed();
    return memberText("data", holder.isList ? u'[' + cells + u']' : inQuotes(cells));
}

QStringList dataMembers(const Element& data, int depth) {
    QStringList members;
    for (const Attribute& attribute : data.attributes)
        if (attribute.value != u"csv")
            members << memberText(attribute.name, inQuotes(attribute.value));
    if (!data.text.isEmpty()) return members << cellsMember(data);
    QStringList chunks;
    for (const Element* chunk : data.all(u"chunk")) chunks << jsonTextOf(*chunk, depth + 1);
    return members << memberText("chunks", listText(chunks, depth));
}

QStringList imageMembers(const Element& image) {
    QStringList members(memberText("image", inQuotes(image.value(u"source"))));
    for (const QString key : {"width", "height"})
        if (image.find(key) != nullptr)
            members << memberText("image" + key, numberOrText(image.value(key)));
    if (image.find(u"trans") != nullptr)
        members << memberText("transparentcolor",
                              inQuotes(u'#' + image.value(u"trans").remove(u'#')));
    return members;
}

QStringList childMembers(const Element& child, int depth) {
    if (child.name == u"image") return imageMembers(child);
    if (shapeNames.contains(child.name)) return {memberText(child.name, "true")};
    const QString key = child.name == u"terraintypes" ? "terrains" : child.name;
    QStringList items;
    if (child.name == u"polygon" || child.name == u"polyline") {
        for (const QString& point : child.value(u"points").split(u' ', Qt::SkipEmptyParts))
            items << QStringLiteral(R"({"x": %1, "y": %2})")
                         .arg(numberOrText(point.section(u',', 0, 0)),
                              numberOrText(point.section(u',', 1)));
    } else if (child.isList || wrappedLists.contains(key)) {
        for (const Element& item : child.children) items << jsonTextOf(item, depth + 1);
    } else {
        return {memberText(child.name, jsonTextOf(child, depth + 1))};
    }
    return {memberText(key, listText(items, depth))};
}

}  // namespace

QString itemNameOf(const QString& key) {
    return bareLists.value(key, wrappedLists.value(key, key));
}

Element shapedAsTmx(Element object) {
    if (object.name == u"property") return shapedProperty(std::move(object));
    // Before Tiled 1.2 the properties were objects, whose keys are the user's own.
    if (object.name.contains(u"propert") && !object.isList) return object;
    for (Element& child : object.children) child = shapedAsTmx(std::move(child));
    if (object.isList) return object;
    if (object.name.isEmpty()) object.name = object.child(u"layers") != nullptr ? "map" : "tileset";
    hoistLists(object);
    nestImage(object);
    for (Element& child : object.children) shapeChild(child, object);
    for (Attribute& attribute : object.attributes)
        if (flagKeys.contains(attribute.name))
            attribute.value = object.flag(attribute.name, false) ? "1" : "0";
    for (const QString& shape : shapeNames)
        if (object.take(shape).value_or(Attribute()).value == u"true")
            object.children.push_back({shape});
    if (object.name == u"chunk") takeCells(object, object);
    if (object.name == u"layer") shapeLayer(object);
    return object;
}

bool isJsonListItem(const Element& parent, const Element& child) {
    return !listKeyOf(parent, child).isEmpty() || wrappedLists.contains(parent.name) ||
           parent.name == u"terraintypes" || child.name == u"item";
}

QString jsonValueOf(const QString& key, const QString& value) {
    if (flagKeys.contains(key))
        return Element{{}, {{key, value}}}.flag(key, false) ? "true" : "false";
    if (key == u"wangid" || (key == u"terrain" && value.contains(u',')))
        return u'[' + placesText(value) + u']';
    return textKeys.contains(key) ? inQuotes(value) : numberOrText(value);
}

QString jsonTextOf(const Element& element, int depth) {
    const bool isProperty = element.name == u"property" || element.name == u"item";
    Element own{element.name, element.attributes};
    if (isProperty) own.take(u"value");
    if (element.isLayer() || element.name == u"map")
        own.set("type", element.name == u"layer" ? "tilelayer" : element.name);
    if (element.name == u"object" && own.find(u"visible") == nullptr &&
        own.find(u"template") == nullptr)
        own.set("visible", "1");
    if (element.name == u"text") own.set("text", element.text);
    QStringList members;
    for (const Attribute& attribute : own.attributes)
        members << memberText(attribute.name, jsonValueOf(attribute.name, attribute.value));
    if (element.name == u"chunk") members << cellsMember(element);
    if (isProperty) {
        if (own.find(u"type") == nullptr) members << memberText("type", inQuotes("string"));
        return u'{' + (members << memberText("value", propertyValueOf(element))).join(u", ") + u'}';
    }
    QMap<QString, QStringList> lists;
    for (const Element& child : element.children) {
        if (const QString key = listKeyOf(element, child); !key.isEmpty())
            lists[key] << jsonTextOf(child, depth + 1);
        else if (element.name == u"layer" && child.name == u"data")
            members << dataMembers(child, depth);
        else
            members << childMembers(child, depth);
    }
    for (const auto& [key, items] : lists.asKeyValueRange())
        members << memberText(key, listText(items, depth));
    return u'{' + members.join(u", ") + u'}';
}

}  // namespace tilewave
