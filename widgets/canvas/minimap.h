// The whole map, small, with a frame round what the canvas shows. A click or a drag goes there. It
// is hidden while all of the map is in view.
#pragma once

#include <QTimer>
#include <QWidget>

namespace tilewave {

class MapCanvas;

class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(MapCanvas& canvas);

    void setWanted(bool isWanted);
    void followView();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    QRectF sceneInView() const;
    void redraw();

    MapCanvas& canvas_;
    bool isWanted_ = true;
    bool isStale_ = true;
    QSizeF cells_;
    QPixmap picture_;
    QTimer due_{this};
};

}  // namespace tilewave
