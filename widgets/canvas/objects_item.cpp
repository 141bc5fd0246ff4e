#include "widgets/canvas/objects_item.h"

#include <QPainter>

#include "core/document/drawing.h"
#include "core/document/object_edits.h"
#include "core/formats/tiled/object_geometry.h"

namespace tilewave {
namespace {

constexpr QRgb objectShadow = 0xb4141a24;

/// A pin whose tip is at the point.
QPainterPath markerAt(QPointF tip, qreal ratio) {
    QPainterPath marker(tip);
    marker.arcTo(QRectF(tip + QPointF(-6, -19) * ratio, QSizeF(12, 12) * ratio), -30, 240);
    marker.closeSubpath();
    return marker;
}

void paintObjectName(QPainter& painter, const QString& name, const QRectF& bounds, qreal ratio) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(name.simplified(), Qt::ElideRight,
                                            int(std::max(bounds.width(), 110 * ratio)));
    QRectF box(0, 0, metrics.horizontalAdvance(text) + 6 * ratio, metrics.height());
    box.moveCenter({bounds.center().x(), bounds.top() - box.height() / 2 - 2 * ratio});
    painter.fillRect(box, QColor::fromRgba(objectShadow));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

}  // namespace

void ObjectsItem::follow() {
    const Document& document = toolState_.document();
    const Project& project = document.shown();
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    std::vector<Shown> layers;
    for (std::size_t row = styles.size(); row-- > 0;) {
        const Layer& layer = project.layers[row];
        if (!layer.objects || !styles[row].isVisible) continue;
        const QColor own = contentsOf(project, layer).colour;
        const bool isActive = layer.id == document.active().id;
        layers.push_back({*layer.objects, objectOriginOf(project, layer.id),
                          own.isValid() ? own : QColor(0x4de3ff), isActive,
                          isActive ? toolState_.selectedObjects() : QList<qsizetype>()});
    }
    if (project.tiled) scene_ = project.tiled->scene;
    if (std::exchange(layers_, layers) != layers) update();
}

void ObjectsItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    const double zoom = geometry().cellPixels() / std::max(1, scene_.grid.width());
    const QRectF near = QRectF(geometry().pixelsOf(cells))
                            .adjusted(-60 * ratio, -5 * ratio, 60 * ratio, 40 * ratio);
    QFont font;
    font.setPixelSize(qRound(11 * ratio));
    painter.save();
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shown& layer : layers_) {
        const QTransform toScreen = QTransform::fromTranslate(layer.origin.x(), layer.origin.y()) *
                                    scene_.projection(allCells().height()) *
                                    QTransform::fromScale(zoom, zoom);
        for (qsizetype i = 0; i < layer.objects.size(); ++i)
            paintObject(painter, layer, i, toScreen, near, ratio);
    }
    painter.restore();
}

void ObjectsItem::paintObject(QPainter& painter, const Shown& layer, qsizetype number,
                              const QTransform& toScreen, const QRectF& near, qreal ratio) const {
    const MapObject& object = layer.objects[number];
    const bool isSelected = layer.selected.contains(number);
    const bool isTile = scene_.tilesets.find(object->gid).entry != nullptr;
    QPainterPath outline = toScreen.map(outlineOf(object, scene_));
    const bool isPoint = outline.boundingRect().isNull();
    if (isPoint) outline = markerAt(toScreen.map(object->position), ratio);
    if (!object->isVisible || (isTile && !isSelected) ||
        !near.intersects(outline.boundingRect().adjusted(-1, -1, 1, 1)))
        return;

    // Other layers' boxes are faint, since a level may be covered with them.
    const bool isProminent = layer.isActive || isPoint;
    QColor colour = isSelected ? QColor(0xffd54a) : layer.colour;
    painter.setOpacity(isProminent ? 1 : 0.55);
    painter.strokePath(outline, QPen(QColor::fromRgba(objectShadow), 3 * ratio));
    painter.strokePath(outline, QPen(colour, 1.5 * ratio));
    colour.setAlpha(isPoint ? 200 : 36);
    if (object->shape != ObjectShape::Polyline && isProminent) painter.fillPath(outline, colour);
    painter.setPen(Qt::white);
    if (!object->text.isEmpty())
        painter.drawText(outline.boundingRect(), Qt::TextWordWrap, object->text);
    if (!object->name.isEmpty() && isProminent)
        paintObjectName(painter, object->name, outline.boundingRect(), ratio);
    if (const auto grip = gripOf(object, scene_); grip && isSelected && layer.selected.size() == 1)
        painter.fillRect(QRectF(toScreen.map(*grip) - QPointF(4, 4) * ratio, QSizeF(8, 8) * ratio),
                         QColor(0xffd54a));
}

}  // namespace tilewave
