// A scene item that lies over the map, in units of cells, but paints in whole screen pixels counted
// from the map's corner. Nothing it paints is resampled, so no zoom or pixel ratio can blur it or
// open a seam.
#pragma once

#include <QGraphicsItem>

#include "core/formats/cell_layout.h"

namespace tilewave {

class PixelItem : public QGraphicsItem {
public:
    PixelItem();

    void setCells(QSize cells, const CellLayout& layout);

    QRectF boundingRect() const final;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    /// `ratio` is the screen pixels in one logical pixel.
    virtual void paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) = 0;

    QRect allCells() const { return {QPoint(), cells_}; }

private:
    QSize cells_{0, 0};
    QRectF bounds_;
};

}  // namespace tilewave
