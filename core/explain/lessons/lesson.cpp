#include "core/explain/lessons/lesson.h"

#include <QFileInfo>

#include "core/document/setting_options.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/samples/sample.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

QStringList phrasesOf(const Approach& approach) {
    return {settingOption("order").values.titles[int(approach.order)],
            Text::tr("Coherence %1").arg(QLocale().toString(approach.coherence)),
            remedyTitles()[int(approach.method.remedy)],
            approach.method.reach == Reach::Full ? Text::tr("Full propagation")
                                                 : Text::tr("Direct neighbours only")};
}

}  // namespace

Lesson::Lesson(Generator from)
    : generator(std::move(from)), runs{{generator.settings.order, generator.settings.coherence}} {
    generator.settings.resize(sizeForLesson(generator.settings.size, *generator.model));
    generator.map = {};
}

Generator Lesson::generatorOf(std::size_t run) const {
    Generator own = generator;
    own.settings.order = runs[run].order;
    own.settings.coherence = runs[run].coherence;
    return own;
}

void Lesson::setSettings(const Settings& settings) {
    if (std::exchange(generator.settings, settings) == settings) return;
    for (Approach& run : runs) run.choices.clear();
}

std::shared_ptr<const Trace> Lesson::record(std::size_t run, Job& job) const {
    return std::make_shared<const Trace>(recordRun(*generator.model, generatorOf(run).settings,
                                                   runs[run].method, runs[run].choices, job));
}

void Lesson::learn(const QImage& picture, const PatternOptions& options, Job& job) {
    generator.setSource(
        sourceOfSample(picture, {Text::tr("The sample") + ".png", {}, options}, job));
    sample = picture;
}

Extent sizeForLesson(Extent size, const Model& model) {
    const int side = model.is3d() ? maxLessonSide3d : maxLessonSide;
    return {std::min(size.width, side), std::min(size.height, side), std::min(size.depth, side)};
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

Lesson lessonOn(const Region& land) {
    Generator board(loadBuiltIn(builtInNames().front()));
    board.settings.resize(land.extent());
    Lesson lesson(board);
    lesson.isOnLand = true;
    forEachPoint(lesson.generator.settings.size, [&](Point cell) {
        if (land.at(cell)) lesson.dabs.push_back(cell);
    });
    return lesson;
}

QStringList remedyTitles() {
    return {Text::tr("Stop"), Text::tr("Restart"), Text::tr("Backtrack"),
            Text::tr("Repair locally"), Text::tr("Go on with Error tiles")};
}

QString captionOfRun(const std::vector<Approach>& runs, std::size_t run, std::uint64_t seed) {
    QStringList parts = phrasesOf(runs[run]);
    if (runs.size() == 1)
        return Text::tr("Seed %1").arg(seed) + " · " +
               parts.mid(0, runs[run].method.reach == Reach::Full ? 2 : -1).join(u" · ");
    for (const QString& part : phrasesOf(runs[1 - run])) parts.removeAll(part);
    return (QStringList(run == 0 ? Text::tr("Run A") : Text::tr("Run B")) + parts).join(u" · ");
}

}  // namespace tilewave
