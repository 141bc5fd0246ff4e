// What is drawn over a run's cells: pins, the cell that acts, the queue, dead ends and proofs. Each
// mark has a shape of its own, so that none relies on its colour.
#pragma once

#include "core/engine/grid/floor_sheet.h"
#include "core/engine/replay/inspection.h"
#include "core/render/cell_geometry.h"

namespace tilewave {

class WaveMarks {
public:
    /// The replay must outlive this. `ratio` is the screen's pixel ratio.
    WaveMarks(const Replay& replay, FloorSheet sheet, CellGeometry geometry, qreal ratio);

    /// A proof takes the place of the queue. It needs a QGuiApplication.
    void paint(QPainter& painter, Stride stride, const std::vector<Cause>& proof,
               bool showsQueue) const;

    /// Brackets at the corners of a cell that the user has picked out.
    void paintFocus(QPainter& painter, Cell cell) const;

private:
    QRectF boxOf(Cell cell) const;
    void paintPins(QPainter& painter) const;
    void paintPast(QPainter& painter) const;
    void paintStep(QPainter& painter, Stride stride) const;
    void paintArrow(QPainter& painter, const Event& refusal, const QColor& colour) const;
    void paintBadge(QPainter& painter, Cell cell, std::size_t number, bool isRound) const;
    void paintProof(QPainter& painter, const std::vector<Cause>& proof) const;

    const Replay& replay_;
    FloorSheet sheet_;
    CellGeometry geometry_;
    qreal ratio_;
    qreal line_;  // the marks' width, in pixels
};

}  // namespace tilewave
