#if defined(QT_WIDGETS_LIB)
#include <QApplication>
using Application = QApplication;
#elif defined(QT_GUI_LIB)
#include <QGuiApplication>
using Application = QGuiApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

#include "tests/support/registry.h"

namespace {

QMap<QString, std::function<int(const QStringList&)>>& entries() {
    static QMap<QString, std::function<int(const QStringList&)>> all;
    return all;
}

}  // namespace

bool tilewave::test::registerEntry(const QString& name,
                                   const std::function<int(const QStringList&)>& run) {
    entries().insert(name, run);
    return true;
}

int main(int argc, char** argv) {
    const Application application(argc, argv);
    QStringList arguments = Application::arguments();
    if (!entries().contains(arguments.value(1)))
        qFatal("name one of: %s", qPrintable(entries().keys().join(u' ')));
    const QString name = arguments.takeAt(1);
    return entries()[name](arguments);
}

#if defined(__SANITIZE_THREAD__) && defined(__linux__)
// QProcess starts a child that shares our memory. The thread sanitizer takes that for a fork, and
// from then on thinks that we are the child. So under it, the child gets a copy.
#include <cstdarg>

#include <sched.h>

extern "C" int __interceptor_clone(int (*)(void*), void*, int, void*, int*, void*, int*);

extern "C" int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument,
                               descriptor, nullptr, nullptr);
}
#endif
