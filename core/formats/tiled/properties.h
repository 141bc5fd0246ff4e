// The custom properties of an object or a tile.
#pragma once

#include <QList>

#include "core/formats/tiled/element.h"

namespace tilewave {

struct Property {
    QString name;
    QString type = "string";  // as Tiled calls it, such as "bool" or "int"
    QString value{};          // empty for a class or a list, whose members are kept but not shown

    bool operator==(const Property&) const = default;

    bool hasMembers() const { return type == u"class" || type == u"list"; }
};

using Properties = QList<Property>;

Properties readProperties(const Element& owner);

/// A property that has not changed keeps its element, with whatever else is in that.
void setProperties(Element& owner, const Properties& properties);

}  // namespace tilewave
