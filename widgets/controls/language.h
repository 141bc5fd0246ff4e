// The language of the interface and the lessons. The command line is in English, but for its
// hand-outs.
#pragma once

#include <QStringList>

namespace tilewave {

/// "System", and then each language under its own name for itself.
QStringList languageTitles();

/// Installs the translators for an index into languageTitles(). Existing widgets keep their text.
void applyLanguage(int language);

}  // namespace tilewave
