// Shows what a guide asks for: each cell in the colour of the tile that it is steered to, with a
// line where that changes.
#pragma once

#include "core/document/generator.h"
#include "core/engine/solver/problem.h"
#include "core/render/cell_geometry.h"

namespace tilewave {

class GuideOverlay {
public:
    /// With no guide, it paints nothing.
    GuideOverlay() = default;
    GuideOverlay(const Generator& generator, const std::optional<Guide>& guide,
                 const RuleSet& rules);

    /// Of the guide that the generator's map is made under. Throws Cancelled.
    static GuideOverlay of(const Generator& generator, const Job& job);

    bool isEmpty() const { return tableOf_.values().empty(); }
    void paint(QPainter& painter, const CellGeometry& geometry, const QRect& cells,
               qreal ratio) const;

private:
    Grid<std::uint8_t> tableOf_;
    std::vector<QRgb> colours_;  // by table
};

}  // namespace tilewave
