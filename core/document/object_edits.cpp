#include "core/document/object_edits.h"

#include <algorithm>
#include <climits>

#include "core/files/input_error.h"
#include "core/formats/tiled/object_geometry.h"
#include "core/text/text.h"

namespace tilewave {

QPointF objectOriginOf(const Project& project, LayerId id) {
    return project.tiled->pixelShift() + project.tiled->scene.projection().inverted().map(
                                             project.effectiveStyles()[project.rowOf(id)].offset);
}

QList<qsizetype> objectsIn(const Project& project, LayerId id, const QRectF& area,
                           double markerHeight) {
    const MapObjects objects = project.at(id).objects.value_or(MapObjects());
    std::vector<std::pair<double, qsizetype>> found;
    for (qsizetype i = 0; i < objects.size(); ++i) {
        const QPainterPath outline = outlineOf(objects[i], project.tiled->scene);
        const QSizeF size = outline.boundingRect().size();
        if (objects[i]->isVisible &&
            (size.isNull() ? area.adjusted(0, 0, 0, markerHeight).contains(objects[i]->position)
                           : outline.intersects(area)))
            found.emplace_back(size.width() * size.height(), -i);
    }
    std::ranges::sort(found);
    QList<qsizetype> positions;
    for (const auto& [extent, negated] : found) positions << -negated;
    return positions;
}

Edited editObjects(Project project, LayerId id, const std::function<void(MapObjects&)>& edit) {
    if (const auto refusal = refusalToDraw(project, id)) return *refusal;
    Layer& layer = project.at(id);
    if (!layer.objects)
        return Refusal{Text::tr("The layer \"%1\" is not an object layer.").arg(layer.title())};
    edit(*layer.objects);
    return project;
}

Edited withObjects(Project project, LayerId id, const MapObjects& objects,
                   const TilesetList& tilesets) {
    if (const auto refusal = refusalToDraw(project, id)) return *refusal;
    MapObjects added = objects;
    int next = unusedObjectId(project);
    for (MapObject& object : added) {
        object.set("id", QString::number(next++));
        adoptTileOf(object, tilesets, project.tiled->scene.tilesets);
    }
    return editObjects(std::move(project), id, [&](MapObjects& own) { own << added; });
}

int unusedObjectId(const Project& project) {
    const TiledMap& file = *project.tiled->file;
    qint64 next = std::max<qint64>(nextObjectIdOf(project.layers),
                                   file.markup.root().value(u"nextobjectid").toInt());
    for (const TiledMap::Row& row : file.rows)
        next = std::max(next, nextObjectIdOf(std::span(&row.contents, 1)));
    if (next > INT_MAX / 2)
        throw InputError({project.tiled->path()}, Text::tr("The map has no ids left for objects."),
                         Text::tr("Give its objects lower ids in a text editor."));
    return int(next);
}

void adoptTileOf(MapObject& object, const TilesetList& from, TilesetList& to) {
    if (object.element().find(u"gid") == nullptr || from.find(object->gid).entry == nullptr) return;
    if (const Gid gid = to.adopt(object->gid, from); gid != object->gid)
        object.set("gid", QString::number(gid));
}

}  // namespace tilewave
