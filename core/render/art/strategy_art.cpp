#include "core/render/art/strategy_art.h"

#include <QPainter>
#include <QPainterPath>

#include "core/render/art/cell_drawing.h"
#include "core/render/art/hex_island_art.h"

namespace tilewave {
namespace {

/// By rung.
constexpr std::array<QRgb, 5> strategyGrounds = {0xff22568f, 0xff3a88c8, 0xff8cc662, 0xffa9b466,
                                                 0xff9a907e};
constexpr QRgb strategyRiver = 0x4a9ad6;

/// From one side to another in a curve, or from each of any other number to the middle.
QPainterPath wayThrough(const QList<QPointF>& mouths, qreal stop = 0) {
    QPainterPath way;
    for (const QPointF mouth : mouths.size() == 2 ? mouths.first(1) : mouths) {
        way.moveTo(mouth * 1.4);
        way.lineTo(mouth * (mouths.size() == 2 ? 0.85 : stop));
    }
    if (mouths.size() != 2) return way;
    way.quadTo({}, mouths[1] * 0.85);
    way.lineTo(mouths[1] * 1.4);
    return way;
}

void paintHut(QPainter& painter, QPointF foot, qreal size, QRgb roof) {
    painter.setBrush(QColor(20, 40, 20, 70));
    painter.drawEllipse(foot + QPointF(size * 0.12, 0), size * 0.68, size * 0.2);
    painter.fillRect(QRectF(foot - QPointF(size / 2, size * 0.6), QSizeF(size, size * 0.6)),
                     QColor(0xf6ecd2));
    painter.fillRect(
        QRectF(foot - QPointF(size * 0.1, size * 0.36), QSizeF(size * 0.2, size * 0.36)),
        QColor(0x6b4527));
    painter.setBrush(QColor(roof));
    painter.drawPolygon(QPolygonF({{-0.64, -0.55}, {-0.36, -1.08}, {0.36, -1.08}, {0.64, -0.55}}) *
                        QTransform(size, 0, 0, size, foot.x(), foot.y()));
}

void paintKeep(QPainter& painter) {
    const auto tower = [&](qreal x, qreal top, qreal width, QRgb stone) {
        painter.fillRect(QRectF(x - width / 2, top, width, 0.45 - top), QColor(stone));
        for (const qreal merlon : {-0.5, -0.11, 0.28})
            painter.fillRect(QRectF(x + merlon * width, top - 0.1, width * 0.22, 0.11),
                             QColor(stone));
    };
    painter.setBrush(QColor(20, 40, 20, 70));
    painter.drawEllipse(QPointF(0.06, 0.45), 0.75, 0.16);
    painter.fillRect(QRectF(-0.015, -0.92, 0.03, 0.4), QColor(0x4a4238));
    painter.setBrush(QColor(0xc9434a));
    painter.drawPolygon(QPolygonF({{0, -0.92}, {0.3, -0.83}, {0, -0.72}}));
    tower(0, -0.48, 0.46, 0xb5b0a4);
    tower(0, 0.02, 0.8, 0xcfcabd);
    for (const qreal x : {-0.48, 0.48}) tower(x, -0.2, 0.32, x < 0 ? 0xe2ded2 : 0xa39e92);
    painter.setBrush(QColor(0x4a3a2a));
    painter.drawRoundedRect(QRectF(-0.11, 0.17, 0.22, 0.28), 0.08, 0.08);
}

void paintKnoll(QPainter& painter, QPointF foot, qreal size) {
    for (const auto& [width, colour] : {std::pair(1.0, 0x8a9850), {0.72, 0xc3ca80}}) {
        QPainterPath knoll(foot - QPointF(size, 0));
        knoll.cubicTo(foot + QPointF(-0.4, -1.05) * size,
                      foot + QPointF(width - 0.65, -1.05) * size,
                      foot + QPointF(2 * width - 1, 0) * size);
        painter.fillPath(knoll, QColor(colour));
    }
}

void paintFir(QPainter& painter, QPointF foot, qreal size) {
    painter.fillRect(QRectF(foot - QPointF(0.04, 0.15), QSizeF(0.08, 0.15)), QColor(0x6b4527));
    for (const qreal tier : {0.0, 1.0}) {
        const QPointF base = foot - QPointF(0, 0.1 + tier * size * 0.36);
        const qreal half = size * (0.38 - tier * 0.09);
        painter.setBrush(QColor(tier == 0 ? 0x25603c : 0x337a4a));
        painter.drawPolygon(QPolygonF(
            {base - QPointF(half, 0), base - QPointF(0, size * 0.62), base + QPointF(half, 0)}));
    }
}

void paintFurrows(QPainter& painter, Jitter& jitter) {
    painter.rotate(60 * int(jitter.between(0, 2.9)) + 15);
    for (const qreal top : {-0.66, 0.04}) {
        const QColor crop(
            std::array<QRgb, 3>{0xe3c65c, 0xd4b14c, 0xb3cf5e}[int(jitter.between(0, 2.9))]);
        painter.setBrush(crop);
        painter.drawRoundedRect(QRectF(-0.62, top, 1.24, 0.62), 0.08, 0.08);
        for (int furrow = 1; furrow < 4; ++furrow)
            painter.fillRect(QRectF(-0.54, top + 0.155 * furrow - 0.02, 1.08, 0.04),
                             crop.darker(116));
    }
}

/// What stands on a tile, over its roads and rivers.
void paintStrategyFeature(QPainter& painter, const std::string& name, Look look) {
    Jitter jitter(look);
    const auto near = [&](qreal x, qreal y) {
        return jitter.within(x - 0.07, y - 0.06, x + 0.07, y + 0.06);
    };
    const QStringList ofIsland = {"ocean", "sea", "", "plain", "wood", "mountain"};
    if (const qsizetype terrain = ofIsland.indexOf(QString::fromStdString(name)); terrain >= 0)
        return paintHexOrnaments(painter, IslandArt(), tileAt(terrain), look);
    if (name == "field") return paintFurrows(painter, jitter);
    if (name == "castle") return paintKeep(painter);
    if (name == "hills")
        for (const QPointF foot : {QPointF(0.2, -0.1), {-0.25, 0.5}})
            paintKnoll(painter, near(foot.x(), foot.y()), 0.56);
    if (name == "pines")
        for (const QPointF foot : {QPointF(0, -0.05), {-0.48, 0.35}, {0.48, 0.35}, {0, 0.78}})
            paintFir(painter, near(foot.x(), foot.y()), 0.75);
    if (name == "town") paintHut(painter, {0.02, -0.38}, 0.42, 0x56749c);
    if (name == "village" || name == "town")
        for (const QPointF foot : {QPointF(-0.44, 0.08), {0.42, 0.14}, {-0.02, 0.66}})
            paintHut(painter, near(foot.x(), foot.y()), 0.44, 0xc9573b);
    if (name == "harbour") paintHut(painter, {0, 0.22}, 0.5, 0x56749c);
    if (name != "mine") return;
    paintKnoll(painter, {0, 0.3}, 0.7);
    painter.fillRect(QRectF(-0.19, -0.04, 0.38, 0.34), QColor(0x8a6238));
    painter.fillRect(QRectF(-0.12, 0.03, 0.24, 0.27), QColor(0x2b2620));
}

}  // namespace

StrategyArt::StrategyArt(CellShape shape, const std::vector<Tile>& variants) : HexArt(shape) {
    const std::vector<RungTile> tiles = strategyTiles();
    for (const Tile& variant : variants) {
        RungTile& tile =
            tiles_.emplace_back(*std::ranges::find(tiles, variant.name, &RungTile::name));
        tile.labels = turned(tile.labels, variant.variant);
    }
}

Look StrategyArt::lookAt(const TileMap& /*map*/, Point cell) const {
    return hashOf(0, cell.x, cell.y) % 8;
}

QRgb StrategyArt::colour(TileId tile) const {
    const RungTile& own = tileOf(tile);
    if (own.name == "wood" || own.name == "pines") return 0xff4f9c4c;
    if (own.rung > 1 && !mouthsOf(own, 'i').isEmpty()) return 0xff000000 | strategyRiver;
    return own.name == "field" || !mouthsOf(own, 'r').isEmpty() ? 0xffd8c277
                                                                : strategyGrounds[own.rung];
}

QList<QPointF> StrategyArt::mouthsOf(const RungTile& tile, char letter) const {
    QList<QPointF> mouths;
    for (int side = 0; side < 6; ++side)
        if (tile.labels[side].find(letter) != std::string::npos) mouths << middleOf(side);
    return mouths;
}

void StrategyArt::paintWays(QPainter& painter, const RungTile& tile) const {
    const QList<QPointF> river = mouthsOf(tile, 'i');
    const QPainterPath road = wayThrough(mouthsOf(tile, 'r'));
    if (tile.rung <= 1) return strokeLayers(painter, road, {{0x6b4527, 0.36}, {0xb98d58, 0.26}});
    const qreal pool = river.size() != 1 ? 0 : tile.name == "lake" ? 0.66 : 0.3;
    for (const auto& [colour, more] :
         {std::pair<QRgb, qreal>(0x6aa552, 0.07), {strategyRiver, 0}}) {
        strokeLayers(painter, wayThrough(river), {{colour, 0.4 + 2 * more}});
        if (pool > 0) disc(painter, {}, pool + more, colour);
    }
    strokeLayers(painter, wayThrough(river), {{0x6db4e4, 0.12}});
    strokeLayers(painter, road, {{0xa98c55, 0.3}, {0xe4d2a0, 0.2}});
    if (river.isEmpty() || road.isEmpty()) return;
    const QPointF along = mouthsOf(tile, 'r').front() * 0.42;
    for (const auto& [colour, width] :
         {std::pair(0x5d4226, 0.42), {tile.name == "bridge" ? 0xcfcabd : 0xb98d58, 0.28}}) {
        painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(along, -along);
    }
    painter.setPen(Qt::NoPen);
}

void StrategyArt::paint(QPainter& painter, TileId tile, Look look) const {
    const RungTile& own = tileOf(tile);
    paintGround(painter, own.name == "wood" ? 0xff62ab52 : strategyGrounds[own.rung], own.rung > 1);
    paintWays(painter, own);
    paintStrategyFeature(painter, own.name, look);
}

}  // namespace tilewave
