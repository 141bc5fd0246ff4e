#include "app/cli/outputs.h"

#include <climits>

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/io/input_error.h"
#include "core/io/project/project_file.h"
#include "core/io/text.h"

namespace tilewave::cli {

QList<QCommandLineOption> outputOptions() {
    return {{{"o", "output"},
             Text::tr("Write a .png or .json file, or a .tilewave project. May be repeated."),
             "file"},
            {"scale", Text::tr("Pictures use the tiles' own pixels, times N."), "N"}};
}

Outputs::Outputs(const QCommandLineParser& parser, bool mayBeNone)
    : paths_(parser.values("output")),
      scale_(int(wholeNumber(parser, "scale", 1, INT_MAX).value_or(1))) {
    if (paths_.isEmpty() && !mayBeNone)
        throw UsageError(Text::tr("Say where to write the map, with -o FILE."));
    for (const QString& path : paths_)
        if (!mapFormatOf(path) && !isProjectName(path))
            throw UsageError(Text::tr("\"%1\" should end in .png, .json or .tilewave.").arg(path));
}

Outputs Outputs::withReplaced(const QString& mark, const QString& text) const {
    Outputs replaced = *this;
    replaced.paths_.replaceInStrings(mark, text);
    return replaced;
}

void Outputs::requireWritable(const Project& project) const {
    const bool isLand = project.mode == Mode::Land;
    const QString& missingArt = isLand ? project.landTiles->missingArt : project.source->missingArt;
    for (const QString& path : paths_) {
        // A sheet names its tiles, so even JSON needs it.
        if (!missingArt.isEmpty() && (isLand || mapFormatOf(path) == MapFormat::Png))
            throw InputError({path}, Text::tr("The project's art is missing."), missingArt);
        if (isProjectName(path))
            const OutputFile trial(path);
        else
            requireExportable({path}, isLand ? project.land.extent() : project.settings.size,
                              isLand ? *project.landTiles->art : *project.source->art, scale_);
    }
}

void Outputs::write(const Project& project, const std::optional<std::vector<Point>>& errors) const {
    withProgress(Text::tr("Writing %1").arg(paths_.join(u", ")), [&](Job& job) {
        MapExport content = project.mode == Mode::Land
                                ? project.landExport(scale_, paths_.front(), job)
                                : project.mapExport(scale_);
        content.map.errors = errors;
        writeTogether(paths_, [&](OutputFile& file) {
            if (isProjectName(file.path())) return writeProject(file, project, job);
            writeMap(file, content, job);
        });
    });
}

}  // namespace tilewave::cli
