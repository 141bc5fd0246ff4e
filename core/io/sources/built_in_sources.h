// The sources that need no file.
#pragma once

#include "core/io/sources/source.h"

namespace tilewave {

QStringList builtInNames();

/// In the same order, for people.
QStringList builtInTitles();

/// `name` is one of builtInNames().
Source loadBuiltIn(const QString& name);

}  // namespace tilewave
