#include "app/editor.h"

#include <QApplication>
#include <QIcon>

#include "widgets/window/main_window.h"

namespace tilewave {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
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

}  // namespace tilewave
