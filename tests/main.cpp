#include <QApplication>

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
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    if (!entries().contains(arguments.value(1)))
        qFatal("name one of: %s", qPrintable(entries().keys().join(u' ')));
    const QString name = arguments.takeAt(1);
    return entries()[name](arguments);
}
