#include "widgets/canvas/land_item.h"

#include <QPainter>
#include <QPainterPath>

namespace tilewave {
namespace {

constexpr int flashMilliseconds = 400;
constexpr qreal smallestNumberedCell = 16;  // logical pixels

}  // namespace

LandItem::LandItem(const LandBoard& board, const MapItem& map)
    : OverMapItem(map), board_(board), flash_(*this, flashMilliseconds, {255, 250, 220, 120}) {}

void LandItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    flash_.paint(painter, cells);
    const int pixels = geometry().innerOf({}).width();
    if (board_.numbering() == Numbering::None || pixels < smallestNumberedCell * ratio) return;
    // Under a corner layout, a number is for the tile at the cell's south-east corner.
    const auto placeOf = [&](Point cell) {
        return board_.kind() == MaskKind::Corners
                   ? geometry().outlineOf(cell)[2].toPoint() - QPoint(pixels + 1, pixels + 1) / 2
                   : geometry().innerOf(cell).topLeft();
    };
    for (int y = std::max(0, cells.top() - 1); y <= cells.bottom(); ++y)
        for (int x = std::max(0, cells.left() - 1); x <= cells.right(); ++x)
            if (board_.isNumbered({x, y}))
                painter.drawPixmap(placeOf({x, y}),
                                   spriteOf(board_.numberOf({x, y}, board_.numbering()), pixels));
}

/// The number in white with a dark outline, which is legible on any art.
const QPixmap& LandItem::spriteOf(unsigned number, int pixels) {
    const std::pair key(number, pixels);
    if (const QPixmap* known = sprites_.object(key)) return *known;
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(pixels / 4, std::min(pixels * 9 / 25, 22)));
    QPainterPath digits;
    digits.addText(0, 0, font, QString::number(number));
    digits.translate(QPointF(pixels, pixels) / 2 - digits.boundingRect().center());

    QPixmap picture(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(digits, QPen(QColor(20, 44, 24, 200), font.pixelSize() / 4.5, Qt::SolidLine,
                                    Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(digits, Qt::white);
    painter.end();
    sprites_.insert(key, new QPixmap(picture), qsizetype(pixels) * pixels * 4);
    return *sprites_.object(key);
}

}  // namespace tilewave
