#include "widgets/canvas/pixel_item.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace tilewave {

PixelItem::PixelItem() {
    setFlag(ItemUsesExtendedStyleOption);  // or exposedRect is the whole item
}

void PixelItem::setCells(QSize cells, const CellLayout& layout) {
    prepareGeometryChange();
    cells_ = cells;
    bounds_ = layout.boundsOf(allCells());
    update();
}

QRectF PixelItem::boundingRect() const {
    return bounds_.adjusted(-1, -1, 1, 1);
}

void PixelItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                      QWidget* /*widget*/) {
    const QTransform toScreen = painter->deviceTransform();
    const QPoint corner = toScreen.map(QPointF()).toPoint();
    const QRect exposed = toScreen.mapRect(option->exposedRect)
                              .toAlignedRect()
                              .translated(-corner)
                              .adjusted(-1, -1, 1, 1);

    painter->resetTransform();
    const QTransform beneath =
        painter->deviceTransform();  // the pixel ratio and the widget's place
    painter->setWorldTransform(QTransform::fromTranslate(corner.x(), corner.y()) *
                               beneath.inverted());
    paintPixels(*painter, exposed, beneath.m11());
}

}  // namespace tilewave
