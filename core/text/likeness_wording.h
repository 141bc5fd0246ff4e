// How like its example a map is, in words.
#pragma once

#include <QString>

#include "core/engine/examples/likeness.h"

namespace tilewave {

/// Such as "mix kept 85%, copied 2%".
QString describe(const Likeness& likeness);

/// What is wrong with the map and what to try, or nothing.
QString warningOn(const Likeness& likeness);

/// What to add to an example that is too small to learn from, or nothing.
QString adviceOnSize(const Example& example);

}  // namespace tilewave
