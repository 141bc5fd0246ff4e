// A strip just outside one edge of the map. Dragging it outwards extends the map.
#pragma once

#include <QTimer>
#include <QWidget>

#include "core/document/layer_edits.h"

class QLabel;

namespace tilewave {

class EditQueue;
class MapView;

class EdgeHandle : public QWidget {
    Q_OBJECT

public:
    /// The view becomes its parent. The queue must outlive this.
    EdgeHandle(Direction side, MapView& view, EditQueue& edits);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRect pixelsOf(const QRect& cells) const;
    void follow();
    void showDrag();
    void endDrag();
    Margins margins() const;

    Direction side_;
    MapView& view_;
    EditQueue& edits_;
    QLabel* band_;                   // over the cells that would be added
    std::optional<QPoint> pointer_;  // in the view, during a drag
    int cells_ = 0;
    QTimer zooming_{this};
};

}  // namespace tilewave
