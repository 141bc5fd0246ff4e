#include "app/cli/source_options.h"

#include <bit>

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/io/project/project_file.h"
#include "core/io/text.h"

namespace tilewave::cli {
namespace {

/// The request with whatever the options change in it.
SourceRequest requestFrom(const QCommandLineParser& parser, SourceRequest request) {
    const QString& location = request.location;
    const SourceKind kind = kindOfSource(location);
    if (parser.isSet("subset") && kind != SourceKind::Tileset)
        throw UsageError(
            Text::tr("--subset is for .xml tilesets, and %1 is not one.").arg(location));
    for (const QString option : {"pattern", "symmetry", "wrap-input"})
        if (parser.isSet(option) && kind != SourceKind::Sample)
            throw UsageError(
                Text::tr("--%1 is for pictures, and %2 is not one.").arg(option, location));

    if (parser.isSet("subset")) request.subset = parser.value("subset");
    PatternOptions& patterns = request.patterns;
    patterns.size = int(wholeNumber(parser, "pattern", 1, maxPatternSize).value_or(patterns.size));
    patterns.wrapInput = patterns.wrapInput || parser.isSet("wrap-input");
    if (parser.isSet("symmetry")) {
        const uint symmetry = parser.value("symmetry").toUInt();
        if (symmetry > 8 || !std::has_single_bit(symmetry))
            rejectValue(parser, "symmetry", Text::tr("1, 2, 4 or 8"));
        patterns.symmetry = int(symmetry);
    }
    return request;
}

Source sourceFor(const SourceRequest& request) {
    Source source = withProgress(Text::tr("Reading %1").arg(request.location),
                                 [&](Job& job) { return loadSource(request, job); });
    for (const QString& warning : source.warnings) complain(warning);
    return source;
}

}  // namespace

QList<QCommandLineOption> sourceOptions() {
    return {
        {"subset", Text::tr("Tilesets: use only this subset of the tiles."), "name"},
        {"pattern",
         Text::tr("Pictures: learn windows of N x N pixels, 3 by default. 1 learns only which "
                  "colours touch."),
         "N"},
        {"symmetry",
         Text::tr("Pictures: 1 learns them as drawn (the default), 2 also mirrored, 4 also turned "
                  "once, 8 every way."),
         "1|2|4|8"},
        {"wrap-input", Text::tr("Pictures: the sample tiles seamlessly.")},
    };
}

QString sourceHelp() {
    return Text::tr(
        "SOURCE is one of:\n"
        "  island, pipes   built in\n"
        "  NAME.tilewave   a project; its settings are the defaults\n"
        "  NAME.lesson     a lesson, for generate\n"
        "  NAME.xml        an mxgmn tileset, with its pictures in the folder NAME\n"
        "  a picture       a sample for the overlapping model\n");
}

Project projectFrom(const QCommandLineParser& parser, const QString& location) {
    if (!isProjectName(location)) return Project(sourceFor(requestFrom(parser, {location})));
    Project project = storedProject(location);
    const SourceRequest request = requestFrom(parser, project.source->request);
    if (request != project.source->request) project.setSource(sourceFor(request));
    if (project.source->isOutdated)
        complain(
            Text::tr(
                "%1: %2 has changed since the project was saved. The project's own rules are used.")
                .arg(location, request.location));
    return project;
}

Project storedProject(const QString& path) {
    return withProgress(Text::tr("Reading %1").arg(path),
                        [&](Job& job) { return loadProject(path, job); });
}

}  // namespace tilewave::cli
