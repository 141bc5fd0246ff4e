// tilewave manual: the man page, made from the commands themselves.
#include <QCoreApplication>

#include "app/cli/commands.h"
#include "app/cli/source_options.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

QString roffOf(QString text) {
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\n', "\n\\&");
}

QString unfilled(const QString& text) {
    return ".nf\n" + roffOf(text.trimmed()) + "\n.fi";
}

QString entryOn(const QCommandLineOption& option) {
    return ".TP\n\\fB" + roffOf(flagsOf(option).join(u", ")) + "\\fR \\fI" +
           roffOf(option.valueName()) + "\\fR\n" + roffOf(option.description());
}

QStringList sectionOn(const Command& command, const QList<QCommandLineOption>& shared) {
    QStringList lines = {
        ".SS \"" + roffOf("tilewave " + command.name + u' ' + command.arguments) + u'"',
        roffOf(command.summary)};
    const QString details = QString(command.details).remove(sourceHelp()).trimmed();
    for (const QCommandLineOption& option : command.options)
        if (std::ranges::count(shared, option.names(), &QCommandLineOption::names) == 0 ||
            !command.details.contains(sourceHelp()))
            lines << entryOn(option);
    if (!details.isEmpty()) lines << ".PP" << unfilled(details);
    return lines;
}

Exit runManual(const QCommandLineParser& /*parser*/) {
    QStringList lines = {
        ".TH TILEWAVE 1 \"\" \"Tilewave " + QCoreApplication::applicationVersion() +
            "\" \"User Commands\"",
        ".SH NAME",
        "tilewave \\- " + Text::tr("make tile maps with Wave Function Collapse"),
        ".SH SYNOPSIS",
        unfilled("tilewave [SOURCE]\ntilewave COMMAND [OPTION...]"),
        ".SH DESCRIPTION",
        roffOf(Text::tr("With no command, it opens the editor. The commands need no display.")),
        ".SH COMMANDS"};
    for (const Command& command : allCommands()) lines << sectionOn(command, sourceOptions());
    lines << ".SH SOURCES" << unfilled(sourceHelp());
    for (const QCommandLineOption& option : sourceOptions()) lines << entryOn(option);
    lines << ".SH EXIT STATUS"
          << roffOf(Text::tr("0 done, 1 bad input or a failed write, 2 wrong usage, 3 proved "
                             "impossible or rules broken, 4 budget spent."))
          << ".SH SEE ALSO"
          << roffOf(Text::tr("The manual, in the folder share/doc/tilewave of the installation."));
    print(lines.join(u'\n'));
    return Exit::Done;
}

}  // namespace

Command manualCommand() {
    return {"manual", {}, Text::tr("Print the man page."), {}, {}, runManual};
}

}  // namespace tilewave::cli
