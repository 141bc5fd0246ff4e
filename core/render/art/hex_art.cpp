#include "core/render/art/hex_art.h"

#include <numbers>

#include <QPainter>
#include <QPainterPath>

#include "core/files/pixels.h"
#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

constexpr unsigned hexSideBits = 6;
constexpr qreal toHexCorner = 2 / std::numbers::sqrt3;

}  // namespace

QPointF HexArt::middleOf(int side) const {
    return QTransform()
        .rotate(60 * side - (shape_ == CellShape::FlatHexagon ? 0 : 30))
        .map(QPointF(0, -1));
}

QPointF HexArt::cornerOf(int side) const {
    return QTransform().rotate(-30).map(middleOf(side)) * toHexCorner;
}

QPolygonF HexArt::outline() const {
    QPolygonF corners;
    for (int side = 0; side < 6; ++side) corners << cornerOf(side);
    return corners;
}

QImage HexArt::draw(TileId tile, Look look, int pixels) const {
    const QSize box = QSizeF(1, aspect()).scaled(pixels, pixels, Qt::KeepAspectRatio).toSize();
    return inSquare(drawShaped(tile, look, box.expandedTo({1, 1})), pixels);
}

QImage HexArt::drawShaped(TileId tile, Look look, QSize box) const {
    const QRectF bounds = outline().boundingRect();
    const QTransform toBox =
        QTransform::fromScale(box.width() / bounds.width(), box.height() / bounds.height())
            .translate(-bounds.x(), -bounds.y());
    QImage whole = transparent(box.width(), box.height());
    QPainter painter(&whole);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setTransform(toBox);
    paint(painter, tile, look);
    painter.end();
    // The line round the cut makes neighbours overlap a little, so nothing shows between them.
    QImage cut = transparent(box.width(), box.height());
    painter.begin(&cut);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(whole, 1.6));
    painter.setBrush(whole);
    painter.drawPolygon(toBox.map(outline()));
    painter.end();
    return cut;
}

void HexArt::paintGround(QPainter& painter, QRgb colour, bool isRaised) const {
    painter.fillRect(QRectF(-2, -2, 4, 4), QColor(colour));
    for (int side = 0; side < 6; ++side) {
        const qreal sun = -QPointF::dotProduct(middleOf(side), {0.5, 0.86});
        const QColor rim =
            isRaised ? QColor(colour).lighter(97 + int(13 * sun)) : QColor(colour).lighter(105);
        painter.setPen(roundPen(rim, isRaised ? 0.15 : 0.06));
        painter.drawLine(cornerOf(side), cornerOf(side + 1));
    }
    painter.setPen(Qt::NoPen);
}

void strokeSides(QPainter& painter, const HexArt& art, unsigned sides, const QColor& colour,
                 qreal width) {
    QPainterPath path;
    for (int side = 0; side < 6; ++side) {
        if ((sides >> side & 1U) == 0) continue;
        path.moveTo(art.cornerOf(side));
        path.lineTo(art.cornerOf(side + 1));
    }
    painter.strokePath(path, roundPen(colour, width));
}

Look HexShoreArt::lookAt(const TileMap& map, Point cell) const {
    const auto isLand = [&](Point at) {
        return index(map.at(at)) < isWater_.size() && !isWater_[index(map.at(at))];
    };
    const unsigned shores =
        isLand(cell) ? 0
                     : sidesWhere({map.extent(), lattice_.wrap, lattice_.topology}, cell, isLand);
    // Shore cells get fewer plain looks, since each shape of shore and look needs its own sprite.
    return plain_->lookAt(map, cell) % (shores == 0 ? 256 : 2) << hexSideBits | shores;
}

void HexShoreArt::paint(QPainter& painter, TileId tile, Look look) const {
    painter.save();
    plain_->paint(painter, tile, look >> hexSideBits);
    painter.restore();
    const auto shores = unsigned(look % (1U << hexSideBits));
    strokeSides(painter, *this, shores, QColor(190, 236, 240, 70), 0.8);
    strokeSides(painter, *this, shores, QColor(255, 255, 255, 120), 0.24);
}

}  // namespace tilewave
