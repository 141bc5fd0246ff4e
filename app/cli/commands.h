// The subcommands, each of which has a file of its own.
#pragma once

#include "app/cli/command.h"

namespace tilewave::cli {

Command generateCommand();
Command autotileCommand();
Command fillCommand();
Command extendCommand();
Command scatterCommand();
Command exportCommand();
Command rulesCommand();
Command checkCommand();
Command handoutsCommand();
Command completionCommand();
Command manualCommand();

inline QList<Command> allCommands() {
    return {generateCommand(), autotileCommand(),   fillCommand(),  extendCommand(),
            scatterCommand(),  exportCommand(),     rulesCommand(), checkCommand(),
            handoutsCommand(), completionCommand(), manualCommand()};
}

}  // namespace tilewave::cli
