#include "core/render/cell_pictures.h"

#include "core/render/3d/painter_3d.h"
#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

int lineWidthIn(int pixels) {
    return pixels < 6 ? 0 : std::max(1, pixels / 32);
}

/// The colour, lightened if it would be lost on the cell's ground.
QColor visibleOnGround(const QColor& colour) {
    constexpr int darkest = 80;
    return QColor::fromHsl(colour.hslHue(), colour.hslSaturation(),
                           std::max(colour.lightness(), darkest));
}

}  // namespace

QImage openCell(int pixels) {
    QImage cell = blankCell(pixels, 0xff10151d);
    const int inside = pixels - lineWidthIn(pixels);
    QPainter(&cell).fillRect(0, 0, inside, inside, QColor(0x1c2433));
    return cell;
}

QImage errorCell(int pixels) {
    return drawCell(blankCell(pixels, 0xffd6284b), [&](QPainter& painter) {
        if (pixels < 5) return;
        painter.setPen(roundPen(Qt::white, 0.12));
        painter.drawLines({QLineF(0.28, 0.28, 0.72, 0.72), QLineF(0.72, 0.28, 0.28, 0.72)});
    });
}

QImage barsCell(const QList<QRgb>& colours, Word bits, int pixels) {
    QImage cell = openCell(pixels);
    const int inside = pixels - lineWidthIn(pixels);
    const int count = int(colours.size());
    const int rows = count > 6 ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const int pitch = std::max(1, inside * 9 / 10 / std::max(columns, 3));
    const int width = pitch < 3 ? pitch : pitch - std::max(1, pitch / 4);
    const int rowPitch = rows == 1 ? inside / 2 : inside / 3;
    const int height = rows == 1 ? rowPitch : rowPitch - (pitch - width);
    const QPoint first((inside - (columns - 1) * pitch - width) / 2,
                       (inside - (rows - 1) * rowPitch - height) / 2);
    QPainter painter(&cell);
    for (int i = 0; i < count; ++i)
        if ((bits >> i & 1) != 0)
            painter.fillRect(QRect(first + QPoint(i % columns * pitch, i / columns * rowPitch),
                                   QSize(width, height)),
                             visibleOnGround(colours[i]));
    painter.end();
    return cell;
}

QImage lettered(QImage cell, const QString& text, int widest, QRgb ink) {
    constexpr int smallestLegible = 6;
    const int inside = cell.width() - lineWidthIn(cell.width());
    const int size = std::min(inside / 2, inside * 7 / (5 * widest));
    if (size < smallestLegible) return cell;
    QFont font;
    font.setPixelSize(size);
    QPainter painter(&cell);
    painter.setFont(font);
    painter.setPen(QColor(ink));
    painter.drawText(0, 0, inside, inside, Qt::AlignCenter, text);
    painter.end();
    return cell;
}

QImage pictureOfState(const Model& model, const TileArt& art, StateId state, int pixels) {
    if (model.window == 1) return art.portrait(model.tileOf(state), pixels);
    if (const auto* shapes = dynamic_cast<const Art3d*>(&art)) {
        TileMap cube(model.windowSize());
        forEachPoint(cube.extent(), [&](Point at) { cube.at(at) = model.tileOf(state, at); });
        return pictureOfCells(*shapes, placementsOf(*shapes, cube), {pixels, pixels});
    }
    const int side = std::max(1, pixels / model.window);
    QImage picture = blankCell(side * model.window, 0);
    QPainter painter(&picture);
    forEachPoint({model.window, model.window}, [&](Point at) {
        painter.drawImage(at.x * side, at.y * side, art.draw(model.tileOf(state, at), 0, side));
    });
    painter.end();
    return picture;
}

}  // namespace tilewave
