#include "core/formats/tiled/json_shape.h"

#include <QMap>
#include <QRegularExpression>

#include "core/files/json_text.h"

namespace tilewave {
namespace {

/// Lists whose items are, in TMX, children of the list's owner.
const QMap<QString, QString> bareLists = {{"layers", "layer"},
                                          {"tilesets", "tileset"},
                                          {"tiles", "tile"},
                                          {"chunks", "chunk"},
                                          {"objects", "object"},
                                          {"colors", "wangcolor"},
                                          {"cornercolors", "wangcornercolor"},
                                          {"edgecolors", "wangedgecolor"},
                                          {"wangtiles", "wangtile"}};

/// Lists that are an element in TMX too.
const QMap<QString, QString> wrappedLists = {{"properties", "property"},
                                             {"wangsets", "wangset"},
                                             {"animation", "frame"},
                                             {"terrains", "terrain"}};

const QStringList flagKeys = {"visible",
                              "hflip",
                              "vflip",
                              "dflip",
                              "rotate",
                              "wrap",
                              "bold",
                              "italic",
                              "underline",
                              "strikeout",
                              "kerning",
                              "locked",
                              "preferuntransformed",
                              "infinite"};

/// Values that are text in JSON even where they look like numbers.
const QStringList textKeys = {"name",   "type",     "class", "version",      "tiledversion",
                              "source", "template", "color", "propertytype", "fontfamily"};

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

/// JSON has no types for the members of a class, so they go by their looks.
Element propertiesOf(const Element& members, const Element* types) {
    static const QRegularExpression whole(R"(^-?\d+$)");
    static const QRegularExpression fraction(R"(^-?\d*\.\d+$)");
    Element list{"properties"};
    for (const Attribute& member : members.attributes) {
        QString type = member.value == u"true" || member.value == u"false" ? "bool" : "string";
        if (member.value.contains(whole)) type = "int";
        if (member.value.contains(fraction)) type = "float";
        if (types != nullptr) type = types->value(member.name);
        list.children.push_back(
            {"property",
             {{"name", member.name}, {"type", type}, {"value", member.value, member.span}}});
    }
    for (const Element& member : members.children)
        list.children.push_back({"property",
                                 {{"name", member.name}, {"type", "class"}},
                                 {propertiesOf(member, nullptr)}});
    return list;
}

void shapeChild(Element& child, const Element& parent) {
    if (child.name == u"terrains") child.name = "terraintypes";
    if (child.name == u"text") child.text = child.take(u"text").value_or(Attribute()).value;
    // Before Tiled 1.2 the properties were an object, with their types in another.
    if (child.name == u"properties" && !child.attributes.empty())
        child = propertiesOf(child, parent.child(u"propertytypes"));
    if (child.name == u"value" && parent.name == u"property") child = propertiesOf(child, nullptr);
    if (child.name != u"polygon" && child.name != u"polyline") return;
    QStringList points;
    for (const Element& point : std::exchange(child.children, {}))
        points << point.value(u"x") + u',' + point.value(u"y");
    child.set("points", points.join(u' '));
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
    if (type != u"class") return inQuotes(value);
    QStringList members;
    for (const Element* member : property.all(u"properties", u"property"))
        members << memberText(member->value(u"name"), propertyValueOf(*member));
    return u'{' + members.join(u", ") + u'}';
}

QString attributeText(const Element& element, const Attribute& attribute) {
    const QString& key = attribute.name;
    if (flagKeys.contains(key)) return memberText(key, element.flag(key, false) ? "true" : "false");
    if (key == u"wangid") return memberText(key, u'[' + attribute.value + u']');
    return memberText(
        key, textKeys.contains(key) ? inQuotes(attribute.value) : numberOrText(attribute.value));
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
    if (child.name == u"ellipse" || child.name == u"point") return {memberText(child.name, "true")};
    QStringList items;
    if (child.name == u"polygon" || child.name == u"polyline") {
        for (const QString& point : child.value(u"points").split(u' ', Qt::SkipEmptyParts))
            items << QStringLiteral(R"({"x": %1, "y": %2})")
                         .arg(numberOrText(point.section(u',', 0, 0)),
                              numberOrText(point.section(u',', 1)));
    } else if (wrappedLists.contains(child.name)) {
        for (const Element& item : child.children) items << jsonTextOf(item, depth + 1);
    } else {
        return {memberText(child.name, jsonTextOf(child, depth + 1))};
    }
    return {memberText(child.name, listText(items, depth))};
}

}  // namespace

QString itemNameOf(const QString& key) {
    return bareLists.value(key, wrappedLists.value(key, key));
}

Element shapedAsTmx(Element object) {
    // The members of these have the user's own names.
    if (object.name == u"value" || object.name.startsWith(u"propert")) {
        if (object.name == u"property")
            for (Element& child : object.children) shapeChild(child, object);
        return object;
    }
    if (object.name.isEmpty()) object.name = object.child(u"layers") != nullptr ? "map" : "tileset";
    hoistLists(object);
    nestImage(object);
    for (Element& child : object.children) shapeChild(child, object);
    for (Attribute& attribute : object.attributes)
        if (flagKeys.contains(attribute.name))
            attribute.value = object.flag(attribute.name, false) ? "1" : "0";
    for (const QString shape : {"ellipse", "point"})
        if (object.take(shape).value_or(Attribute()).value == u"true")
            object.children.push_back({shape});
    if (object.name == u"chunk") takeCells(object, object);
    if (object.name == u"layer") shapeLayer(object);
    return object;
}

QString jsonTextOf(const Element& element, int depth) {
    Element own{element.name, element.attributes};
    if (element.name == u"property") own.take(u"value");
    if (element.name == u"objectgroup") own.set("type", "objectgroup");
    if (element.name == u"object" && own.find(u"visible") == nullptr) own.set("visible", "1");
    if (element.name == u"text") own.set("text", element.text);
    QStringList members;
    for (const Attribute& attribute : own.attributes) members << attributeText(own, attribute);
    if (element.name == u"property") {
        if (own.find(u"type") == nullptr) members << memberText("type", inQuotes("string"));
        return u'{' + (members << memberText("value", propertyValueOf(element))).join(u", ") + u'}';
    }
    QMap<QString, QStringList> lists;
    for (const Element& child : element.children) {
        if (const QString key = bareLists.key(child.name); !key.isEmpty())
            lists[key] << jsonTextOf(child, depth + 1);
        else
            members << childMembers(child, depth);
    }
    for (const auto& [key, items] : lists.asKeyValueRange())
        members << memberText(key, listText(items, depth));
    return u'{' + members.join(u", ") + u'}';
}

}  // namespace tilewave
