#include "app/cli/command.h"

#include <cstdio>
#include <optional>

#include <QTextStream>

#include "core/files/input_error.h"
#include "core/files/input_guard.h"
#include "core/text/failures.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

QString helpOf(const Command& command, const QCommandLineParser& parser) {
    // The parser's first line shows the program's path and not the command.
    return Text::tr("Usage: tilewave %1 %2").arg(command.name, command.arguments) + "\n\n" +
           parser.helpText().section(u'\n', 1) + u'\n' + command.details;
}

Exit runGuarded(const Command& command, const QCommandLineParser& parser) {
    std::optional<InputGuard> guard;
    if (!parser.optionNames().contains("force")) guard.emplace();
    if (command.editsArgument) InputGuard::allow(parser.positionalArguments().value(0));
    return command.run(parser);
}

}  // namespace

Lane& lane() {
    thread_local Lane own;
    return own;
}

Exit runCommand(const Command& command, const QStringList& words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    try {
        if (!parser.parse(QStringList(command.name) + words)) throw UsageError(parser.errorText());
        if (!parser.isSet("help")) return runGuarded(command, parser);
        print(helpOf(command, parser));
        return Exit::Done;
    } catch (const UsageError& error) {
        complain(Text::tr("%1 See 'tilewave %2 --help'.")
                     .arg(QString::fromUtf8(error.what()), command.name));
        return Exit::WrongUsage;
    } catch (const Clash& clash) {
        complain(QString::fromUtf8(clash.what()));
        return Exit::Impossible;
    } catch (const InputError& error) {
        complain(error.message());
    } catch (const std::exception& fault) {
        complain(describeFault(fault));
    }
    return Exit::BadInput;
}

QString onlyArgument(const QCommandLineParser& parser, const QString& name) {
    const QStringList arguments = parser.positionalArguments();
    if (arguments.isEmpty()) throw UsageError(Text::tr("%1 is missing.").arg(name));
    if (arguments.size() > 1)
        throw UsageError(
            Text::tr("There is one %1, so \"%2\" is a word too many.").arg(name, arguments[1]));
    return arguments.front();
}

QStringList flagsOf(const QCommandLineOption& option) {
    QStringList flags;
    for (const QString& name : option.names()) flags << (name.size() == 1 ? "-" : "--") + name;
    return flags;
}

void print(const QString& line) {
    QTextStream(stdout) << line << '\n';
}

void complain(const QString& line) {
    if (lane().heldMessages != nullptr) return lane().heldMessages->append(line);
    QTextStream(stderr) << "tilewave: " << line << '\n';
}

}  // namespace tilewave::cli
