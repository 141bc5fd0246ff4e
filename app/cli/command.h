// What every subcommand has in common: exit codes, argument parsing and output.
#pragma once

#include <stdexcept>

#include <QCommandLineParser>

namespace tilewave::cli {

enum class Exit : std::uint8_t {
    Done = 0,
    BadInput = 1,  // or a failed write
    WrongUsage = 2,
    Impossible = 3,  // for `check`: rules broken
    BudgetSpent = 4,
};

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Thrown for options that contradict each other, so that no map is possible.
class Clash : public std::runtime_error {
public:
    explicit Clash(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct Command {
    QString name;
    QString arguments;  // as the usage line shows them
    QString summary;
    QString details;  // follows the options in --help
    QList<QCommandLineOption> options;

    /// Throws UsageError, InputError and Clash.
    Exit (*run)(const QCommandLineParser&);

    bool editsArgument = false;  // if so, it may replace the file that it is given
    bool drawsText = false;      // if so it needs a QGuiApplication, though no display
};

/// Each thread's share of a batch: how many workers it may use, and where its messages go.
struct Lane {
    unsigned threads = 0;                 // as in Job
    QStringList* heldMessages = nullptr;  // in a batch, which prints them in the order of its seeds
};

Lane& lane();

/// Parses the words after the command's name, and runs it or prints its help.
Exit runCommand(const Command& command, const QStringList& words);

/// The single positional argument. `name` is what the usage line calls it. Throws UsageError.
QString onlyArgument(const QCommandLineParser& parser, const QString& name);

/// The option's flags as they are typed, such as -o and --output.
QStringList flagsOf(const QCommandLineOption& option);

/// A line of results, on standard output.
void print(const QString& line);

/// A line about the run, on standard error, after the program's name.
void complain(const QString& line);

}  // namespace tilewave::cli
