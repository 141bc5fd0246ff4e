// An object of a Tiled map, such as a spawn point. It is a cheap value that holds its whole
// element, so whatever Tilewave does not understand in it survives an edit.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include <QPolygonF>

#include "core/formats/tiled/gid.h"
#include "core/formats/tiled/properties.h"

namespace tilewave {

enum class ObjectShape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Tile };

/// What an object's element says, and its template where the element is silent.
struct ObjectFacts {
    int id = 0;  // none in a file from before Tiled 0.11
    QString name;
    QString className;
    ObjectShape shape = ObjectShape::Rectangle;
    QPointF position;  // in the file's pixels
    QSizeF size;
    double rotation = 0;  // degrees clockwise, about the position
    bool isVisible = true;
    Gid gid = 0;
    QPolygonF points;  // of a polygon or a polyline, from the position
    QString text;
    Properties properties;  // its own, without the template's
};

class MapObject {
public:
    /// `model` is the object in its template, if it has one.
    explicit MapObject(Element element, std::shared_ptr<const Element> model = {});

    /// These have no id yet. A tile's position is its bottom left corner.
    static MapObject point(QPointF position);
    static MapObject rectangle(const QRectF& box);
    static MapObject tile(Gid gid, QPointF position, QSizeF size);

    const ObjectFacts* operator->() const { return &data_->facts; }
    const Element& element() const { return data_->element; }

    /// The element, with its paths made true for a file in that folder.
    Element elementFor(const QDir& folder) const;

    void set(const QString& key, const QString& value);
    void setNumber(const QString& key, double value);
    void setClassName(const QString& name);
    void setProperties(const Properties& properties);
    void moveBy(QPointF pixels);

    /// Ignores the order of attributes, and those that have their usual values.
    bool operator==(const MapObject& other) const;

private:
    struct Data {
        Element element;
        std::shared_ptr<const Element> model;
        ObjectFacts facts;
    };
    std::shared_ptr<const Data> data_;
};

using MapObjects = QList<MapObject>;

/// For each of `before`, its position in `after`, or -1 if it is gone. An object is known by its
/// id, and one that has none by being the same.
std::vector<qsizetype> matchObjects(const MapObjects& before, const MapObjects& after);

/// The objects that differ between two versions of a layer, as they are in each.
struct ObjectChanges {
    MapObjects before;
    MapObjects after;

    bool isEmpty() const { return before.isEmpty() && after.isEmpty(); }
};
ObjectChanges changesBetween(const MapObjects& before, const MapObjects& after);

/// Makes the changes to another version of the layer, attribute by attribute, and returns the
/// objects that are left to be added to it.
MapObjects applyChanges(const ObjectChanges& changes, MapObjects& objects);

/// One more than the highest id among the objects of the layers.
template <typename Layers>
qint64 nextObjectIdOf(const Layers& layers) {
    qint64 next = 1;
    for (const auto& layer : layers)
        for (const MapObject& object : layer.objects.value_or(MapObjects()))
            next = std::max(next, qint64(object->id) + 1);
    return next;
}

}  // namespace tilewave
