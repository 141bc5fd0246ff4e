// tilewave export: writes a Tiled map, or a project as it stands, with no solving.
#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/region_options.h"
#include "app/cli/source_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/tiled_options.h"
#include "core/document/layer_edits.h"
#include "core/document/tiled_link.h"
#include "core/engine/edit/shapes.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

/// Rules are learned from a Tiled map only if a project is to hold them.
Project projectToExport(const QCommandLineParser& parser, const QString& path,
                        const QStringList& outputs) {
    if (isProjectName(path)) return storedProject(path);
    Project project = withProgress(Text::tr("Reading %1").arg(path), [&](Job& job) {
        return std::ranges::any_of(outputs, isProjectName)
                   ? openTiled(path, job, parser.value("level"))
                   : projectOf(mapToEdit(parser, path, job));
    });
    if (project.tiled) std::ranges::for_each(project.tiled->file->warnings, complain);
    return project;
}

Exit runExport(const QCommandLineParser& parser) {
    const QString path = onlyArgument(parser, "FILE");
    const Outputs outputs(parser);
    const QList<QRect> crop = blockValues(parser, "crop");
    Project project = projectToExport(parser, path, outputs.paths());
    if (std::ranges::any_of(project.layers, &Layer::lacksMap))
        throw InputError({path}, Text::tr("The project has no map yet."),
                         Text::tr("'tilewave generate' makes one."));
    if (const std::optional<Box> box = boundsOf(regionOf(crop, project, path)))
        project = resizedMap(project, {box->extent.width, box->extent.height, project.size.depth},
                             Point() - box->origin, Job());
    outputs.write({project});
    return Exit::Done;
}

}  // namespace

Command exportCommand() {
    return {
        "export",
        "FILE -o FILE...",
        Text::tr("Write a map or a project as it stands."),
        Text::tr("Any map can be written in any format that can hold it, with all its layers.\n"
                 "\n"
                 "Example:\n"
                 "  tilewave export level.tmx -o level.png -o level.tmj"),
        outputOptions() << levelOption()
                        << QCommandLineOption(
                               "crop", Text::tr("Write only these cells. Objects move with them."),
                               "X,Y,W,H"),
        runExport,
        /*editsArgument=*/true};
}

}  // namespace tilewave::cli
