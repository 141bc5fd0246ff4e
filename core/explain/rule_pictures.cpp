#include "core/explain/rule_pictures.h"

#include <cmath>

#include <QPainter>

#include "core/explain/findings.h"
#include "core/files/pixels.h"
#include "core/render/3d/painter_3d.h"
#include "core/render/cell_pictures.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

QPoint stepTo(Direction side) {
    return {stepTowards(side).x, stepTowards(side).y};
}

QImage stateOf(const Source& source, StateId state, int pixels) {
    return pictureOfState(source.model, *source.art, state, std::max(pixels, source.model.window))
        .scaled(pixels, pixels);
}

}  // namespace

QImage tileGuideOf(const Generator& generator, Job& job) {
    const std::vector<SideLabels> labels = labelsOf(generator);
    const int count = int(labels.size());
    const int tile = count > 2000 ? 24 : 64;
    constexpr int line = 16;
    const std::size_t rows = generator.model->is3d() ? 6 : 0;  // of labels under a 3D tile
    const QSize card(tile + (rows > 0 ? 11 : 4) * line, tile + int(4 + rows) * line);
    const int columns = std::min(count, std::max(6, int(std::sqrt(count))));
    QImage guide =
        transparent(columns * card.width(), (count + columns - 1) / columns * card.height());
    guide.fill(Qt::white);
    QPainter painter(&guide);
    QFont font;
    font.setPixelSize(12);
    painter.setFont(font);
    for (int i = 0; i < count; ++i) {
        job.report(i, count);
        painter.resetTransform();
        painter.translate(QPoint(i % columns * card.width() + card.width() / 2,
                                 i / columns * card.height() + line * 5 / 4 + tile / 2));
        const QRect box(-tile / 2, -tile / 2, tile, tile);
        painter.fillRect(box.adjusted(-1, -1, 1, 1), QColor(0xd4d8de));
        painter.drawImage(box, stateOf(*generator.source, stateAt(i), tile));
        painter.setPen(QColor(0x20262e));
        const QString name =
            QStringLiteral("%1: %2").arg(i).arg(nameOf(*generator.model, stateAt(i)));
        painter.drawText(QRect(-card.width() / 2, tile / 2 + line, card.width(), line),
                         Qt::AlignCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideMiddle, card.width() - 4));
        painter.setPen(QColor(0x2f6fb5));
        for (std::size_t row = 0; row < rows; ++row)
            painter.drawText(
                QRect(-card.width() / 2, tile / 2 + int(2 + row) * line, card.width(), line),
                Qt::AlignCenter,
                painter.fontMetrics().elidedText(titleOf(Direction(row)) + ": " + labels[i][row],
                                                 Qt::ElideMiddle, card.width() - 4));
        if (rows > 0) continue;

        for (const Direction side : std::span(listedSides).first(4)) {
            const QString& label = labels[i][index(side)];
            const QPoint centre = stepTo(side) * (tile / 2 + (axisOf(side) == 0 ? line : line / 2));
            painter.drawText(QRect(centre - QPoint(tile / 2, line / 2), QSize(tile, line)),
                             Qt::AlignCenter, label.isEmpty() ? QStringLiteral("–") : label);
        }
    }
    painter.end();
    return guide;
}

QImage pictureOfPair(const Source& source, StateId state, Direction side, StateId other,
                     int pixels) {
    if (!isForward(side)) return pictureOfPair(source, other, opposite(side), state, pixels);
    if (source.shapes && source.model.window == 1)
        return pictureOfCells(
            *source.shapes,
            {{{}, source.model.tileOf(state)}, {stepTowards(side), source.model.tileOf(other)}},
            {pixels, pixels});
    const QPoint second = stepTo(side) * pixels;
    QImage pair = transparent(second.x() + pixels, second.y() + pixels);
    QPainter painter(&pair);
    painter.drawImage(0, 0, stateOf(source, state, pixels));
    painter.drawImage(second, stateOf(source, other, pixels));
    painter.end();
    return pair;
}

QImage templateFor(const Source& source, const MissingTile& missing, int pixels) {
    QImage tile = transparent(pixels, pixels);
    for (const Direction side : directionsOf(2)) {
        const StateId neighbour = missing.around[index(side)];
        if (neighbour == StateId::None) continue;
        const std::vector<QRgb> line =
            borderOf(stateOf(source, neighbour, pixels).convertToFormat(QImage::Format_ARGB32),
                     opposite(side));
        for (int depth = 0; depth < std::max(1, pixels / 4); ++depth) {
            const int across = isForward(side) ? pixels - 1 - depth : depth;
            for (int along = depth; along < pixels - depth; ++along)
                tile.setPixel(axisOf(side) == 0 ? QPoint(across, along) : QPoint(along, across),
                              line[along]);
        }
    }
    return tile;
}

QImage pictureOfMissingTile(const Source& source, const MissingTile& missing, int pixels) {
    QImage picture = transparent(3 * pixels, 3 * pixels);
    QPainter painter(&picture);
    painter.translate(pixels, pixels);
    for (const Direction side : directionsOf(2))
        if (const StateId state = missing.around[index(side)]; state != StateId::None)
            painter.drawImage(stepTo(side) * pixels, stateOf(source, state, pixels));
    painter.drawImage(0, 0, lettered(openCell(pixels), "?", 1, 0xffffffff));
    painter.drawImage(0, 0, templateFor(source, missing, pixels));
    painter.setPen(QPen(QColor(0xff4438), std::max(1, pixels / 16)));
    painter.drawRect(0, 0, pixels, pixels);
    painter.end();
    return picture;
}

}  // namespace tilewave
