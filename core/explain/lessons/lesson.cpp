#include "core/explain/lessons/lesson.h"

#include <QFileInfo>

#include "core/sources/samples/sample.h"
#include "core/text/text.h"

namespace tilewave {

Lesson::Lesson(Generator from)
    : generator(std::move(from)), runs{{generator.settings.order, generator.settings.coherence}} {
    Settings& settings = generator.settings;
    const int side = generator.model->is3d() ? maxLessonSide3d : maxLessonSide;
    settings.resize({std::min(settings.size.width, side), std::min(settings.size.height, side),
                     std::min(settings.size.depth, side)});
    generator.map = {};
}

Generator Lesson::generatorOf(std::size_t run) const {
    Generator own = generator;
    own.settings.order = runs[run].order;
    own.settings.coherence = runs[run].coherence;
    return own;
}

void Lesson::learn(const QImage& picture, const PatternOptions& options, Job& job) {
    generator.setSource(
        sourceOfSample(picture, {Text::tr("The sample") + ".png", {}, options}, job));
    sample = picture;
}

Lesson lessonOn(const Generator& generator) {
    Lesson lesson(generator);
    const Source& source = *generator.source;
    if (source.kind != SourceKind::Sample || source.isOutdated ||
        source.model.tiles.size() > maxDrawnColours ||
        !std::ranges::all_of(source.files, qOverload<const QString&>(&QFileInfo::exists)))
        return lesson;
    const QImage picture = samplePicture(source.request.location);
    if (std::max(picture.width(), picture.height()) <= maxDrawnSide) lesson.sample = picture;
    return lesson;
}

}  // namespace tilewave
