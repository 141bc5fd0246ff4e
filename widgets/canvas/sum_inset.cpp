#include "widgets/canvas/sum_inset.h"

#include <QPainter>

#include "core/render/cell_geometry.h"
#include "core/render/shaped_cells.h"

namespace tilewave {
namespace {

constexpr int margin = 10;
constexpr QRgb landColour = 0x7fc45c;
constexpr QRgb waterColour = 0x2c5f85;

}  // namespace

SumInset::SumInset(const LandBoard& board) : board_(board) {
    setAccessibleName(tr("The current cell's sum"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&board, &LandBoard::replaced, this, &SumInset::refresh);
    connect(&board, &LandBoard::changed, this, &SumInset::refresh);
    refresh();
}

void SumInset::setCell(Point cell) {
    if (std::exchange(cell_, cell) != cell) refresh();
}

QString SumInset::sum() const {
    if (!cell_) return tr("Point at a cell");
    if (!board_.isNumbered(*cell_)) return tr("Water has no number");
    QStringList values;
    for (const Term& term : board_.termsOf(*cell_, numbering()))
        if (term.counts) values << QString::number(term.value);
    if (values.isEmpty()) return tr("No neighbours = 0");
    return QStringLiteral("%1 = %2")
        .arg(values.join(u" + "))
        .arg(board_.numberOf(*cell_, numbering()));
}

Numbering SumInset::numbering() const {
    return board_.numbering() == Numbering::None ? Numbering::FourBit : board_.numbering();
}

void SumInset::refresh() {
    const int lines =
        numbering() == Numbering::EightBit || board_.autotiles().isHexagonal() ? 2 : 1;
    setFixedSize(fontMetrics().horizontalAdvance(u"16 + 32 + 64 + 128 = 255"_qs) + 2 * margin,
                 3 * squareSide() + lines * fontMetrics().height() + 3 * margin);
    setAccessibleDescription(sum());
    update();
}

void SumInset::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 26, 36, 225));
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setPen(Qt::white);
    painter.drawText(rect().adjusted(margin / 2, 3 * squareSide() + margin, -margin / 2, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, sum());
    painter.translate(width() / 2.0, margin + 1.5 * squareSide());
    board_.autotiles().isHexagonal() ? paintHexagons(painter) : paintSquares(painter);
}

void SumInset::paintSquares(QPainter& painter) const {
    const bool byCorners = board_.kind() == MaskKind::Corners;
    const Point cell = cell_.value_or(Point{-2, -2});
    const Ring ring = board_.ringOf(cell);
    const qreal side = squareSide() * (byCorners ? 1.5 : 1);
    const auto square = [&](Point at, bool isLand, const QString& text, bool counts) {
        const QPointF centre = QPointF(at.x, at.y) * side / (byCorners ? 2 : 1);
        const QRectF box(centre - QPointF(side - 2, side - 2) / 2, QSizeF(side - 2, side - 2));
        painter.setPen(at == Point{} ? QPen(Qt::white, 2) : Qt::NoPen);
        painter.setBrush(QColor(isLand ? landColour : waterColour));
        painter.drawRoundedRect(box, 3, 3);
        QFont style = font();
        style.setBold(counts);
        style.setStrikeOut(isLand && !counts);
        painter.setFont(style);
        painter.setPen(isLand ? QColor(0x14301a) : QColor(0x9dbdd6));
        painter.drawText(box, Qt::AlignCenter, text);
    };
    for (const Term& term : termsOf(ring, board_.kind(), numbering()))
        square(term.towards, holds(ring, term.towards), QString::number(term.value), term.counts);
    if (byCorners) return;
    const bool isLand = board_.isLand(cell);
    square({}, isLand, isLand ? QString::number(numberOf(ring, board_.kind(), numbering())) : "",
           true);
}

void SumInset::paintHexagons(QPainter& painter) const {
    const Topology grid{GridKind::Hex, board_.autotiles().grid.staggersColumns};
    const Scene scene = sceneOf(*board_.art(), grid);
    const CellGeometry geometry(squareSide() * scene.grid.width() / 48.0, scene.aspect(),
                                scene.layoutOf({}));
    const Point cell = cell_.value_or(Point{-2, -2});
    painter.translate(-geometry.innerOf({}).center());
    const auto hexagon = [&](Point towards, bool isLand, const QString& text) {
        const Point at = grid.cellAt(towards);
        geometry.fillCell(painter, at, QColor(isLand ? landColour : waterColour));
        geometry.frameCell(painter, at, towards == Point() ? Qt::white : QColor(20, 26, 36), 2);
        QFont style = font();
        style.setBold(isLand);
        painter.setFont(style);
        painter.setPen(isLand ? QColor(0x14301a) : QColor(0x9dbdd6));
        painter.drawText(geometry.pixelsOf({at.x, at.y, 1, 1}), Qt::AlignCenter, text);
    };
    for (const Term& term : board_.termsOf(cell, numbering()))
        hexagon(term.towards, term.counts, QString::number(term.value));
    hexagon({}, board_.isLand(cell),
            board_.isLand(cell) ? QString::number(board_.numberOf(cell, numbering())) : "");
}

}  // namespace tilewave
