#include "core/formats/tiled/map_object.h"

#include <algorithm>
#include <list>
#include <map>

#include <QMap>
#include <QtMath>

namespace tilewave {
namespace {

/// A number that is malformed or absurd counts as 0, since Tiled opens such a file.
double coordinateOf(const QString& text) {
    constexpr double farthest = 1e8;
    const double number = text.toDouble();
    return std::abs(number) <= farthest ? number : 0;
}

ObjectFacts factsOf(const Element& own, const Element* model) {
    const auto value = [&](QStringView key) {
        return (own.find(key) != nullptr || model == nullptr ? own : *model).value(key);
    };
    ObjectFacts facts;
    facts.id = own.value(u"id").toInt();
    facts.name = value(u"name");
    facts.className = value(u"type").isEmpty() ? value(u"class") : value(u"type");
    facts.position = {coordinateOf(value(u"x")), coordinateOf(value(u"y"))};
    facts.size = {coordinateOf(value(u"width")), coordinateOf(value(u"height"))};
    facts.rotation = coordinateOf(value(u"rotation"));
    facts.isVisible = value(u"visible") != u"0";
    facts.gid = value(u"gid").toUInt();
    facts.properties = readProperties(own);

    using enum ObjectShape;
    for (const auto& [name, shape] : {std::pair(u"ellipse", Ellipse),
                                      {u"capsule", Ellipse},
                                      {u"point", Point},
                                      {u"polygon", Polygon},
                                      {u"polyline", Polyline},
                                      {u"text", Text}}) {
        const Element* child = own.child(name);
        if (child == nullptr && model != nullptr) child = model->child(name);
        if (child == nullptr) continue;
        facts.shape = shape;
        facts.text = child->text;
        for (const QString& point : child->value(u"points").split(u' ', Qt::SkipEmptyParts))
            facts.points << QPointF(coordinateOf(point.section(u',', 0, 0)),
                                    coordinateOf(point.section(u',', 1)));
    }
    if (facts.gid != 0) facts.shape = Tile;
    return facts;
}

/// The attributes that say something, by name.
QMap<QString, QString> unusualValuesOf(const Element& element) {
    static const QMap<QString, QString> usual = {
        {"width", "0"}, {"height", "0"}, {"rotation", "0"}, {"visible", "1"}};
    QMap<QString, QString> values;
    for (const Attribute& attribute : element.attributes)
        if (attribute.value != usual.value(attribute.name))
            values[attribute.name] = attribute.value;
    return values;
}

}  // namespace

MapObject::MapObject(Element element, std::shared_ptr<const Element> model) {
    ObjectFacts facts = factsOf(element, model.get());
    data_ =
        std::make_shared<const Data>(Data{std::move(element), std::move(model), std::move(facts)});
}

MapObject MapObject::point(QPointF position) {
    MapObject object({"object", {{"id", "0"}, {"x", "0"}, {"y", "0"}}, {{"point"}}});
    object.moveBy(position);
    return object;
}

MapObject MapObject::rectangle(const QRectF& box) {
    MapObject object({"object", {{"id", "0"}, {"x", "0"}, {"y", "0"}}});
    object.moveBy(box.topLeft());
    object.setNumber("width", box.width());
    object.setNumber("height", box.height());
    return object;
}

MapObject MapObject::tile(Gid gid, QPointF position, QSizeF size) {
    MapObject object = rectangle({position, size});
    object.set("gid", QString::number(gid));
    return object;
}

Element MapObject::elementFor(const QDir& folder) const {
    const QString& home = element().place.file;
    return movedElement(element(), home.isEmpty() ? folder : QFileInfo(home).absoluteDir(), folder);
}

void MapObject::set(const QString& key, const QString& value) {
    Element changed = element();
    changed.set(key, value);
    *this = MapObject(std::move(changed), data_->model);
}

void MapObject::setNumber(const QString& key, double value) {
    // With more digits, the rounding of a sum would show.
    constexpr int digits = 15;
    set(key, QString::number(value, 'g', digits));
}

/// Tiled 1.9 alone calls the attribute "class".
void MapObject::setClassName(const QString& name) {
    set(element().find(u"class") != nullptr ? "class" : "type", name);
}

void MapObject::setProperties(const Properties& properties) {
    Element changed = element();
    tilewave::setProperties(changed, properties);
    *this = MapObject(std::move(changed), data_->model);
}

void MapObject::moveBy(QPointF pixels) {
    const QPointF to = data_->facts.position + pixels;
    if (pixels.x() != 0) setNumber("x", to.x());
    if (pixels.y() != 0) setNumber("y", to.y());
}

bool MapObject::operator==(const MapObject& other) const {
    if (data_ == other.data_) return true;
    const ObjectFacts& own = data_->facts;
    if (own.id != other->id || own.shape != other->shape || own.points != other->points ||
        own.text != other->text)
        return false;
    const Element a = elementFor(QDir::root());
    const Element b = other.elementFor(QDir::root());
    return unusualValuesOf(a) == unusualValuesOf(b) && readProperties(a) == readProperties(b);
}

std::vector<qsizetype> matchObjects(const MapObjects& before, const MapObjects& after) {
    std::map<int, std::list<qsizetype>> unmatched;
    for (qsizetype i = 0; i < after.size(); ++i) unmatched[after[i]->id].push_back(i);
    std::vector<qsizetype> matches;
    for (const MapObject& object : before) {
        std::list<qsizetype>& namesakes = unmatched[object->id];
        auto match =
            std::ranges::find_if(namesakes, [&](qsizetype i) { return after[i] == object; });
        if (match == namesakes.end() && object->id != 0) match = namesakes.begin();
        matches.push_back(match == namesakes.end() ? -1 : *match);
        if (match != namesakes.end()) namesakes.erase(match);
    }
    return matches;
}

ObjectChanges changesBetween(const MapObjects& before, const MapObjects& after) {
    ObjectChanges changes;
    const std::vector<qsizetype> matches = matchObjects(before, after);
    std::vector<bool> isSame(after.size());
    for (qsizetype i = 0; i < before.size(); ++i) {
        if (matches[i] >= 0 && before[i] == after[matches[i]])
            isSame[matches[i]] = true;
        else
            changes.before << before[i];
    }
    for (qsizetype i = 0; i < after.size(); ++i)
        if (!isSame[i]) changes.after << after[i];
    return changes;
}

MapObjects applyChanges(const ObjectChanges& changes, MapObjects& objects) {
    const std::vector<qsizetype> ours = matchObjects(changes.before, changes.after);
    const std::vector<qsizetype> theirs = matchObjects(changes.before, objects);
    std::vector<bool> isGone(objects.size());
    std::vector<bool> isApplied(changes.after.size());
    for (qsizetype i = 0; i < changes.before.size(); ++i) {
        if (theirs[i] < 0) continue;
        isGone[theirs[i]] = ours[i] < 0;
        if (ours[i] < 0) continue;
        const MapObject& was = changes.before[i];
        const MapObject& now = changes.after[ours[i]];
        for (const Attribute& attribute : now.element().attributes)
            if (attribute.value != was.element().value(attribute.name))
                objects[theirs[i]].set(attribute.name, attribute.value);
        if (now->properties != was->properties) {
            const QDir folder = QFileInfo(objects[theirs[i]].element().place.file).absoluteDir();
            objects[theirs[i]].setProperties(readProperties(now.elementFor(folder)));
        }
        isApplied[ours[i]] = true;
    }
    const auto without = [](const MapObjects& all, const std::vector<bool>& isLeftOut) {
        MapObjects rest;
        for (qsizetype i = 0; i < all.size(); ++i)
            if (!isLeftOut[i]) rest << all[i];
        return rest;
    };
    objects = without(objects, isGone);
    return without(changes.after, isApplied);
}

}  // namespace tilewave
