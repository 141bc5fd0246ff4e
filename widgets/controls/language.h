// The language of the interface and the lessons. The command line is always in English.
#pragma once

#include <QStringList>

namespace tilewave {

/// The first follows the system; each of the rest is named in its own language.
QStringList languageTitles();

/// A position in languageTitles(). Widgets that exist keep the words that they have.
void applyLanguage(int language);

}  // namespace tilewave
