// A small picture to draw on, a pixel at a time.
#pragma once

#include <QImage>
#include <QWidget>

#include "core/engine/grid/lattice.h"

namespace tilewave {

class SamplePad : public QWidget {
    Q_OBJECT

public:
    SamplePad();

    const QImage& picture() const { return picture_; }
    void setPicture(const QImage& picture);
    void setInk(QRgb ink) { ink_ = ink; }

    QRect rectOf(QPoint pixel) const;
    QSize sizeHint() const override { return {180, 180}; }

signals:
    /// Emitted at the end of a stroke.
    void drawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Point pixelAt(QPoint position) const;

    QImage picture_;
    QRgb ink_ = 0;
    std::optional<Point> last_;
};

}  // namespace tilewave
