#include "app/cli/outputs.h"

#include <climits>

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/project/project_export.h"
#include "core/project/project_file.h"
#include "core/text/text.h"

namespace tilewave::cli {

QList<QCommandLineOption> outputOptions() {
    return {{{"o", "output"},
             Text::tr("Write a .png, .json, .csv, .tmx or .tmj map; for 3D, a .glb, .gltf or .vox; "
                      "a .tilewave project; or .twrules for a game. May be repeated."),
             "file"},
            {"scale", Text::tr("Pictures use the tiles' own pixels, times N."), "N"}};
}

Outputs::Outputs(const QCommandLineParser& parser, bool mayBeNone)
    : paths_(parser.values("output")),
      scale_(int(wholeNumber(parser, "scale", 1, INT_MAX).value_or(1))) {
    if (paths_.isEmpty() && !mayBeNone)
        throw UsageError(Text::tr("Say where to write the map, with -o FILE."));
    for (const QString& path : paths_)
        if (!mapFormatOf(path) && !isProjectName(path) && !isCompiledRulesName(path))
            throw UsageError(Text::tr("\"%1\" should end in .png, .json, .csv, .tmx, .tmj, .glb, "
                                      ".gltf, .vox, .tilewave or .twrules.")
                                 .arg(path));
}

Outputs Outputs::withReplaced(const QString& mark, const QString& text) const {
    Outputs replaced = *this;
    replaced.paths_.replaceInStrings(mark, text);
    return replaced;
}

void Outputs::requireWritable(const Project& project) const {
    requireExportable(paths_, project, scale_);
    if (project.mode != Mode::Level) return;
    const bool isXml = project.level->file->markup.syntax() == Syntax::Xml;
    for (const QString& path : paths_)
        if (isTiledName(path) && isXml != (mapFormatOf(path) == MapFormat::Tmx))
            complain(
                Text::tr("%1: A map is written in the format that it was read in, so this is %2.")
                    .arg(path, isXml ? "TMX" : "JSON"));
}

void Outputs::write(const Project& project, const std::optional<std::vector<Point>>& errors) const {
    withProgress(Text::tr("Writing %1").arg(paths_.join(u", ")),
                 [&](Job& job) { exportProject(paths_, project, scale_, job, errors); });
}

}  // namespace tilewave::cli
