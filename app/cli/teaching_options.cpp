#include "app/cli/teaching_options.h"

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/explain/handouts/run_files.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {

QList<QCommandLineOption> teachingOptions() {
    return {{"keep-going", Text::tr("If there is no map, write one all the same, with Error tiles "
                                    "at its dead ends. The exit code is unchanged.")},
            {"remedy",
             Text::tr("What to do at a dead end: %1. The default is repair.")
                 .arg(remedyNames().join(u", ")),
             "name"},
            {"neighbours-only",
             Text::tr("Let only decided cells narrow their neighbours, to see why that fails.")},
            {"trace", Text::tr("Write the solver's events as JSON lines."), "file"},
            {"frames", Text::tr("Write a picture after each choice."), "folder"}};
}

Lesson storedLesson(const QString& path) {
    Lesson lesson = withProgress(Text::tr("Reading %1").arg(path),
                                 [&](Job& job) { return loadLesson(path, job); });
    for (const QString& warning : lesson.warnings) complain(warning);
    return lesson;
}

Method methodFrom(const QCommandLineParser& parser, Method method) {
    if (parser.isSet("neighbours-only")) method.reach = Reach::Neighbours;
    if (!parser.isSet("remedy")) return method;
    const qsizetype remedy = remedyNames().indexOf(parser.value("remedy").trimmed().toLower());
    if (remedy < 0)
        rejectValue(parser, "remedy", Text::tr("one of %1").arg(remedyNames().join(u", ")));
    return {Remedy(remedy), method.reach};
}

Handouts::Handouts(const QCommandLineParser& parser)
    : log(parser.value("trace")), frames(parser.value("frames")) {}

void Handouts::write(const Generator& generator, Trace trace, int scale) const {
    if (!trace.outcome)
        complain(
            Text::tr(
                "The trace reached its limit of %1 MB, so it ends early. The map is not affected.")
                .arg(Trace::cap >> 20U));
    const auto shared = std::make_shared<const Trace>(std::move(trace));
    // Numbers cannot be drawn without a display, so many candidates are blended.
    const bool areFew = generator.model->window == 1 &&
                        countStates(statesInPlay(shared->problem)) <= WavePainter::mostBars;
    withProgress(Text::tr("Writing the hand-outs"), [&](Job& job) {
        if (!frames.isEmpty())
            writeFrames(frames, generator, shared, areFew ? WaveView::Pictures : WaveView::Blend,
                        scale, job);
        if (!log.isEmpty()) writeEventLog(log, generator, shared, job);
    });
}

}  // namespace tilewave::cli
