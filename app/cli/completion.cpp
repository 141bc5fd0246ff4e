// tilewave completion: a shell's completion script, made from the commands themselves.
#include "app/cli/commands.h"
#include "core/document/setting_options.h"
#include "core/project/built_in_projects.h"
#include "core/sources/built_in/built_in_sources.h"
#include "core/sources/loading/source_types.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

/// The words that the option takes, if there are only a few.
QStringList choicesOf(const QCommandLineOption& option) {
    const QString name = option.names().back();
    if (name == u"layout") return layoutNames();
    if (name == u"remedy") return remedyNames();
    for (const SettingOption& setting : settingOptions())
        if (name == setting.flag) return setting.values.names;
    return option.valueName().contains(u'|') && !option.valueName().contains(u'.')
               ? option.valueName().split(u'|')
               : QStringList();
}

QString bashScript() {
    QStringList names;
    QString options;
    QMap<QString, QString> values;
    for (const Command& command : allCommands()) {
        QStringList flags("--help");
        for (const QCommandLineOption& option : command.options) {
            flags << flagsOf(option);
            if (!choicesOf(option).isEmpty())
                values[flagsOf(option).back()] = choicesOf(option).join(u' ');
        }
        names << command.name;
        options +=
            QStringLiteral("        %1) words='%2' ;;\n").arg(command.name, flags.join(u' '));
    }
    QString cases;
    for (const auto& [flag, words] : values.asKeyValueRange())
        cases += QStringLiteral("    %1) words='%2' ;;\n").arg(flag, words);
    return QStringLiteral(
               "_tilewave() {\n"
               "    local word=${COMP_WORDS[COMP_CWORD]} words='%1'\n"
               "    if [ \"$COMP_CWORD\" -eq 1 ]; then\n"
               "        words=\"%2 --help --version $words\"\n"
               "    elif [[ $word == -* ]]; then\n"
               "        case ${COMP_WORDS[1]} in\n%3        esac\n"
               "    fi\n"
               "    case ${COMP_WORDS[COMP_CWORD - 1]} in\n%4"
               "    -o | --output) words= ;;\n"
               "    esac\n"
               "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\"\n"
               "        [ \"$COMP_CWORD\" -gt 2 ] || compgen -f -- \"$word\" | grep -iE "
               "'\\.(%5)$')\n"
               "}\n"
               "complete -o filenames -o plusdirs -o default -F _tilewave tilewave")
        .arg((builtInNames() + builtInProjectNames()).join(u' '), names.join(u' '), options, cases,
             "tilewave|lesson|" + sourcePatterns().join(u'|').remove("*."));
}

QString zshScript() {
    const auto quoted = [](QString text) { return u'\'' + text.replace(u'\'', "'\\''") + u'\''; };
    QStringList names;
    QStringList lines = {"#compdef tilewave", "((CURRENT > 2)) && case $words[2] in"};
    const QString sources = "'sources:source:(" +
                            (builtInNames() + builtInProjectNames()).join(u' ') +
                            ")' 'files:file:_files'";
    for (const Command& command : allCommands()) {
        QStringList specs;
        for (const QCommandLineOption& option : command.options) {
            const QString choices =
                choicesOf(option).isEmpty() ? "_files" : u'(' + choicesOf(option).join(u' ') + u')';
            const QString hint = option.description().replace(u'[', u'(').replace(u']', u')');
            for (const QString& flag : flagsOf(option))
                specs << quoted(u'*' + flag + u'[' + hint + u']' +
                                (option.valueName().isEmpty() ? "" : ":value:" + choices));
        }
        names << command.name;
        specs << quoted("*:source:{_alternative " + sources + u'}');
        lines << command.name + ") _arguments \\\n    " + specs.join(u" \\\n    ") +
                     "\n    return ;;";
    }
    lines << "esac" << "_alternative 'commands:command:(" + names.join(u' ') + ")' " + sources;
    return lines.join(u'\n');
}

Exit runCompletion(const QCommandLineParser& parser) {
    const QString shell = onlyArgument(parser, "SHELL");
    if (shell != u"bash" && shell != u"zsh")
        throw UsageError(Text::tr("\"%1\" should be bash or zsh.").arg(shell));
    print(shell == u"bash" ? bashScript() : zshScript());
    return Exit::Done;
}

}  // namespace

Command completionCommand() {
    return {"completion", "bash|zsh", Text::tr("Print a completion script for the shell."),
            {},           {},         runCompletion};
}

}  // namespace tilewave::cli
