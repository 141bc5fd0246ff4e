#include "app/cli/outputs.h"

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/document/placing.h"
#include "core/export/exporting.h"
#include "core/text/text.h"

namespace tilewave::cli {

QCommandLineOption forceOption() {
    return {"force", Text::tr("Let an output replace a file that this run reads.")};
}

QList<QCommandLineOption> outputOptions() {
    return {{{"o", "output"},
             Text::tr("Write a file in the format that its suffix names: %1. May be repeated.")
                 .arg(suffixList()),
             "file"},
            forceOption(),
            {"scale", Text::tr("Pictures use the tiles' own pixels, times N."), "N"},
            {"objects",
             Text::tr("Pictures of a Tiled map have its tile objects and image layers too.")}};
}

Outputs::Outputs(const QCommandLineParser& parser, bool mayBeNone)
    : paths_(parser.values("output")),
      scale_(int(wholeNumber(parser, "scale", 1, INT_MAX).value_or(1))),
      drawsObjects_(parser.isSet("objects")) {
    if (paths_.isEmpty() && !mayBeNone)
        throw UsageError(Text::tr("Say where to write the map, with -o FILE."));
    for (const QString& path : paths_)
        if (!mapFormatOf(path))
            throw UsageError(Text::tr("\"%1\" should end in one of %2.").arg(path, suffixList()));
}

Outputs Outputs::withReplaced(const QString& mark, const QString& text) const {
    Outputs replaced = *this;
    replaced.paths_.replaceInStrings(mark, text);
    return replaced;
}

void Outputs::requireWritable(const Project& project) const {
    requireExportable(paths_, {project, scale_});
}

void Outputs::write(Export content) const {
    content.scale = scale_;
    content.drawsObjects = drawsObjects_ || content.project.hasPlacers();
    withProgress(Text::tr("Writing %1").arg(paths_.join(u", ")), [&](Job& job) {
        content.project = withPlacersRun(content.project, job);
        exportProject(paths_, content, job);
    });
}

}  // namespace tilewave::cli
