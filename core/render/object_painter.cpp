#include "core/render/object_painter.h"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "core/files/pixels.h"
#include "core/formats/tiled/object_geometry.h"
#include "core/render/scene_painter.h"

namespace tilewave {

MapObjects tileObjectsOf(const MapObjects& objects, bool drawsInOrder,
                         const QTransform& projection) {
    MapObjects tiles;
    for (const MapObject& object : objects)
        if (object->gid != 0 && object->isVisible) tiles << object;
    if (!drawsInOrder)
        std::stable_sort(tiles.begin(), tiles.end(), [&](const MapObject& a, const MapObject& b) {
            return projection.map(a->position).y() < projection.map(b->position).y();
        });
    return tiles;
}

void paintTileObjects(QPainter& painter, const QRectF& area, const MapObjects& objects,
                      const Scene& scene, const QColor& tint, const FrameOf& frameOf) {
    const QTransform layer = painter.transform();
    for (const MapObject& object : objects) {
        const auto [entry, id] = scene.tilesets.find(frameOf ? frameOf(object->gid) : object->gid);
        const QRectF box = boxOf(object, scene);
        const QTransform own = transformOf(object, scene) * scene.projection();
        if (entry == nullptr || !own.mapRect(box).intersects(area)) continue;
        painter.setTransform(own * layer);
        painter.drawImage(
            box, tinted(oriented(entry->set->pictureOf(frameOf ? id : entry->set->firstFrameOf(id)),
                                 variantOf(object->gid)),
                        tint));
    }
    painter.setTransform(layer);
}

void paintLayerPicture(QPainter& painter, const QRectF& area, const LayerContents& layer,
                       const QColor& tint) {
    const QImage& picture = layer.picture;
    QRectF covered = picture.rect();
    if (layer.repeatsAcross) covered = {area.left(), 0, area.width(), covered.height()};
    if (layer.repeatsDown) covered = {covered.left(), area.top(), covered.width(), area.height()};
    if (layer.repeatsAcross || layer.repeatsDown)
        return painter.fillRect(covered, QBrush(tinted(picture, tint)));
    const QRect part = area.toAlignedRect() & picture.rect();
    if (!part.isEmpty()) painter.drawImage(part, tinted(picture.copy(part), tint));
}

}  // namespace tilewave
