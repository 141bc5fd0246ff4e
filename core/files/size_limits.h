// How large a map may be. A size is checked before anything is allocated for it.
#pragma once

#include <QString>

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// The widest that a cell may be drawn.
inline constexpr int maxCellPixels = 4096;

/// Throws InputError, naming `place`, unless a map can be this size.
void requireValidSize(Extent size, const QString& place);

/// Like requireValidSize(), but the model must also be able to fill it within maxWorkingMemory.
void requireSolvableSize(const Model& model, Extent size, const QString& place);

/// As above, with the size itself as the place that the error names.
void requireSolvableSize(const Model& model, Extent size);

/// Throws InputError, naming `place`, if the rules or the settings ask what their grid cannot do.
void requireSuitedGrid(const Model& model, const Settings& settings, const QString& place);

}  // namespace tilewave
