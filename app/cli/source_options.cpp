#include "app/cli/source_options.h"

#include <bit>

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/io/text.h"

namespace tilewave::cli {
namespace {

SourceRequest requestFrom(const QCommandLineParser& parser, const QString& location) {
    const SourceKind kind = kindOfSource(location);
    if (parser.isSet("subset") && kind != SourceKind::Tileset)
        throw UsageError(
            Text::tr("--subset is for .xml tilesets, and %1 is not one.").arg(location));
    for (const QString option : {"pattern", "symmetry", "wrap-input"})
        if (parser.isSet(option) && kind != SourceKind::Sample)
            throw UsageError(
                Text::tr("--%1 is for pictures, and %2 is not one.").arg(option, location));

    SourceRequest request{location, parser.value("subset")};
    PatternOptions& patterns = request.patterns;
    patterns.size = int(wholeNumber(parser, "pattern", 1, maxPatternSize).value_or(patterns.size));
    patterns.wrapInput = parser.isSet("wrap-input");
    if (parser.isSet("symmetry")) {
        const uint symmetry = parser.value("symmetry").toUInt();
        if (symmetry > 8 || !std::has_single_bit(symmetry))
            rejectValue(parser, "symmetry", Text::tr("1, 2, 4 or 8"));
        patterns.symmetry = int(symmetry);
    }
    return request;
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
        "  NAME.xml        an mxgmn tileset, with its pictures in the folder NAME\n"
        "  a picture       a sample for the overlapping model\n");
}

Source sourceFrom(const QCommandLineParser& parser, const QString& location) {
    const SourceRequest request = requestFrom(parser, location);
    Source source = withProgress(Text::tr("Reading %1").arg(location),
                                 [&](Job& job) { return loadSource(request, job); });
    for (const QString& warning : source.warnings) complain(warning);
    return source;
}

}  // namespace tilewave::cli
