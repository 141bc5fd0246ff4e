// The editor's icons. They are drawn by code in the palette's text colour, so they are crisp at any
// pixel ratio and suit both themes.
#pragma once

#include <QIcon>

namespace tilewave {

enum class Glyph : std::uint8_t {
    Open,
    Export,
    Generate,
    Dice,
    Play,
    Pause,
    Step,
    Restart,
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Close,
};

QIcon iconOf(Glyph glyph);

}  // namespace tilewave
