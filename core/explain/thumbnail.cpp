#include "core/explain/thumbnail.h"

#include "core/engine/generation/generation.h"
#include "core/render/3d/painter_3d.h"
#include "core/render/map_renderer.h"

namespace tilewave {

QImage thumbnailOf(const Generator& generator, QSize room, qreal ratio, Job& job) {
    const MapResult result = generate(*generator.model, generator.settings, job);
    job.checkpoint();
    if (!result.finished()) return {};
    if (generator.model->is3d()) {
        QImage picture = pictureOf3dMap(*generator.source->shapes, result.map, room * ratio, job);
        picture.setDevicePixelRatio(ratio);
        return picture;
    }
    const QSize cells(result.map.width(), result.map.height());
    const QSize size = cells.scaled(room * ratio, Qt::KeepAspectRatio).expandedTo({1, 1});
    const double twice = 2.0 * size.width() / cells.width();
    const MapRenderer renderer(drawingOf(result.map, generator.art()),
                               twice > 1 ? std::ceil(twice) : twice);
    QImage picture = renderer.render(renderer.pixelsOf({{}, cells}))
                         .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(ratio);
    return picture;
}

}  // namespace tilewave
