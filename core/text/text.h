// The tr() of code that is not a QObject.
#pragma once

#include <QCoreApplication>
#include <QLocale>

namespace tilewave {

struct Text {
    // The context has no namespace, to match what lupdate uses when it cannot resolve the scope.
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    /// A count with its digits grouped, as in 16,384.
    static QString count(quint64 number) {
        QLocale locale;
        locale.setNumberOptions(QLocale::DefaultNumberOptions);
        return locale.toString(number);
    }
};

}  // namespace tilewave
