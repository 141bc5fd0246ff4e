#include "core/io/teach/lesson.h"

#include "core/io/input_file.h"
#include "core/io/sources/sample.h"
#include "core/io/text.h"

namespace tilewave {

Lesson::Lesson(Project from)
    : project(std::move(from)), runs{{project.settings.order, project.settings.coherence}} {
    Settings& settings = project.settings;
    const int side = project.model->isSolid() ? maxSolidLessonSide : maxLessonSide;
    settings.resize({std::min(settings.size.width, side), std::min(settings.size.height, side),
                     std::min(settings.size.depth, side)});
    project.map = {};
    project.mode = Mode::Terrain;
}

Project Lesson::projectOf(std::size_t run) const {
    Project own = project;
    own.settings.order = runs[run].order;
    own.settings.coherence = runs[run].coherence;
    return own;
}

void Lesson::learn(const QImage& picture, const PatternOptions& options, Job& job) {
    project.setSource(sourceOfSample(picture, {Text::tr("The sample") + ".png", {}, options}, job));
    sketch = picture;
}

Lesson lessonOn(const Project& project) {
    Lesson lesson(project);
    const Source& source = *project.source;
    if (source.kind != SourceKind::Sample || source.isOutdated ||
        source.model.tiles.size() > maxSketchColours ||
        !std::ranges::all_of(source.files, qOverload<const QString&>(&QFileInfo::exists)))
        return lesson;
    const QImage picture = samplePicture(source.request.location);
    if (std::max(picture.width(), picture.height()) <= maxSketchSide) lesson.sketch = picture;
    return lesson;
}

}  // namespace tilewave
