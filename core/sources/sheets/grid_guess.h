// Proposes how a picture is cut into tiles.
#pragma once

#include <QImage>

#include "core/render/autotile/autotiles.h"
#include "core/sources/recipe.h"

namespace tilewave {

/// The autotile layout of the whole picture, if its seams leave little doubt about it.
std::optional<SheetRequest> evidentLayout(const QImage& picture);

/// Guesses the picture's tile size, margin, spacing and colour key.
SheetCut likelyCut(const QImage& picture, const QString& path);

}  // namespace tilewave
