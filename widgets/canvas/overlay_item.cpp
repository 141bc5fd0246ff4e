#include "widgets/canvas/overlay_item.h"

#include <QPainter>

namespace tilewave {
namespace {

constexpr qint64 glowMilliseconds = 350;

/// More cells than this at once would read as one flash, and take longer than a frame to paint.
constexpr std::size_t mostGlowing = 20000;

constexpr qreal smallestGridCell = 4;  // logical pixels

}  // namespace

OverlayItem::OverlayItem(const Board& board, const MapItem& map) : board_(board), map_(map) {
    clock_.start();
    fading_.callOnTimeout([this] { fade(); });
}

void OverlayItem::reset(const Model& model, const TileArt& art) {
    sprites_.setTiles(model, art);
    glowStarts_.clear();
    setCellCount({board_.tiles.width(), board_.tiles.height()});
}

void OverlayItem::refresh(const std::vector<Cell>& reached) {
    QRect changed = std::exchange(outlined_, {});
    for (const std::optional<Point>& marked : {board_.lastChosen, board_.conflict})
        if (marked) outlined_ |= QRect(marked->x, marked->y, 1, 1);
    for (const Cell cell : reached) changed |= cellRect(cell);
    update((changed | outlined_).adjusted(-1, -1, 1, 1));

    if (shows(Effect::Glow) && glowStarts_.size() + reached.size() <= mostGlowing) {
        const qint64 now = clock_.elapsed();
        for (const Cell cell : reached) glowStarts_.insert(cell, now);
    }
    fade();
}

void OverlayItem::setEffect(Effect effect, bool shown) {
    shown_[static_cast<std::size_t>(effect)] = shown;
    glowStarts_.clear();
    update();
}

QRect OverlayItem::cellRect(Cell cell) const {
    const Point point = board_.tiles.extent().pointOf(cell);
    return {point.x, point.y, 1, 1};
}

/// Restarts the timer, so that while the board changes every frame the timer adds no frames.
void OverlayItem::fade() {
    if (glowStarts_.isEmpty()) return fading_.stop();
    QRect glowing;
    const qint64 now = clock_.elapsed();
    glowStarts_.removeIf([&](const QHash<Cell, qint64>::iterator& glow) {
        glowing |= cellRect(glow.key());
        return now - glow.value() >= glowMilliseconds;
    });
    update(glowing);
    fading_.start(20);
}

void OverlayItem::paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) {
    if (allCells().isEmpty()) return;
    const MapRenderer& renderer = map_.pages().renderer();
    const QRect visible = exposed & renderer.pixelsOf(allCells());
    if (visible.isEmpty()) return;
    const QRect cells = renderer.cellsUnder(visible);
    if (shows(Effect::OptionBars)) paintOptions(painter, cells, ratio);
    paintGlow(painter, cells);
    if (shows(Effect::Grid)) paintGrid(painter, cells, ratio);
    if (shows(Effect::LastCell) && board_.lastChosen)
        paintOutline(painter, *board_.lastChosen, Qt::white, ratio);
    if (board_.conflict) paintOutline(painter, *board_.conflict, QColor(0xff5a4f), ratio);
}

void OverlayItem::paintOptions(QPainter& painter, const QRect& cells, qreal ratio) {
    const MapRenderer& renderer = map_.pages().renderer();
    if (board_.options.values().empty() ||
        renderer.cellPixels() < sprites_.smallestUseful() * ratio)
        return;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (board_.tiles.at({x, y}) == TileId::None)
                painter.drawPixmap(renderer.edgeOf(x), renderer.edgeOf(y),
                                   sprites_.sprite(board_.options.at({x, y}), renderer.edgeOf(1)));
}

void OverlayItem::paintGlow(QPainter& painter, const QRect& cells) const {
    const qint64 now = clock_.elapsed();
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (const auto& [cell, start] : glowStarts_.asKeyValueRange()) {
        const QRect place = cellRect(cell);
        const qint64 left = glowMilliseconds - (now - start);
        if (left > 0 && cells.contains(place))
            painter.fillRect(map_.pages().renderer().pixelsOf(place),
                             QColor(120, 190, 255, int(110 * left / glowMilliseconds)));
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void OverlayItem::paintGrid(QPainter& painter, const QRect& cells, qreal ratio) const {
    const MapRenderer& renderer = map_.pages().renderer();
    if (renderer.cellPixels() < smallestGridCell * ratio) return;
    const QRect pixels = renderer.pixelsOf(cells);
    const QColor ink(96, 96, 96, 150);  // a mid grey shows on black and on white
    const int width = static_cast<int>(ratio);
    for (int x = cells.left(); x <= cells.right(); ++x)
        painter.fillRect(renderer.edgeOf(x), pixels.top(), width, pixels.height(), ink);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        painter.fillRect(pixels.left(), renderer.edgeOf(y), pixels.width(), width, ink);
}

void OverlayItem::paintOutline(QPainter& painter, Point cell, const QColor& colour,
                               qreal ratio) const {
    const QRectF pixels = map_.pages().renderer().pixelsOf({cell.x, cell.y, 1, 1});
    const int width = qRound(std::clamp(pixels.width() / 12, 1.0, 3 * ratio));
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    const qreal inset = width / 2.0;
    painter.drawRect(pixels.adjusted(inset, inset, -inset, -inset));
}

}  // namespace tilewave
