// The edit session's sheet under its grid, with zoom and pan. Unused tiles are dimmed, and marks
// are written on the sides that have them.
#pragma once

#include "widgets/canvas/map_view.h"
#include "widgets/tileset_dialog/tileset_edit_session.h"

namespace tilewave {

/// The colour that goes with a mark's letter.
QColor colourOfMark(char mark);

class SheetView : public MapView {
    Q_OBJECT

public:
    struct Pointer {
        Point from;  // the cell that was pressed
        Point cell;
        Point ninth;  // which ninth of the cell, from 0 to 2 each way
        bool isPress = false;
        bool erases = false;  // with the right button
        bool adds = false;    // with Shift or Ctrl
    };

    /// The edit session must outlive this.
    explicit SheetView(const TilesetEditSession& session, QWidget* parent = nullptr);

    /// Where a point of a cell, from 0 to 1 each way, lies in the viewport.
    QPoint positionIn(Point cell, QPointF inside = {0.5, 0.5}) const;

signals:
    /// Emitted when the sheet is pressed, and at each move of the drag that follows.
    void pointed(const tilewave::SheetView::Pointer& pointer);

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    QRectF boxOf(Point cell) const;
    void paintTile(QPainter& painter, Point cell, const TileNote* note) const;
    void point(QPoint pixel);

    const TilesetEditSession& session_;
    Pointer pointer_;
};

}  // namespace tilewave
