// tilewave export: writes a Tiled map, or a project as it stands, with no solving.
#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/source_options.h"
#include "app/cli/terminal_job.h"
#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

Project projectWithLevel(const QString& path) {
    Project project(loadBuiltIn(builtInNames().front()));
    project.setLevel(Level(withProgress(Text::tr("Reading %1").arg(path),
                                        [&](Job& job) { return readTiledMap(path, job); })));
    return project;
}

Exit runExport(const QCommandLineParser& parser) {
    const QString path = onlyArgument(parser, "FILE");
    const Outputs outputs(parser);
    const Project project = isProjectName(path) ? storedProject(path) : projectWithLevel(path);
    if (project.mode == Mode::Terrain && !project.hasMap())
        throw InputError({path}, Text::tr("The project has no map yet."),
                         Text::tr("'tilewave generate' makes one."));
    outputs.requireWritable(project);
    outputs.write(project);
    return Exit::Done;
}

}  // namespace

Command exportCommand() {
    return {
        "export",
        "FILE -o FILE...",
        Text::tr("Write a Tiled map or a project as it stands."),
        Text::tr("A Tiled map can be drawn, written as CSV, or copied with its paths kept true.\n"
                 "\n"
                 "Example:\n"
                 "  tilewave export level.tmx -o level.png -o level.csv"),
        outputOptions(),
        runExport};
}

}  // namespace tilewave::cli
