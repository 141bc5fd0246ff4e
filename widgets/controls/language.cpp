#include "widgets/controls/language.h"

#include <QLibraryInfo>
#include <QTranslator>

#include "core/text/text.h"

namespace tilewave {

QStringList languageTitles() {
    return {Text::tr("&System"), QStringLiteral("English"),
            QLocale(QLocale::Korean).nativeLanguageName()};
}

void applyLanguage(int language) {
    const QString owner = QStringLiteral("language");
    qDeleteAll(qApp->findChildren<QTranslator*>(owner));
    const QLocale locale =
        std::array{QLocale::system(), QLocale(QLocale::English), QLocale(QLocale::Korean)}.at(
            language);
    if (locale.uiLanguages().value(0).startsWith(u"en")) return;
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName(owner);
        return translator->load(locale, name, "_", folder) &&
               QCoreApplication::installTranslator(translator);
    };
    // Qt's own strings are translated only if Tilewave's are, so that languages never mix.
    if (install("tilewave", ":/translations"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

}  // namespace tilewave
