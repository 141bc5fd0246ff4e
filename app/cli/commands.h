// The subcommands, each of which has a file of its own.
#pragma once

#include "app/cli/command.h"

namespace tilewave::cli {

Command generateCommand();
Command autotileCommand();
Command checkCommand();

inline QList<Command> allCommands() {
    return {generateCommand(), autotileCommand(), checkCommand()};
}

}  // namespace tilewave::cli
