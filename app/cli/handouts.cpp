// tilewave handouts: a lesson's worksheet, answer key, frames and animation.
#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/source_options.h"
#include "app/cli/teaching_options.h"
#include "app/cli/terminal_job.h"
#include "core/explain/handouts/slides.h"
#include "core/explain/handouts/worksheet.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/explain/lessons/lesson_names.h"
#include "core/text/text.h"
#include "widgets/controls/language.h"

namespace tilewave::cli {
namespace {

const QStringList handoutOptions = {"worksheet", "answers", "frames", "animation"};

/// The position of the option's value among `names`, if it is given. Throws UsageError.
std::optional<int> choiceValue(const QCommandLineParser& parser, const QString& option,
                               const QStringList& names) {
    if (!parser.isSet(option)) return std::nullopt;
    const qsizetype position = names.indexOf(parser.value(option).toLower());
    if (position < 0) rejectValue(parser, option, Text::tr("one of %1").arg(names.join(u", ")));
    return int(position);
}

/// The path for each of handoutOptions, which is empty if it is not wanted.
QStringList handoutPaths(const QCommandLineParser& parser) {
    const QStringList suffixes = {".pdf", ".pdf", "", ".gif"};
    QStringList paths;
    for (const QString& option : handoutOptions) {
        const QString path = parser.value(option);
        if (parser.isSet(option) && !path.endsWith(suffixes[paths.size()], Qt::CaseInsensitive))
            rejectValue(parser, option,
                        Text::tr("a file name that ends in %1").arg(suffixes[paths.size()]));
        if (!path.isEmpty() && paths.contains(path))
            rejectValue(parser, option, Text::tr("a file of its own"));
        paths << path;
    }
    if (paths.join(u"").isEmpty())
        throw UsageError(Text::tr("Give --worksheet, --answers, --frames or --animation."));
    return paths;
}

Lesson lessonFrom(const QCommandLineParser& parser, const QString& location) {
    bool isNumber = false;
    const int number = location.toInt(&isNumber);
    if (isNumber && (number < 1 || number > builtInLessons().size()))
        throw UsageError(Text::tr("The built-in lessons are numbered from 1 to %1.")
                             .arg(builtInLessons().size()));
    Lesson lesson = isNumber ? storedLesson(builtInLessons()[number - 1])
                    : isLessonName(location)
                        ? storedLesson(location)
                        : lessonOn(workLayerFrom(parser, location).generator());
    Settings settings = lesson.generator.settings;
    const Extent size = sizeValue(parser, settings.size.depth).value_or(settings.size);
    if (size != sizeForLesson(size, *lesson.generator.model))
        rejectValue(
            parser, "size",
            Text::tr("at most %1 each way, or %2 in 3D").arg(maxLessonSide).arg(maxLessonSide3d));
    settings.resize(size);
    lesson.setSettings(settings);
    return lesson;
}

Exit runHandouts(const QCommandLineParser& parser) {
    const QString location = onlyArgument(parser, "LESSON");
    const QStringList paths = handoutPaths(parser);
    const std::optional<SeedRange> range = seedValue(parser);
    const std::optional<int> step = choiceValue(parser, "step", strideNames);
    requireSeedMarks(range, paths);
    applyLanguage(1 + choiceValue(parser, "language", {"en", "ko"}).value_or(0));
    const Lesson usual = lessonFrom(parser, location);
    const Stride stride = step ? Stride(1 + *step) : strideForSlides(usual);
    const std::uint64_t own = usual.generator.settings.seed;
    return runBatch({range.value_or(SeedRange{own, own}), Trace::cap}, [&](std::uint64_t seed) {
        Lesson lesson = usual;
        Settings settings = lesson.generator.settings;
        settings.seed = seed;
        lesson.setSettings(settings);
        const QStringList to = QStringList(paths).replaceInStrings(seedMark, QString::number(seed));
        // Frames are the likeliest to be refused, so they go before any other file is changed.
        withProgress(Text::tr("Writing the hand-outs"), [&](Job& job) {
            if (!to[2].isEmpty()) writeSlides(to[2], lesson, stride, job);
            if (!to[3].isEmpty()) writeAnimation(to[3], lesson, stride, job);
            if (!to[0].isEmpty()) writePaper(to[0], lesson, Paper::Worksheet, job);
            if (!to[1].isEmpty()) writePaper(to[1], lesson, Paper::AnswerKey, job);
        });
        return Exit::Done;
    });
}

}  // namespace

Command handoutsCommand() {
    const QList<QCommandLineOption> options = {
        {"worksheet", Text::tr("Write the questions as a PDF."), "file"},
        {"answers", Text::tr("Write the answer key: the same pages with their answers."), "file"},
        {"frames", Text::tr("Write a captioned picture of each step."), "folder"},
        {"animation", Text::tr("Write those pictures as a GIF."), "file"},
        {"step",
         Text::tr("What a frame shows: removal, wave or choice. The default is a wave, or a "
                  "removal if the lesson steps so."),
         "name"},
        {"seed",
         Text::tr("Another seed than the lesson's, or a range. Put {seed} in the file names."),
         "N|A..B"},
        {"size", Text::tr("Another size than the lesson's."), "WxH[xD]"},
        {"language", Text::tr("en, the default, or ko."), "code"},
        forceOption()};
    return {
        "handouts",
        "LESSON [OPTION...]",
        Text::tr("Write a lesson's worksheet, answer key, frames or animation."),
        Text::tr("LESSON is the number of a built-in lesson, a .lesson file, or any source that "
                 "generate takes.\n"
                 "\n"
                 "Examples:\n"
                 "  tilewave handouts 1 --seed 1..30 --worksheet sheet{seed}.pdf --answers "
                 "key{seed}.pdf\n"
                 "  tilewave handouts my.lesson --frames frames --animation run.gif"),
        options + sourceOptions(),
        runHandouts,
        /*editsArgument=*/false,
        /*drawsText=*/true};
}

}  // namespace tilewave::cli
