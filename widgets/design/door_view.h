// A piece with a margin of one cell, in which its door is clicked.
#pragma once

#include <QWidget>

#include "core/document/stamp.h"

namespace tilewave {

class DoorView : public QWidget {
    Q_OBJECT

public:
    DoorView();

    void showPiece(const Stamp& stamp, std::optional<Point> door);
    /// The cell in front of the door, as Piece::door.
    std::optional<Point> door() const { return door_; }

    /// Where a cell of the piece, or of its margin, is drawn.
    QRect rectOf(Point cell) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Point inStamp(Point cell) const;
    QRect pixelsOf(const QRect& cells) const;
    bool hasTile(Point cell) const;
    std::vector<Point> doorsteps() const;

    Stamp stamp_;
    std::optional<Point> door_;
};

}  // namespace tilewave
