#include "app/cli/world_options.h"

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/document/window_moving.h"
#include "core/document/world_window.h"
#include "core/text/text.h"

namespace tilewave::cli {

namespace {

Point placeInWorld(const QCommandLineParser& parser) {
    Point place;
    const QStringList parts = parser.value("at").split(u',');
    for (qsizetype axis = 0; axis < 2; ++axis) {
        bool isNumber = false;
        place[axis] = parts.value(axis).toInt(&isNumber);
        if (!isNumber || parts.size() != 2 || place[axis] < -farthestPlace ||
            place[axis] > farthestPlace)
            rejectValue(parser, "at",
                        Text::tr("a column and a row within a billion of 0, such as --at=-70,50"));
    }
    return place;
}

}  // namespace

QList<QCommandLineOption> worldOptions() {
    return {
        {"endless",
         Text::tr(
             "Make a window on the seed's endless world. Windows agree wherever they overlap.")},
        {"at", Text::tr("With --endless: the window's first cell. The default is 0,0."), "X,Y"}};
}

void applyWorldOptions(const QCommandLineParser& parser, WorkLayer& work) {
    Project& project = work.project;
    const bool wasEndless = project.world().has_value();
    if (!wasEndless && !parser.isSet("endless")) {
        if (parser.isSet("at")) throw UsageError(Text::tr("--at is for --endless."));
        return;
    }
    if (parser.isSet("order") &&
        !QStringList{"auto", "blocks"}.contains(parser.value("order"), Qt::CaseInsensitive))
        throw UsageError(Text::tr("An endless world is always made in blocks. Leave --order out."));
    if (parser.isSet("border") && !work.generator().model->is3d())
        throw UsageError(Text::tr("An endless world has no border. Leave --border out."));
    project = withEndless(std::move(project), work.id, true);
    const Box window{parser.isSet("at") ? placeInWorld(parser) : *project.world(),
                     sizeValue(parser, project.size.depth).value_or(project.size)};
    if (window.origin == project.world() && window.extent == project.size) return;
    project.requireResizable(window.extent);
    project = !wasEndless ? blankWindow(project, window)
                          : withProgress(Text::tr("Moving the window"), [&](const Job& job) {
                                return movedWindow(project, window, job);
                            });
}

}  // namespace tilewave::cli
