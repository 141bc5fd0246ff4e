// Proposes how a picture is cut into tiles.
#pragma once

#include <QImage>

#include "core/render/autotile/autotiles.h"
#include "core/sources/recipe.h"

namespace tilewave {

/// The layout that the whole picture is drawn in, if its seams leave little doubt.
std::optional<SheetRequest> evidentLayout(const QImage& picture);

/// The tile size, margin, spacing and colour key.
SheetCut likelyCut(const QImage& picture, const QString& path);

}  // namespace tilewave
