#include "widgets/tools/object_tools.h"

#include <algorithm>
#include <cmath>

#include "core/document/object_edits.h"
#include "core/engine/rules/orientation.h"
#include "core/formats/tiled/object_geometry.h"
#include "core/text/text.h"
#include "widgets/session/object_selection.h"

namespace tilewave {
namespace {

QPointF pixelOf(Point point) {
    return {double(point.x), double(point.y)};
}

QRectF areaRound(Point point, double slack) {
    return {pixelOf(point) - QPointF(slack, slack), QSizeF(2 * slack, 2 * slack)};
}

}  // namespace

void ObjectTool::hover(Point /*pixel*/) {
    toolState_.setCursor({});
}

bool ObjectTool::nudge(Point by) {
    changeSelectedObjects(toolState_, Text::tr("Move Objects"),
                          [by](MapObject& object, qsizetype) { object.moveBy(pixelOf(by)); });
    return !toolState_.selectedObjects().isEmpty();
}

bool ObjectTool::turn(int variant) {
    const CellShape shape = toolState_.document().project().topology().shape();
    const bool flips = isMirrored(variant, shape);
    const int turns = turnsOf(variant, shape);
    changeSelectedObjects(
        toolState_, flips ? Text::tr("Flip") : Text::tr("Turn"), [=](MapObject& object, qsizetype) {
            if (!flips)
                object.setNumber(
                    "rotation",
                    std::fmod(object->rotation + 360 - 360.0 * turns / turnCountOf(shape), 360));
            else if (object->gid != 0)
                object.set("gid", QString::number(oriented(object->gid,
                                                           reflectionAlong(turns == 0 ? 0 : 1),
                                                           CellShape::Square)));
        });
    return !toolState_.selectedObjects().isEmpty();
}

QPointF ObjectTool::snapped(QPointF pixel, const Drag& drag) const {
    const QSizeF cell = toolState_.document().project().scene().objectPitch();
    if (!drag.modifiers.testFlag(Qt::ControlModifier)) return pixel;
    return {std::round(pixel.x() / cell.width()) * cell.width(),
            std::round(pixel.y() / cell.height()) * cell.height()};
}

QRectF SelectObjectsTool::inLayer(const QRectF& area) const {
    const Document& document = toolState_.document();
    return area.translated(-objectOriginOf(document.project(), document.active().id));
}

/// The objects there of the active layer, or else of the topmost that has any, which becomes
/// active.
QList<qsizetype> SelectObjectsTool::hitsIn(const QRectF& area, double slack) const {
    const double markerHeight = 3 * slack;
    Document& document = toolState_.document();
    const Project project = document.project();
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    for (const bool takesAny : {false, true}) {
        for (std::size_t row = 0; row < styles.size(); ++row) {
            const Layer& layer = project.layers[row];
            if (!layer.objects || (!takesAny && layer.id != document.active().id) ||
                !styles[row].isVisible)
                continue;
            QList<qsizetype> hits =
                objectsIn(project, layer.id, area.translated(-objectOriginOf(project, layer.id)),
                          markerHeight);
            if (hits.isEmpty()) continue;
            document.setActive(layer.id);
            return hits;
        }
    }
    return {};
}

void SelectObjectsTool::press(const Drag& drag) {
    const Document& document = toolState_.document();
    const QRectF area = areaRound(drag.path.front(), drag.slack);
    hasMoved_ = false;
    held_ = selectedObjectsOf(toolState_);
    aim_ = Aim::Resize;
    if (const auto grip = held_.size() == 1 ? gripOf(held_.front(), document.project().tiled->scene)
                                            : std::nullopt;
        grip && inLayer(area).contains(*grip))
        return;
    aim_ = Aim::Select;
    const QList<qsizetype> hits = hitsIn(area, drag.slack);
    if (hits.isEmpty()) return;

    QList<qsizetype> selected = toolState_.selectedObjects();
    if (!drag.modifiers.testFlag(Qt::ShiftModifier))
        selected = selected.contains(hits.front()) ? selected : QList{hits.front()};
    else if (!selected.removeOne(hits.front()))
        selected << hits.front();
    toolState_.selectObjects(selected);
    held_ = selectedObjectsOf(toolState_);
    aim_ = Aim::Move;
}

void SelectObjectsTool::drag(const Drag& drag) {
    if (drag.path.size() == 1) return press(drag);
    const QPointF by = pixelOf(drag.path.back() - drag.path.front());
    hasMoved_ = hasMoved_ || by.manhattanLength() > drag.slack / 2;
    if (aim_ != Aim::Select) return hasMoved_ ? change(drag, by) : void();
    const auto cellOf = [scene = toolState_.document().project().scene()](Point place) {
        const QPointF cells = scene.cellsAt(pixelOf(place));
        return Point{int(cells.x()), int(cells.y())};
    };
    toolState_.setCursor(
        Figure{Figure::Kind::Rectangle, {cellOf(drag.path.front()), cellOf(drag.path.back())}});
}

void SelectObjectsTool::change(const Drag& drag, QPointF by) {
    if (held_.isEmpty() || held_.size() != toolState_.selectedObjects().size()) return;
    const Scene scene = toolState_.document().project().scene();
    const QPointF from =
        aim_ == Aim::Move ? held_.front()->position : *gripOf(held_.front(), scene);
    const QPointF to = snapped(from + by, drag);
    changeSelectedObjects(
        toolState_, aim_ == Aim::Move ? Text::tr("Move Objects") : Text::tr("Resize Object"),
        [&](MapObject& object, qsizetype i) {
            object = held_[i];
            if (by.isNull()) return;
            aim_ == Aim::Move ? object.moveBy(to - from) : moveGrip(object, to, scene);
        },
        drag.gesture);
}

void SelectObjectsTool::release(const Drag& drag) {
    if (aim_ != Aim::Select) return;
    const QRectF area = QRectF(pixelOf(drag.path.front()), pixelOf(drag.path.back())).normalized();
    toolState_.setCursor({});
    const QList<qsizetype> hits = hasMoved_ ? hitsIn(area, drag.slack) : QList<qsizetype>();
    QList<qsizetype> selected = drag.modifiers.testFlag(Qt::ShiftModifier)
                                    ? toolState_.selectedObjects()
                                    : QList<qsizetype>();
    for (const qsizetype hit : hits)
        if (!selected.contains(hit)) selected << hit;
    toolState_.selectObjects(selected);
}

void SelectObjectsTool::abandon(const Drag& drag) {
    if (aim_ != Aim::Select && hasMoved_) change(drag, {});
}

std::optional<MapObject> AddObjectTool::objectFor(const Drag& drag) const {
    const QPointF first = snapped(pixelOf(drag.path.front()), drag);
    const QPointF last = pixelOf(drag.path.back());
    if (shape_ == ObjectShape::Point) return MapObject::point(snapped(last, drag));
    if (shape_ == ObjectShape::Rectangle) {
        const QRectF box = QRectF(first, snapped(last, drag)).normalized();
        return MapObject::rectangle(
            box.isEmpty() ? QRectF(first, toolState_.document().project().scene().objectPitch())
                          : box);
    }
    const std::shared_ptr<const Stamp>& stamp = toolState_.stamp();
    if (!stamp || stamp->gids().empty()) return std::nullopt;
    // An object is mirrored by its gid, but turned by its rotation.
    const Gid gid = stamp->gids().front() & (numberBits | laidAs(0, 2));
    const QRectF box = boxOf(MapObject::tile(gid, {}, {}), stamp->scene);
    return MapObject::tile(
        gid,
        snapped((last - stamp->scene.projection().inverted().map(box.center())).toPoint(), drag),
        box.size());
}

void AddObjectTool::drag(const Drag& drag) {
    Document& document = toolState_.document();
    const std::optional<MapObject> made = objectFor(drag);
    if (drag.ink != Ink::Paint) return;
    if (!made) return document.tell({Text::tr("Choose a tile in the Sheet dock to paint with.")});
    if (drag.path.size() == 1)
        return addObjects(toolState_, {*made},
                          toolState_.stamp() ? toolState_.stamp()->scene.tilesets : TilesetList(),
                          drag.gesture);
    changeSelectedObjects(
        toolState_, Text::tr("Add Objects"),
        [&](MapObject& object, qsizetype) {
            object.moveBy((*made)->position -
                          objectOriginOf(document.project(), document.active().id) -
                          object->position);
            if (shape_ != ObjectShape::Rectangle) return;
            object.setNumber("width", (*made)->size.width());
            object.setNumber("height", (*made)->size.height());
        },
        drag.gesture);
}

}  // namespace tilewave
