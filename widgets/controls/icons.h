// The editor's icons. They are drawn by code in the palette's text colour, so they are crisp at any
// pixel ratio and suit both themes.
#pragma once

#include <QIcon>

#include "widgets/controls/glyphs.h"

namespace tilewave {

QIcon iconOf(Glyph glyph, qreal opacity = 1);

}  // namespace tilewave
