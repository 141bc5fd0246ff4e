#include "core/explain/thumbnail.h"

#include "core/document/drawing.h"
#include "core/document/placing.h"
#include "core/engine/generation/generation.h"
#include "core/render/3d/painter_3d.h"
#include "core/render/map_renderer.h"

namespace tilewave {
namespace {

QImage fitted(const Drawing& drawing, QSize room, qreal ratio) {
    const QSize cells(drawing.size.width, drawing.size.height);
    const QSize size =
        drawing.proportions().scaled(room * ratio, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    const double twice = 2.0 * size.width() / drawing.proportions().width();
    const MapRenderer renderer(drawing, twice > 1 ? std::ceil(twice) : twice);
    QImage picture = renderer.render(renderer.pixelsOf({{}, cells}))
                         .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(ratio);
    return picture;
}

}  // namespace

QImage thumbnailOf(const Generator& generator, QSize room, qreal ratio, Job& job) {
    const MapResult result = generate(*generator.model, generator.settings, job);
    job.checkpoint();
    if (!result.finished()) return {};
    if (generator.model->is3d()) {
        QImage picture = pictureOf3dMap(*generator.source->shapes, result.map,
                                        generator.settings.topology, room * ratio, job);
        picture.setDevicePixelRatio(ratio);
        return picture;
    }
    return fitted(drawingOf(result.map, generator.art(), generator.settings.topology), room, ratio);
}

QImage thumbnailOf(Project project, QSize room, qreal ratio, Job& job) {
    Generator ground = *project.layers.back().generator;
    const MapResult result = generate(*ground.model, ground.settings, job);
    if (!result.finished()) return {};
    ground.setSolvedMap(TileCells(result.map));
    project.setGenerator(project.layers.back().id, std::move(ground));
    return fitted(drawingOf(withPlacersRun(std::move(project), job)), room, ratio);
}

}  // namespace tilewave
