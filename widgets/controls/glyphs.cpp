#include "widgets/controls/glyphs.h"

#include <QPainter>

namespace tilewave {
namespace {

/// Strokes with semicolons between them. Each is a word and its numbers: "line" and "solid" take
/// points, "box" a rectangle, "arc" a rectangle and two angles, and "ring" a centre and a radius.
const char* strokesOf(Glyph glyph) {
    switch (glyph) {
    case Glyph::Open: return "line 18 10 18 7 11 7 9 5 3 5 3 19 18 19 21 11 6.5 11 3 19";
    case Glyph::Save:
        return "line 4 4 17 4 20 7 20 20 4 20 4 4; line 8 4 8 9 15 9 15 4; line 8 20 8 14 16 14 16 "
               "20";
    case Glyph::Export: return "line 4 14 4 20 20 20 20 14; line 12 15 12 4; line 8 8 12 4 16 8";
    case Glyph::Undo:
        return "line 8 5 4 9 8 13; line 4 9 15 9; arc 10 9 10 10 90 -180; line 15 19 9 19";
    case Glyph::Redo:
        return "line 16 5 20 9 16 13; line 20 9 9 9; arc 4 9 10 10 90 180; line 9 19 15 19";
    case Glyph::Generate: return "solid 13.5 3 5.5 13.5 11.5 13.5 10.5 21 18.5 10.5 12.5 10.5";
    case Glyph::Dice:
        return "box 4 4 16 16; ring 8.5 8.5 .6; ring 15.5 8.5 .6; ring 12 12 .6; ring 8.5 15.5 .6; "
               "ring 15.5 15.5 .6";
    case Glyph::Play: return "solid 7 5 19 12 7 19";
    case Glyph::Pause: return "solid 7 5 9.5 5 9.5 19 7 19; solid 14.5 5 17 5 17 19 14.5 19";
    case Glyph::Step: return "solid 6 6 14.5 12 6 18; line 18 5.5 18 18.5";
    case Glyph::ToStart: return "solid 18 6 9.5 12 18 18; line 6 5.5 6 18.5";
    case Glyph::Back: return "line 15 5 8 12 15 19";
    case Glyph::Next: return "line 9 5 16 12 9 19";
    case Glyph::Mirror: return "line 9.5 5 9.5 19 3 19 9.5 5; solid 14.5 5 14.5 19 21 19";
    case Glyph::MirrorDown: return "line 5 9.5 19 9.5 19 3 5 9.5; solid 5 14.5 19 14.5 19 21";
    case Glyph::Seam:
        return "line 8 6 3 6 3 18 8 18; line 16 6 21 6 21 18 16 18; line 9 9 15 15; line 15 9 9 15";
    case Glyph::Restart: return "arc 4.5 4.5 15 15 150 -320; line 4.5 4 4.5 9 9.5 9";
    case Glyph::ZoomIn:
        return "ring 10.5 10.5 6.5; line 15.5 15.5 20 20; line 7.5 10.5 13.5 10.5; line 10.5 7.5 "
               "10.5 13.5";
    case Glyph::ZoomOut: return "ring 10.5 10.5 6.5; line 15.5 15.5 20 20; line 7.5 10.5 13.5 10.5";
    case Glyph::Fit:
        return "line 4 9 4 4 9 4; line 15 4 20 4 20 9; line 20 15 20 20 15 20; line 9 20 4 20 4 15";
    case Glyph::Grid: return "line 9 4 9 20; line 15 4 15 20; line 4 9 20 9; line 4 15 20 15";
    case Glyph::Close: return "line 7 7 17 17; line 17 7 7 17";
    case Glyph::Terrain: return "line 2.5 19 9.5 5.5 14 14 16.5 10 21.5 19 2.5 19";
    case Glyph::Land:
        return "arc 5 7 14 16 0 180; line 3 15 21 15; line 5 19.5 10 19.5; line 14 19.5 19 19.5";
    case Glyph::Cube:
        return "line 12 3 20 7.5 20 16.5 12 21 4 16.5 4 7.5 12 3; line 4 7.5 12 12 20 7.5; line 12 "
               "12 12 21";
    case Glyph::Pan:
        return "line 12 3 12 21; line 3 12 21 12; line 9.5 5.5 12 3 14.5 5.5; line 9.5 18.5 12 21 "
               "14.5 18.5; line 5.5 9.5 3 12 5.5 14.5; line 18.5 9.5 21 12 18.5 14.5";
    case Glyph::Brush:
        return "line 10 12 19 3.5 20.5 5 12.5 14.5 10 12; solid 8 14.5 10 16.5 8.5 19.5 3.5 20 5.5 "
               "16";
    case Glyph::Sketch: return "line 4 12 11 5 5.5 17 17 5.5 9 19.5 20 10 15.5 19 20 16";
    case Glyph::Line: return "line 7 17 17 7; ring 5.5 18.5 1.8; ring 18.5 5.5 1.8";
    case Glyph::Rectangle: return "solid 5 7 19 7 19 17 5 17";
    case Glyph::Fill:
        return "line 8 3 17 12 10 19 3 12 10 5; line 3 12 17 12; solid 20 15.5 21.2 18.5 20 19.7 "
               "18.8 18.5";
    case Glyph::Eraser:
        return "line 20 19.5 8 19.5 3.5 15 14 4.5 20.5 11 12 19.5; line 8.5 10 15 16.5";
    case Glyph::Select:
        return "line 4 7 4 4 7 4; line 17 4 20 4 20 7; line 20 17 20 20 17 20; line 7 20 4 20 4 "
               "17; line 11 4 13 4; line 11 20 13 20; line 4 11 4 13; line 20 11 20 13";
    case Glyph::Lasso:
        return "arc 3 4 18 12 0 360; ring 7.5 15.5 1.8; line 7.5 17.5 8.5 19.5 7 21.5";
    case Glyph::Wand:
        return "line 4 20 14 10; line 17 3 17 5; line 19 7.5 21 7; line 12 4.5 13 6; line 18.5 "
               "11.5 20 13; ring 16 8 .5";
    case Glyph::Lock:
        return "box 5 11 14 9.5; arc 8 3.5 8 8 0 180; line 8 7.5 8 11; line 16 7.5 16 11";
    case Glyph::Pin:
        return "line 8 4 16 4; line 9.5 4 9.5 10 6.5 14 17.5 14 14.5 10 14.5 4; line 12 14 12 21";
    case Glyph::Eye: return "arc 1.5 6.5 21 21 28 124; arc 1.5 -3.5 21 21 208 124; ring 12 12 2.2";
    case Glyph::Link: return "box 3 8.5 11 7; box 10 8.5 11 7";
    case Glyph::House:
        return "line 3 12 12 4 21 12; line 5.5 10 5.5 20 18.5 20 18.5 10; line 10 20 10 14 14 14 "
               "14 20";
    case Glyph::Road:
        return "ring 5 18.5 2; ring 19 5.5 2; line 7 18.5 15 18.5; arc 11.75 12 6.5 6.5 270 180; "
               "line 15 12 9 12; arc 5.75 5.5 6.5 6.5 90 180; line 9 5.5 17 5.5";
    case Glyph::Flag: return "line 6 21 6 3.5; line 6 4.5 19 8.5 6 13";
    case Glyph::Waves:
        return "line 3 9 7.5 6 12 9 16.5 6 21 9; line 3 14 7.5 11 12 14 16.5 11 21 14; line 3 19 "
               "7.5 16 12 19 16.5 16 21 19";
    case Glyph::Plus: return "line 12 5 12 19; line 5 12 19 12";
    case Glyph::Up: return "line 5 15 12 8 19 15";
    case Glyph::Down: return "line 5 9 12 16 19 9";
    case Glyph::Turn: return "arc 4.5 4.5 15 15 30 290; line 19.5 4 19.5 9 14.5 9";
    case Glyph::Mend: return "line 12 3 12 21; line 7 8 17 6; line 7 13 17 11; line 7 18 17 16";
    case Glyph::Arrow: return "line 6 3.5 6 18 10 14.5 13 21 15.5 20 12.5 13.5 18 13.5 6 3.5";
    case Glyph::Marker: return "arc 6 3 12 12 -30 240; line 6.8 12 12 21 17.2 12; ring 12 9 1.5";
    case Glyph::Box: return "line 5 6 19 6 19 18 5 18 5 6; ring 5 6 1.3; ring 19 18 1.3";
    case Glyph::Picture:
        return "box 3.5 4.5 17 15; line 4 17 9.5 11 14 15.5 16 13.5 20 17; ring 15.5 9 1";
    case Glyph::Solid:
        return "line 3 6 21 6 21 18 3 18 3 6; line 3 12 21 12; line 12 6 12 12; line 8 12 8 18; "
               "line 16 12 16 18";
    case Glyph::List:
        return "line 9 7 20 7; line 9 12 20 12; line 9 17 20 17; ring 4.5 7 .5; ring 4.5 12 .5; "
               "ring 4.5 17 .5";
    case Glyph::Star:
        return "line 12 3.5 14.5 9.5 21 10 16 14 17.5 20.5 12 17 6.5 20.5 8 14 3 10 9.5 9.5 12 3.5";
    case Glyph::Crack: return "box 4 4 16 16; line 13 4 10 10 14.5 13.5 11 20";
    case Glyph::Bin:
        return "line 4 7 20 7; line 9.5 7 9.5 4 14.5 4 14.5 7; line 6 7 7 20 17 20 18 7";
    case Glyph::Copy: return "box 9 9 11 11; line 5.5 15 4 15 4 4 15 4 15 5.5";
    case Glyph::Paste: return "line 8.5 5.5 5 5.5 5 20.5 19 20.5 19 5.5 15.5 5.5; box 8.5 3.5 7 4";
    }
    return "";
}

}  // namespace

void drawGlyph(QPainter& painter, Glyph glyph) {
    for (const QByteArray& stroke : QByteArray(strokesOf(glyph)).split(';')) {
        const QByteArrayList words = stroke.trimmed().split(' ');
        const QByteArray& kind = words.front();
        const auto number = [&](int i) { return words.value(i + 1).toDouble(); };
        const QRectF rect(number(0), number(1), number(2), number(3));
        QPolygonF points;
        for (int i = 0; i + 2 < words.size(); i += 2) points << QPointF(number(i), number(i + 1));

        painter.setBrush(kind == "solid" ? painter.pen().brush() : Qt::NoBrush);
        if (kind == "line") painter.drawPolyline(points);
        if (kind == "solid") painter.drawPolygon(points);
        if (kind == "box") painter.drawRoundedRect(rect, 2.5, 2.5);
        if (kind == "arc") painter.drawArc(rect, int(number(4)) * 16, int(number(5)) * 16);
        if (kind == "ring") painter.drawEllipse(rect.topLeft(), number(2), number(2));
    }
}

}  // namespace tilewave
