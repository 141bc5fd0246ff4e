// The drawings of the editor's icons.
#pragma once

#include <cstdint>

class QPainter;

namespace tilewave {

enum class Glyph : std::uint8_t {
    Open,
    Save,
    Export,
    Undo,
    Redo,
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
    Terrain,
    Land,
    Pan,
    Brush,
    Sketch,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Select,
    Lasso,
    Wand,
    Lock,
    Bin,
    Copy,
    Paste,
    ToStart,
    Back,
    Next,
    Mirror,
    MirrorDown,
    Seam,
    Cube,
    Pin,
    Eye,
    Link,
    Plus,
    Up,
    Down,
    Turn,
    Mend,
    Arrow,
    Marker,
    Box,
    Picture,
    Solid,
    List,
    Star,
    Crack,
    House,
    Road,
    Flag,
    Waves,
};

/// Draws the glyph in a 24 x 24 square, with the painter's pen.
void drawGlyph(QPainter& painter, Glyph glyph);

}  // namespace tilewave
