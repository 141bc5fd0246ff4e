// The subcommands, each of which has a file of its own.
#pragma once

#include "app/cli/command.h"

namespace tilewave::cli {

Command generateCommand();
Command autotileCommand();
Command fillCommand();
Command exportCommand();
Command rulesCommand();
Command checkCommand();

inline QList<Command> allCommands() {
    return {generateCommand(), autotileCommand(), fillCommand(),
            exportCommand(),   rulesCommand(),    checkCommand()};
}

}  // namespace tilewave::cli
