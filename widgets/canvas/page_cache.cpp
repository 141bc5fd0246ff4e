#include "widgets/canvas/page_cache.h"

#include <QHash>
#include <QPainter>

namespace tilewave {
namespace {

constexpr int pageSide = 256;
constexpr int pageBudget = (128 << 20) / (pageSide * pageSide * 4);  // 128 MB of pages

QRect pixelsOfPage(QPoint position) {
    return {position * pageSide, QSize(pageSide, pageSide)};
}

template <typename Visit>
void forEachPage(const QRect& pixels, const Visit& visit) {
    if (pixels.isEmpty()) return;
    for (int y = pixels.top() / pageSide; y <= pixels.bottom() / pageSide; ++y)
        for (int x = pixels.left() / pageSide; x <= pixels.right() / pageSide; ++x)
            visit(QPoint(x, y));
}

}  // namespace

PageCache::PageCache(const Drawing& drawing, double cellPixels)
    : size_(drawing.size), renderer_(drawing, cellPixels), pages_(pageBudget) {}

void PageCache::paint(QPainter& painter, const QRect& pixels) {
    forEachPage(pixels & renderer_.pixelsOf(allCells()),
                [&](QPoint position) { painter.drawPixmap(position * pageSide, page(position)); });
}

bool PageCache::paintUntil(QPainter& painter, const QRect& pixels, QDeadlineTimer deadline,
                           const PageCache& former) {
    const qreal stretch = renderer_.cellPixels() / former.renderer_.cellPixels();
    const QTransform toOwn = QTransform::fromScale(stretch, stretch);
    bool isWhole = true;
    forEachPage(pixels & renderer_.pixelsOf(allCells()), [&](QPoint position) {
        if (pages_.contains(position) || !deadline.hasExpired())
            return painter.drawPixmap(position * pageSide, page(position));
        isWhole = false;
        const QRectF wanted = toOwn.inverted().mapRect(QRectF(pixelsOfPage(position)));
        forEachPage(wanted.toAlignedRect(), [&](QPoint old) {
            const QRectF part = wanted & pixelsOfPage(old);
            if (const QPixmap* held = former.pages_.object(old))
                painter.drawPixmap(toOwn.mapRect(part), *held, part.translated(-old * pageSide));
        });
    });
    return isWhole;
}

void PageCache::patch(const std::vector<Cell>& cells, int reach) {
    QHash<QPoint, QList<QRect>> stale;
    for (const Cell cell : cells) {
        const Point point = size_.pointOf(cell);
        const QRect pixels = renderer_.pixelsOf(
            QRect(point.x, point.y, 1, 1).adjusted(-reach, -reach, reach, reach) & allCells());
        bool isHeld = false;
        forEachPage(pixels, [&](QPoint position) {
            if (!pages_.contains(position)) return;
            stale[position] << (pixels & pixelsOfPage(position));
            isHeld = true;
        });
        cellsPainted_ += std::uint64_t(isHeld);
    }
    for (const auto& [position, parts] : stale.asKeyValueRange()) {
        // Parts that are many, or fill much of the box round them, are quicker to draw as one.
        constexpr qsizetype mostApart = 16;
        QRect box;
        qint64 area = 0;
        for (const QRect& part : parts) {
            box |= part;
            area += qint64(part.width()) * part.height();
        }
        const bool isDense =
            parts.size() > mostApart || 3 * area > qint64(box.width()) * box.height();
        repaint(position, isDense ? QList{box} : parts);
    }
}

void PageCache::patch(const QRect& cells) {
    const QRect pixels = renderer_.pixelsOf(cells & allCells());
    for (const QPoint position : pages_.keys())
        if (pixels.intersects(pixelsOfPage(position)))
            repaint(position, {pixels & pixelsOfPage(position)});
}

void PageCache::repaint(QPoint position, const QList<QRect>& parts) {
    QPainter painter(pages_.object(position));
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const QRect& part : parts)
        painter.drawImage(
            part.topLeft() - position * pageSide,
            renderer_.render(part).convertToFormat(QImage::Format_ARGB32_Premultiplied));
}

const QPixmap& PageCache::page(QPoint position) {
    if (const QPixmap* held = pages_.object(position)) return *held;
    const QRect pixels = pixelsOfPage(position);
    const QRect cells = renderer_.cellsUnder(pixels) & allCells();
    cellsPainted_ += std::uint64_t(cells.width()) * cells.height();
    // A page that happens to be opaque must stay able to take a transparent cell later.
    // It is copied: converted in place, it would keep a paint engine that writes the old format.
    const QImage picture = renderer_.render(pixels);
    pages_.insert(position, new QPixmap(QPixmap::fromImage(picture, Qt::NoOpaqueDetection)));
    return *pages_.object(position);
}

}  // namespace tilewave
