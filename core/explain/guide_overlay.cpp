#include "core/explain/guide_overlay.h"

#include <QPainter>

#include "core/engine/goals/goal_solver.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/replay/inspection.h"

namespace tilewave {

GuideOverlay::GuideOverlay(const Generator& generator, const std::optional<Guide>& guide,
                           const RuleSet& rules) {
    if (!guide || generator.model->is3d()) return;
    tableOf_ = guide->tableOf;
    for (const StateId state : favouritesOf(*guide, rules))
        colours_.push_back(state == StateId::None
                               ? 0
                               : generator.source->art->colour(generator.model->tileOf(state)));
}

GuideOverlay GuideOverlay::of(const Generator& generator, const Job& job) {
    const Model& model = *generator.model;
    const Guidance guidance = guidanceWithGoals(model, generator.settings, job);
    return {generator, guidance.guide, guidance.rules};
}

void GuideOverlay::paint(QPainter& painter, const CellGeometry& geometry, const QRect& cells,
                         qreal ratio) const {
    const QRect guided =
        isEmpty() ? QRect() : cells & QRect(0, 0, tableOf_.width(), tableOf_.height());
    const QRect pixels = geometry.pixelsOf(guided);
    if (pixels.isEmpty()) return;
    const auto colourAt = [&](Point cell) { return colours_[tableOf_.at(cell)]; };
    QImage tint(pixels.size(), QImage::Format_ARGB32);
    tint.fill(0);
    geometry.fillFlat(tableOf_.extent(), pixels, tint, colourAt);
    painter.save();
    painter.setOpacity(0.6);
    painter.drawImage(pixels, tint);
    painter.restore();
    if (geometry.cellPixels() < 6 * ratio) return;

    const Topology& grid = geometry.layout().grid();
    painter.setPen(QPen(Qt::white, qRound(ratio)));
    forEachPoint({guided.width(), guided.height()}, [&](Point step) {
        const Point cell = step + Point{guided.x(), guided.y()};
        for (const Direction side : sidesOf(grid.shape())) {
            const Point next = grid.linkOf(cell, side).cell;
            if (tableOf_.extent().contains(next) && colourAt(cell) < colourAt(next))
                painter.drawLine(geometry.sideOf(cell, side));
        }
    });
}

}  // namespace tilewave
