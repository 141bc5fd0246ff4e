#include "widgets/canvas/autotile_chart.h"

#include <QPainter>

#include "core/render/autotile/sheet.h"

namespace tilewave {
namespace {

constexpr int chartColumns = 8;
constexpr QRgb chartWater = 0x3a88c8;
constexpr QRgb chartLight = 0xf0a818;

Autotiles wholeCoastTiles() {
    constexpr int tileSize = 64;
    const Layout* layout = layoutNamed("blob-7x7");
    return cutSheet(coastSheet(*layout, tileSize), {{}, layout, tileSize});
}

}  // namespace

AutotileChart::AutotileChart(const LandBoard& board) : board_(board) {
    setAccessibleName(tr("The chart of tiles"));
    connect(&board, &LandBoard::replaced, this, &QWidget::updateGeometry);
    connect(&board, &LandBoard::replaced, this, qOverload<>(&QWidget::update));
    connect(&board, &LandBoard::changed, this, qOverload<>(&QWidget::update));
}

void AutotileChart::setCell(Point cell) {
    if (std::exchange(cell_, cell) != cell) update();
}

MaskKind AutotileChart::kind() const {
    if (board_.kind() != MaskKind::Blob) return board_.kind();
    return board_.numbering() == Numbering::EightBit ? MaskKind::Blob : MaskKind::Sides;
}

std::optional<unsigned> AutotileChart::litNumber() const {
    if (!cell_ || !board_.isNumbered(*cell_)) return std::nullopt;
    return maskOf(kind(), board_.ringOf(*cell_));
}

QSize AutotileChart::pitch() const {
    const int line = fontMetrics().height();
    return {2 * line, line * 5 / 2};
}

int AutotileChart::rowCount() const {
    return (int(numbers().size()) + chartColumns - 1) / chartColumns;
}

QSize AutotileChart::sizeHint() const {
    return {chartColumns * pitch().width(),
            rowCount() * pitch().height() + 8 * fontMetrics().height()};
}

void AutotileChart::paintEvent(QPaintEvent* /*event*/) {
    if (!coast_.art) coast_ = wholeCoastTiles();
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QFont small = font();
    small.setPointSizeF(fontInfo().pointSizeF() * 0.8);
    painter.setFont(small);
    const Autotiles& tiles = board_.autotiles().sheet ? board_.autotiles() : coast_;
    const int side = pitch().width() * 5 / 6 - 2;
    int place = 0;
    for (const unsigned number : numbers()) {
        const QRect card(
            QPoint(place % chartColumns * pitch().width(), place / chartColumns * pitch().height()),
            pitch());
        ++place;
        if (number == litNumber()) painter.fillRect(card, QColor(chartLight));
        paintTile(painter, {card.center().x() - side / 2 + 1, card.y() + 2, side, side}, tiles,
                  ringOf(kind(), number));
        painter.setPen(number == litNumber() ? Qt::black : palette().color(QPalette::Text));
        painter.drawText(card, Qt::AlignHCenter | Qt::AlignBottom, QString::number(number));
    }
    const int top = rowCount() * pitch().height() + 6;
    painter.setFont(font());
    paintShore(painter, {0, top}, MaskKind::Sides);
    paintShore(painter, {chartColumns * pitch().width() / 2, top}, MaskKind::Blob);
}

void AutotileChart::paintTile(QPainter& painter, const QRect& box, const Autotiles& tiles,
                              Ring ring) const {
    painter.fillRect(box, QColor(chartWater));
    if (const TileId tile = tiles.tileOf(ring); tile != TileId::None)
        painter.drawImage(box, tiles.art->draw(tile, 0, qRound(box.width() * devicePixelRatioF())));
}

/// Three cells of land round one of water, with a ring on the inner corner.
void AutotileChart::paintShore(QPainter& painter, QPoint corner, MaskKind kind) const {
    const int side = fontMetrics().height() * 5 / 2;
    const int width = chartColumns * pitch().width() / 2;
    const QPoint origin = corner + QPoint(width / 2 - side, 0);
    const auto isLand = [](Point cell) {
        return Extent{2, 2}.contains(cell) && cell != Point{1, 1};
    };
    painter.fillRect(QRect(origin, QSize(side, side) * 2), QColor(chartWater));
    forEachPoint({2, 2}, [&](Point cell) {
        if (isLand(cell))
            paintTile(painter, {origin + QPoint(cell.x, cell.y) * side, QSize(side, side)}, coast_,
                      ringOf(kind, maskOf(kind, ringAt(cell, isLand))));
    });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(chartLight), 2));
    painter.drawEllipse(QPointF(origin) + QPointF(side, side) * 0.92, side * 0.42, side * 0.42);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        QRect(corner.x() + 2, corner.y() + 2 * side + 2, width - 4, side),
        Qt::AlignHCenter | Qt::TextWordWrap,
        kind == MaskKind::Sides ? tr("16 tiles have no inner corner") : tr("47 tiles can draw it"));
}

}  // namespace tilewave
