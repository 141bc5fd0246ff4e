#include "widgets/tools/tools.h"

#include "core/document/pair_edits.h"
#include "core/document/tiled_link.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// Outlines the figure and previews its result. Land gets no preview, so that the bit sums under
/// the outline stay those of the real map.
void showDab(ToolState& toolState, const Figure& figure, Ink ink) {
    toolState.setCursor(figure);
    if (!toolState.document().isOnLand()) toolState.previewPaint(figure, ink);
}

}  // namespace

void BrushTool::hover(Point cell) {
    showDab(toolState_, {Figure::Kind::Line, {cell}, toolState_.brushSize(), isOnPoints()}, ink_);
}

void BrushTool::drag(const Drag& drag) {
    const Point to = drag.path.back();
    const Point from = drag.path.size() > 1 ? drag.path.end()[-2] : to;
    toolState_.setCursor(Figure{Figure::Kind::Line, {to}, toolState_.brushSize(), isOnPoints()});
    toolState_.paint({Figure::Kind::Line, {from, to}, toolState_.brushSize(), isOnPoints()},
                     drag.ink == Ink::Erase ? drag.ink : ink_, drag.gesture);
}

void FigureTool::hover(Point cell) {
    showDab(toolState_, {kind_, {cell}, toolState_.brushSize(), toolState_.paintsPoints()},
            Ink::Paint);
}

void FigureTool::drag(const Drag& drag) {
    const Figure figure{kind_, drag.path, toolState_.brushSize(), toolState_.paintsPoints()};
    toolState_.setCursor(figure);
    toolState_.previewPaint(figure, drag.ink);
}

void FigureTool::release(const Drag& drag) {
    toolState_.setCursor({});
    toolState_.paint({kind_, drag.path, toolState_.brushSize(), toolState_.paintsPoints()},
                     drag.ink);
}

Figure SketchTool::figureOf(const std::vector<Point>& path) const {
    const Extent size = toolState_.document().settings().size;
    const int side = std::min(size.width, size.height);
    return {Figure::Kind::Stroke, path,
            std::min(side, (toolState_.brushSize() + 2) * std::max(1, side / 48))};
}

void SketchTool::release(const Drag& drag) {
    const auto brush = drag.ink == Ink::Paint ? std::optional(toolState_.brush()) : std::nullopt;
    toolState_.edits().submit(
        {Text::tr("Sketch"),
         [figure = figureOf(drag.path), brush](const Project& project, LayerId layer, Job&) {
             return sketchLayer(project, layer, figure.cellsOn(project, layer), brush);
         }});
}

void SelectTool::release(const Drag& drag) {
    Combine combine = drag.modifiers.testFlag(Qt::ShiftModifier) ? Combine::Add : Combine::Replace;
    if (drag.ink == Ink::Erase || drag.modifiers.testFlag(Qt::ControlModifier))
        combine = Combine::Subtract;
    toolState_.setCursor({});
    toolState_.select({kind_, drag.path}, combine);
}

void SeamTool::hover(Point cell) {
    const Point beside =
        Lattice{toolState_.document().project().size, {}}.neighbour(cell, side_).value_or(cell);
    toolState_.setCursor(Figure{Figure::Kind::Rectangle, {cell, beside}});
}

void SeamTool::release(const Drag& drag) {
    const auto forbid = [cell = drag.path.back(), side = side_](const Project& project,
                                                                LayerId layer, Job& job) {
        return editGenerator(project, layer, [&](Generator generator) {
            return forbidSeam(std::move(generator), cell, side, editedCells(project), job);
        });
    };
    toolState_.edits().submit({Text::tr("Forbid a Seam"), forbid});
}

void StampTool::hover(Point cell) {
    const Point last{clip_->cells.width() - 1, clip_->cells.height() - 1,
                     clip_->cells.extent().depth - 1};
    toolState_.setCursor(Figure{Figure::Kind::Rectangle, {cornerAt(cell), cornerAt(cell) + last}});
    toolState_.edits().preview(pastingAt(cell));
}

void StampTool::release(const Drag& drag) {
    if (drag.ink == Ink::Paint)
        toolState_.edits().submit({Text::tr("Paste"), pastingAt(drag.path.back())});
}

Point StampTool::cornerAt(Point cell) const {
    return cell - Point{clip_->cells.width() / 2, clip_->cells.height() / 2};
}

EditQueue::Edit StampTool::pastingAt(Point cell) const {
    return EditQueue::onGenerator(
        [clip = clip_, corner = cornerAt(cell)](Generator generator, Job& job) {
            return pasteCells(std::move(generator), *clip, corner, job);
        });
}

}  // namespace tilewave
