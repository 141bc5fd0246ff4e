#include "core/io/art/thumbnail.h"

#include "core/io/art/map_renderer.h"
#include "core/io/solid/solid_painter.h"
#include "core/map/generation.h"

namespace tilewave {

QImage thumbnailOf(const Project& project, QSize room, qreal ratio, Job& job) {
    const MapResult result = generate(*project.model, project.settings, job);
    job.checkpoint();
    if (!result.finished()) return {};
    if (project.model->isSolid()) {
        QImage picture = pictureOfSolidMap(*project.source->solids, result.map, room * ratio, job);
        picture.setDevicePixelRatio(ratio);
        return picture;
    }
    const QSize cells(result.map.width(), result.map.height());
    const QSize size = cells.scaled(room * ratio, Qt::KeepAspectRatio).expandedTo({1, 1});
    const double twice = 2.0 * size.width() / cells.width();
    MapRenderer renderer(project.art(), twice > 1 ? std::ceil(twice) : twice);
    QImage picture = renderer.render(result.map, renderer.pixelsOf({{}, cells}))
                         .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(ratio);
    return picture;
}

}  // namespace tilewave
