// Chooses between a subcommand, which needs no display, and the editor.
#include <csignal>
#include <variant>

#include <QApplication>
#include <QIcon>
#include <QLoggingCategory>
#include <QRegularExpression>

#include "app/cli/commands.h"
#include "core/text/text.h"
#include "widgets/window/main_window.h"

namespace {

using namespace tilewave;
using cli::Exit;

/// A picture that can be read needs no remark on its colour profile, and one that cannot gets an
/// error of Tilewave's.
constexpr const char* quietPictures = "qt.gui.imageio*=false\nqt.gui.icc*=false\n";

/// The words, less the options that QApplication takes for itself.
QStringList withoutQtOptions(const QStringList& words) {
    static const QRegularExpression valued(
        "^--?(platform|platformtheme|platformpluginpath|plugin|style|stylesheet|session|display|"
        "name|(qwindow)?(geometry|icon|title))$");
    static const QRegularExpression whole(
        "^--?(reverse|widgetcount|(style|stylesheet|qmljsdebugger)=.*)$");
    QStringList rest;
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i].contains(valued) && i + 1 < words.size())
            ++i;
        else if (!words[i].contains(whole))
            rest << words[i];
    }
    return rest;
}

/// Whether there is a screen to open a window on. Without one, QApplication aborts.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    static const QRegularExpression naming("^--?(platform|display)$");
    return QCoreApplication::arguments().indexOf(naming) >= 0 ||
           !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int runEditor(int& argc, char** argv, const QString& location) {
    const QApplication application(argc, argv);
    QApplication::setWindowIcon(QIcon(":/tilewave.png"));
    QApplication::setDesktopFileName("tilewave");
    MainWindow window;
    window.show();
    if (!location.isEmpty()) window.open(location);
    return QApplication::exec();
}

QString overview() {
    QStringList lines(Text::tr("Tilewave makes tile maps with Wave Function Collapse.\n\nUsage:"));
    const auto add = [&](const QString& usage, const QString& summary) {
        lines << "  tilewave " + usage << "      " + summary;
    };
    add("[SOURCE]", Text::tr("Open the editor, on the island or on a source."));
    for (const cli::Command& command : cli::allCommands())
        add(command.name + u' ' + command.arguments, command.summary);
    add("--version", Text::tr("Show the version."));
    lines << Text::tr("\n'tilewave COMMAND --help' lists a command's options.");
    return lines.join(u'\n');
}

std::unique_ptr<QCoreApplication> applicationFor(int& argc, char** argv) {
    const auto needsFonts = [&](const cli::Command& command) {
        return command.drawsText && argc > 1 && command.name == argv[1];
    };
    if (std::ranges::none_of(cli::allCommands(), needsFonts))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt would remark on XDG_RUNTIME_DIR.
    QLoggingCategory::setFilterRules(quietPictures + QString("default.warning=false"));
    return std::make_unique<QGuiApplication>(argc, argv);
}

/// Runs a subcommand and returns its exit code, or else returns what the editor is to open.
std::variant<Exit, QString> dispatch(int& argc, char** argv) {
    const auto application = applicationFor(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    QString first = words.value(0);
    for (const cli::Command& command : cli::allCommands())
        if (first == command.name) return cli::runCommand(command, words.mid(1));

    if (first == u"--help" || first == u"-h" || first == u"help") {
        cli::print(overview());
        return Exit::Done;
    }
    if (first == u"--version") {
        cli::print("tilewave " + QCoreApplication::applicationVersion());
        return Exit::Done;
    }
    const QStringList own = withoutQtOptions(words);
    first = own.value(0);
    if (own.size() > 1 || first.startsWith(u'-')) {
        cli::complain(Text::tr("\"%1\" is not a command. See 'tilewave --help'.").arg(first));
        return Exit::WrongUsage;
    }
    if (!hasDisplay()) {
        cli::complain(
            Text::tr("There is no display to open the editor on. To make a map without "
                     "one, try 'tilewave generate island -o island.png'."));
        return Exit::WrongUsage;
    }
    return first;
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A write past the file-size limit then fails with a message, instead of killing the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QLoggingCategory::setFilterRules(quietPictures);
    QCoreApplication::setOrganizationName("Tilewave");
    QCoreApplication::setApplicationName("Tilewave");
    QCoreApplication::setApplicationVersion(TILEWAVE_VERSION);

    const std::variant<Exit, QString> next = dispatch(argc, argv);
    if (const auto* location = std::get_if<QString>(&next)) return runEditor(argc, argv, *location);
    return static_cast<int>(*std::get_if<Exit>(&next));
}
