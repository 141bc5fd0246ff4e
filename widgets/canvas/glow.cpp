#include "widgets/canvas/glow.h"

#include <QPainter>

namespace tilewave {
namespace {

/// More cells than this at once would read as one flash, and take longer than a frame to paint.
constexpr std::size_t mostGlowing = 20000;

}  // namespace

Glow::Glow(OverMapItem& item, int milliseconds, const QColor& colour)
    : item_(item), milliseconds_(milliseconds), colour_(colour) {
    clock_.start();
    fading_.callOnTimeout([this] { fade(); });
}

void Glow::light(const std::vector<Cell>& cells) {
    const qint64 now = clock_.elapsed();
    if (starts_.size() + cells.size() <= mostGlowing)
        for (const Cell cell : cells) starts_.insert(cell, now);
    fade();
}

/// Drops the cells that have faded, and repaints. Restarting the timer keeps it from adding frames
/// while the board is changing every frame anyway.
void Glow::fade() {
    if (starts_.isEmpty()) return fading_.stop();
    QRect glowing;
    const qint64 now = clock_.elapsed();
    starts_.removeIf([&](const QHash<Cell, qint64>::iterator& glow) {
        glowing |= item_.rectOf(glow.key());
        return now - glow.value() >= milliseconds_;
    });
    item_.update(item_.geometry().layout().boundsOf(glowing));
    fading_.start(20);
}

void Glow::paint(QPainter& painter, const QRect& cells) const {
    const qint64 now = clock_.elapsed();
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    QColor light = colour_;
    for (const auto& [cell, start] : starts_.asKeyValueRange()) {
        const QRect place = item_.rectOf(cell);
        const qint64 left = milliseconds_ - (now - start);
        if (left <= 0 || !cells.contains(place)) continue;
        light.setAlpha(int(colour_.alpha() * left / milliseconds_));
        item_.geometry().fillCell(painter, {place.x(), place.y()}, light);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

}  // namespace tilewave
