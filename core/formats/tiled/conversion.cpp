#include "core/formats/tiled/conversion.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include "core/formats/tiled/cell_coding.h"
#include "core/formats/tiled/json_shape.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// Gives no line, because the text that is converted has been spliced since it was read.
[[noreturn]] void refuseConversion(const Element& element, Syntax syntax, const QString& reason) {
    const bool isJson = syntax == Syntax::Json;
    throw InputError(
        {element.place.file},
        Text::tr("The map cannot be written as %1: %2.").arg(isJson ? "JSON" : "TMX", reason),
        Text::tr("Keep it as %1, or save it again from Tiled first.").arg(isJson ? "TMX" : "JSON"));
}

void requireFitForJson(const Element& element) {
    static const QStringList textHolders = {"text", "property", "item"};
    if (element.name == u"image" && element.child(u"data") != nullptr)
        refuseConversion(element, Syntax::Json, Text::tr("it has a picture stored inside it"));
    if (!textHolders.contains(element.name) && !QStringView(element.text).trimmed().isEmpty())
        refuseConversion(element, Syntax::Json,
                         Text::tr("there is no place for the text in its <%1>").arg(element.name));
    QSet<QString> keys;
    for (const Element& child : element.children) {
        if (keys.contains(child.name))
            refuseConversion(
                element, Syntax::Json,
                Text::tr("its <%1> has more than one <%2>").arg(element.name, child.name));
        if (!isJsonListItem(element, child)) keys << child.name;
        if (element.name != u"layer" || child.name != u"data") requireFitForJson(child);
    }
}

void requireFitForXml(const Element& element, const Element& map) {
    static const QRegularExpression name(R"(^[A-Za-z_][\w.-]*\z)");
    static const QRegularExpression control(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    QSet<QString> keys;
    const auto require = [&](const QString& key, const QString& value) {
        // Before Tiled 1.2, the properties of tiles were kept apart from the tiles.
        if (!key.contains(name) || keys.contains(key) ||
            (key == u"tileproperties" && !element.children.empty()))
            refuseConversion(map, Syntax::Xml,
                             Text::tr("there is no place for its \"%1\"").arg(key));
        if (value.contains(control))
            refuseConversion(map, Syntax::Xml,
                             Text::tr("a \"%1\" in it has a control character").arg(key));
    };
    require(element.name, element.text);
    for (const Attribute& attribute : element.attributes) {
        require(attribute.name, attribute.value);
        keys << attribute.name;
    }
    for (const Element& child : element.children) requireFitForXml(child, map);
}

/// Writes the cells of each layer afresh. JSON has no form of TMX's <tile> elements.
void recodeCells(Element& parent, QSize mapSize, Job& job) {
    for (Element& layer : parent.children) {
        if (layer.name == u"group") recodeCells(layer, mapSize, job);
        if (layer.name != u"layer") continue;
        Element& data = *std::ranges::find(layer.children, QStringView(u"data"), &Element::name);
        const CellCoding from(data);
        if (data.value(u"encoding").trimmed() != u"base64") data.attributes = {{"encoding", "csv"}};
        if (data.value(u"compression").isEmpty()) data.take(u"compression");
        const CellCoding to(data);
        const auto recode = [&](Element& holder, QSize size) {
            job.checkpoint();
            const std::size_t count = std::size_t(size.width()) * size.height();
            to.write(holder, from.read(holder, count, layer.value(u"name")), size.width());
        };
        for (Element& chunk : data.children)
            if (chunk.name == u"chunk") recode(chunk, cellRectOf(chunk).size());
        if (data.child(u"chunk") != nullptr || QStringView(data.text).trimmed().isEmpty()) {
            data.text.clear();
            continue;
        }
        const QSize size = cellRectOf(layer, mapSize).size();
        layer.set("width", QString::number(size.width()));
        layer.set("height", QString::number(size.height()));
        recode(data, size);
    }
}

/// TMX leaves out an attribute that has its usual value. Readers of JSON expect it.
void addUsualValues(Element& element) {
    const auto add = [&](std::initializer_list<Attribute> usual) {
        for (const Attribute& attribute : usual)
            if (element.find(attribute.name) == nullptr) element.attributes.push_back(attribute);
    };
    if (element.name == u"imagelayer" && element.find(u"offsetx") == nullptr)
        for (const QString axis : {"x", "y"})
            if (const auto old = element.take(axis)) element.set("offset" + axis, old->value);
    if (element.isLayer())
        add({{"name", ""}, {"x", "0"}, {"y", "0"}, {"opacity", "1"}, {"visible", "1"}});
    if (element.name == u"objectgroup") add({{"draworder", "topdown"}});
    // What an instance of a template says for itself overrides the template.
    if (element.name == u"object" && element.find(u"template") == nullptr)
        add({{"name", ""}, {"width", "0"}, {"height", "0"}, {"rotation", "0"}});
    if (element.name == u"tileset" && element.find(u"source") == nullptr)
        add({{"margin", "0"}, {"spacing", "0"}});
}

void completeForJson(Element& element) {
    addUsualValues(element);
    const auto addList = [&](const QString& key, bool hasItems) {
        if (!hasItems) element.children.push_back({.name = key, .isList = true});
    };
    if (element.name == u"map") addList("tilesets", element.child(u"tileset") != nullptr);
    if (element.name == u"objectgroup") addList("objects", element.child(u"object") != nullptr);
    if (element.name == u"map" || element.name == u"group")
        addList("layers", std::ranges::any_of(element.children, &Element::isLayer));

    QRect bounds;
    for (const Element* chunk : element.all(u"data", u"chunk")) bounds |= cellRectOf(*chunk);
    if (bounds.isNull()) return;
    element.set("startx", QString::number(bounds.x()));
    element.set("starty", QString::number(bounds.y()));
    element.set("width", QString::number(bounds.width()));
    element.set("height", QString::number(bounds.height()));
}

void completeForXml(Element& element) {
    if (element.name == u"map" || element.isLayer())
        for (const QStringView key : {u"type", u"startx", u"starty"}) element.take(key);
    for (Attribute& attribute : element.attributes) {
        if (attribute.name == u"trans") attribute.value.remove(u'#');
        if (attribute.name == u"wangid" || attribute.name == u"terrain")
            attribute.value = attribute.value.simplified().remove(u' ');
    }
    std::erase_if(element.children, [](const Element& child) {
        return (child.isList && child.children.empty() && child.text.isEmpty()) ||
               (child.name == u"image" && child.value(u"source").isEmpty()) ||
               child.name == u"propertytypes";
    });
    // TMX is read in one pass, so whatever is referred to comes first.
    static const QMap<QString, int> ranks = {{"tileset", 1}, {"tile", 1},     {"object", 1},
                                             {"data", 1},    {"wangtile", 1}, {"wangsets", 2}};
    std::ranges::stable_sort(element.children, {}, [](const Element& child) {
        return child.isLayer() ? 2 : ranks.value(child.name);
    });
}

}  // namespace

Element completed(Element element, Syntax syntax) {
    (syntax == Syntax::Json ? completeForJson : completeForXml)(element);
    for (Element& child : element.children) child = completed(std::move(child), syntax);
    return element;
}

QByteArray convertedMap(const Markup& map, Job& job) {
    const Syntax syntax = map.syntax() == Syntax::Xml ? Syntax::Json : Syntax::Xml;
    Element root = map.root();
    recodeCells(root, {root.value(u"width").toInt(), root.value(u"height").toInt()}, job);
    root = completed(std::move(root), syntax);
    if (syntax == Syntax::Json)
        requireFitForJson(root);
    else
        requireFitForXml(root, root);
    return (syntax == Syntax::Xml ? xmlDeclaration : "") + textOf(root, syntax, 0).toUtf8() + '\n';
}

}  // namespace tilewave
