#include "core/explain/rule_pictures.h"

#include <cmath>

#include <QPainter>

#include "core/explain/findings.h"
#include "core/files/pixels.h"
#include "core/render/3d/painter_3d.h"
#include "core/render/cell_pictures.h"
#include "core/render/shaped_cells.h"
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

/// States at their places along the grid's own axes. `pixels` is the width of a flat hexagon, and
/// the height of a pointy one.
QImage pictureOfHexagons(const Source& source, const std::vector<std::pair<Point, StateId>>& states,
                         int pixels) {
    const Scene scene = sceneOf(*source.art, source.defaults.topology);
    const CellGeometry geometry(pixels / std::max(1.0, scene.aspect()), scene.aspect(),
                                scene.layoutOf({}));
    const auto boxOf = [&](Point axes) {
        const Point cell = scene.topology.cellAt(axes);
        return geometry.pixelsOf({cell.x, cell.y, 1, 1});
    };
    QRect all;
    for (const auto& [axes, state] : states) all |= boxOf(axes);
    QImage picture = transparent(all.width(), all.height());
    QPainter painter(&picture);
    for (const auto& [axes, state] : states)
        painter.drawImage(boxOf(axes).center() - all.topLeft() - QPoint(pixels - 1, pixels - 1) / 2,
                          stateOf(source, state, pixels));
    painter.end();
    return picture;
}

}  // namespace

QImage tileGuideOf(const Generator& generator, Job& job) {
    const Model& model = *generator.model;
    const std::vector<SideLabels> labels = labelsOf(generator);
    const int count = int(labels.size());
    const int tile = count > 2000 ? 24 : 64;
    constexpr int line = 16;
    const std::size_t rows = model.is3d() || model.rules.isHexagonal()
                                 ? model.rules.directions().size()
                                 : 0;  // of labels listed under a tile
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
                painter.fontMetrics().elidedText(
                    titleOf(model.rules.directions()[row], model.rules.shape()) + ": " +
                        labels[i][index(model.rules.directions()[row])],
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
        return pictureOfCells(*source.shapes,
                              {{{}, source.model.tileOf(state)},
                               {gridOf(source.model.rules.shape()).cellAt(stepTowards(side)),
                                source.model.tileOf(other)}},
                              {pixels, pixels});
    if (source.model.rules.isHexagonal())
        return pictureOfHexagons(source, {{{}, state}, {stepTowards(side), other}}, pixels);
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
    for (const Direction side : squareSides) {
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
    if (source.model.rules.isHexagonal()) {
        std::vector<std::pair<Point, StateId>> round;
        for (const Direction side : hexagonSides)
            if (missing.around[index(side)] != StateId::None)
                round.emplace_back(stepTowards(side), missing.around[index(side)]);
        if (!round.empty()) return pictureOfHexagons(source, round, pixels);
    }
    QImage picture = transparent(3 * pixels, 3 * pixels);
    QPainter painter(&picture);
    painter.translate(pixels, pixels);
    for (const Direction side : squareSides)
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
