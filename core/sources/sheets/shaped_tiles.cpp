#include "core/sources/sheets/shaped_tiles.h"

#include <numbers>

#include <QPainter>

#include "core/files/pixels.h"
#include "core/files/size_limits.h"
#include "core/formats/tiled/scene.h"

namespace tilewave {
namespace {

CellLayout layoutOfCut(const SheetCut& cut) {
    return Scene::onGrid(cut.grid(), cut.box()).layoutOf({});
}

/// `place` runs from 0 to 1 across the box.
QRgb pixelInBox(const QImage& picture, const QRect& box, QPointF place) {
    const QRgb pixel =
        picture.pixel(box.x() + std::clamp(int(place.x() * box.width()), 0, box.width() - 1),
                      box.y() + std::clamp(int(place.y() * box.height()), 0, box.height() - 1));
    return qAlpha(pixel) == 0 ? 0 : pixel;
}

QPointF towardsMiddle(QPointF place, double share) {
    return place + (QPointF(0.5, 0.5) - place) * share;
}

/// Whether the box has something just inside each corner of its cell, and nothing just outside
/// the slanted sides.
bool holdsCell(const QImage& picture, const QRect& box, const QPolygonF& outline) {
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QPointF outside =
            towardsMiddle((outline[i] + outline[(i + 1) % outline.size()]) / 2, -0.2);
        if (qAlpha(pixelInBox(picture, box, towardsMiddle(outline[i], 0.15))) < 128 ||
            (QRectF(0, 0, 1, 1).contains(outside) &&
             qAlpha(pixelInBox(picture, box, outside)) >= 128))
            return false;
    }
    return true;
}

/// How many of the picture's first boxes hold a cell.
int cellsHeldBy(const QImage& picture, const SheetCut& cut) {
    constexpr int mostTried = 24;
    const QSize pitch = cut.box() + QSize(cut.spacing, cut.spacing);
    const auto fitting = [&](int length, int step) {
        return std::min(mostTried, (length - cut.margin + cut.spacing) / step);
    };
    const QPolygonF outline = layoutOfCut(cut).outlineOf({});
    int count = 0;
    forEachPoint(
        {fitting(picture.width(), pitch.width()), fitting(picture.height(), pitch.height())},
        [&](Point at) {
            count += int(holdsCell(
                picture,
                {QPoint(cut.margin + at.x * pitch.width(), cut.margin + at.y * pitch.height()),
                 cut.box()},
                outline));
        });
    return count;
}

/// The sizes to try: about regular, and the most regular first.
std::vector<QSize> boxesFor(const SheetCut& cut, QSize picture) {
    constexpr int narrowest = 8;
    const std::vector<double> aspects =
        cut.shape == GridKind::Hex ? std::vector{2 / std::numbers::sqrt3, std::numbers::sqrt3 / 2}
                                   : std::vector{0.5};
    std::vector<QSize> boxes;
    const int widest = cut.tileSize > 0 ? cut.tileSize : std::min(picture.width(), maxCellPixels);
    for (int width = cut.tileSize > 0 ? cut.tileSize : narrowest; width <= widest; ++width)
        for (const double aspect : aspects)
            for (const int off : {0, 1, -1, 2, -2})
                if (const int height = qRound(width * aspect) + off;
                    height > 0 && height != width && height <= maxCellPixels)
                    boxes.emplace_back(width, height);
    return boxes;
}

}  // namespace

bool fillsCell(const QImage& tile, const SheetCut& cut) {
    return std::ranges::all_of(layoutOfCut(cut).outlineOf({}), [&](QPointF corner) {
        return qAlpha(pixelInBox(tile, tile.rect(), towardsMiddle(corner, 0.4))) > 0;
    });
}

std::vector<QRgb> borderOf(const QImage& tile, Direction side, const SheetCut& cut) {
    if (cut.shape == GridKind::Square) return borderOf(tile, side);
    constexpr int samples = 32;
    const QLineF edge = layoutOfCut(cut).sideOf({}, side);
    const double inset = std::max(0.05, 3.0 / std::min(tile.width(), tile.height()));
    const QPointF inward = towardsMiddle(edge.center(), inset) - edge.center();
    // The ends are left out, since they run into the next sides. Each sample is the mean of a few,
    // so that a line which is a pixel off still matches.
    const int count = 8 * samples;
    QImage line = transparent(count, 1);
    for (int i = 0; i < count; ++i)
        line.setPixel(
            isForward(side) ? i : count - 1 - i, 0,
            pixelInBox(tile, tile.rect(), edge.pointAt(0.07 + 0.86 * (i + 0.5) / count) + inward));
    line = line.scaled(samples / 2, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
               .convertToFormat(QImage::Format_ARGB32);
    return {pixelsOf(line).begin(), pixelsOf(line).end()};
}

QImage orientedInBox(const QImage& tile, int variant, const SheetCut& cut) {
    if (cut.shape == GridKind::Square || variant == 0) return oriented(tile, variant);
    const CellShape shape = cut.grid().shape();
    // The cell is made regular, and a diamond upright, for as long as it is turned.
    QTransform toRegular = QTransform::fromTranslate(-tile.width() / 2.0, -tile.height() / 2.0) *
                           QTransform::fromScale(1.0 / tile.width(), 1.0 / tile.height());
    if (shape == CellShape::Square)
        toRegular *= QTransform().rotate(-45);
    else
        toRegular *= QTransform::fromScale(
            1, shape == CellShape::FlatHexagon ? std::numbers::sqrt3 / 2 : 2 / std::numbers::sqrt3);
    QImage turned = transparent(tile.width(), tile.height());
    QPainter painter(&turned);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(toRegular *
                         QTransform::fromScale(isMirrored(variant, shape) ? -1 : 1, 1)
                             .rotate(-360.0 * turnsOf(variant, shape) / turnCountOf(shape)) *
                         toRegular.inverted());
    painter.drawImage(0, 0, tile);
    painter.end();
    return turned;
}

bool lookAlike(const QImage& a, const QImage& b) {
    constexpr int side = 12;
    constexpr int slack = 24;
    const auto small = [](const QImage& picture) {
        return picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    };
    const QImage first = small(a);
    return std::equal(first.constBits(), first.constBits() + first.sizeInBytes(),
                      small(b).constBits(),
                      [](int one, int other) { return std::abs(one - other) <= slack; });
}

SheetCut likelyShapedCut(const QImage& picture, SheetCut cut) {
    std::tuple<qint64, int> best(-1, 0);
    SheetCut trial = cut;
    for (const QSize box : boxesFor(cut, picture.size())) {
        std::tie(trial.tileSize, trial.tileHeight) = std::pair(box.width(), box.height());
        // Of sizes that do as well, one that the picture is a whole number of wins.
        const std::tuple<qint64, int> score(
            cellsHeldBy(picture, trial),
            int(picture.width() % box.width() == 0) + int(picture.height() % box.height() == 0));
        if (score <= best) continue;
        best = score;
        cut = trial;
    }
    return cut;
}

std::optional<SheetCut> evidentShapedCut(const QImage& picture, const QString& path) {
    constexpr int fewestCells = 4;
    if (qAlpha(picture.pixel(0, 0)) != 0) return std::nullopt;
    for (const GridKind shape : {GridKind::Hex, GridKind::Isometric}) {
        SheetCut cut = likelyShapedCut(picture, {.path = path, .shape = shape});
        if (cut.tileSize > 0 && picture.width() % cut.tileSize == 0 &&
            picture.height() % cut.tileHeight == 0 &&
            cellsHeldBy(picture, cut) >=
                std::max(fewestCells, std::min(24, picture.width() / cut.tileSize) * 3 / 4))
            return cut;
    }
    return std::nullopt;
}

}  // namespace tilewave
