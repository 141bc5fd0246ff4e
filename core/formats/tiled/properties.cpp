#include "core/formats/tiled/properties.h"

#include <algorithm>

namespace tilewave {
namespace {

Property readProperty(const Element& element) {
    const QString type = element.value(u"type");
    Property property{element.value(u"name"), type.isEmpty() ? "string" : type};
    if (property.type == u"bool")
        property.value = element.flag(u"value", false) ? "true" : "false";
    else if (!property.hasMembers())
        property.value = element.find(u"value") != nullptr ? element.value(u"value") : element.text;
    return property;
}

}  // namespace

Properties readProperties(const Element& owner) {
    Properties properties;
    for (const Element* property : owner.all(u"properties", u"property"))
        properties << readProperty(*property);
    return properties;
}

void setProperties(Element& owner, const Properties& properties) {
    const std::vector<const Element*> old = owner.all(u"properties", u"property");
    Element list{"properties"};
    for (const Property& property : properties) {
        const auto same =
            std::ranges::find(old, property, [](const Element* one) { return readProperty(*one); });
        if (same != old.end()) {
            list.children.push_back(**same);
            continue;
        }
        Element& added = list.children.emplace_back(Element{"property", {{"name", property.name}}});
        if (property.type != u"string") added.set("type", property.type);
        if (!property.hasMembers()) added.set("value", property.value);
    }
    std::erase_if(owner.children, [](const Element& child) {
        return child.name == u"properties" || child.name == u"propertytypes";
    });
    if (!properties.isEmpty()) owner.children.insert(owner.children.begin(), std::move(list));
}

}  // namespace tilewave
