#include "widgets/tools/tools.h"

#include "core/document/pair_edits.h"
#include "core/document/piece_edits.h"
#include "core/document/tiled_link.h"
#include "core/engine/edit/shapes.h"
#include "core/text/text.h"
#include "core/text/wording.h"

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
    showDab(toolState_, toolState_.figureOf(Figure::Kind::Line, {cell}, ink_, cell), ink_);
}

Figure BrushTool::straightLineOf(const Drag& drag) const {
    const Point from = last_.value_or(drag.path.front());
    return toolState_.figureOf(Figure::Kind::Line, {from, drag.path.back()}, inkOf(drag), from);
}

void BrushTool::drag(const Drag& drag) {
    if (drag.modifiers.testFlag(Qt::ShiftModifier))
        return showDab(toolState_, straightLineOf(drag), inkOf(drag));
    const Point to = drag.path.back();
    const Point from = drag.path.size() > 1 ? drag.path.end()[-2] : to;
    Figure figure = toolState_.figureOf(Figure::Kind::Line, {to}, inkOf(drag), drag.path.front());
    figure.isOnPoints = isOnPoints();
    toolState_.setCursor(figure);
    figure.path = {from, to};
    toolState_.paint(figure, inkOf(drag), drag.gesture);
}

void BrushTool::release(const Drag& drag) {
    if (drag.modifiers.testFlag(Qt::ShiftModifier))
        toolState_.paint(straightLineOf(drag), inkOf(drag));
    last_ = drag.path.back();
}

void FigureTool::hover(Point cell) {
    showDab(toolState_, toolState_.figureOf(kind_, {cell}, Ink::Paint, cell), Ink::Paint);
}

void FigureTool::drag(const Drag& drag) {
    const Figure figure = figureOf(drag);
    toolState_.setCursor(figure);
    toolState_.previewPaint(figure, drag.ink);
}

void FigureTool::release(const Drag& drag) {
    toolState_.setCursor({});
    toolState_.paint(figureOf(drag), drag.ink);
}

Figure FigureTool::figureOf(const Drag& drag) const {
    Figure figure = toolState_.figureOf(kind_, drag.path, drag.ink, drag.path.front());
    figure.isOnPoints = toolState_.paintsPoints();
    return figure;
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

bool SelectTool::nudge(Point by) {
    floating_.moveBy(by);
    return toolState_.selection().hasCells();
}

bool SelectTool::turn(int variant) {
    floating_.turn(variant);
    return toolState_.selection().hasCells();
}

Figure SelectTool::figureOf(const Drag& drag) const {
    return {
        .kind = kind_, .path = drag.path, .isOnOneLayer = toolState_.strokes() == Strokes::Plain};
}

/// So a press on a scattered house picks it up.
void SelectTool::selectPieceAt(Point cell) {
    const Layer& layer = toolState_.document().active();
    const Project& project = toolState_.document().project();
    if (layer.placer && layer.placer->rule<Scatter>() != nullptr && layer.gids->at(cell) != 0 &&
        !toolState_.selection().at(cell))
        toolState_.setSelection(
            withWholePieces(project, layer.id, rectangleOf(project.size, cell, cell)));
}

void SelectTool::drag(const Drag& drag) {
    if (drag.path.size() == 1) {
        const bool isPlain = drag.ink == Ink::Paint && !drag.modifiers;
        if (isPlain) selectPieceAt(drag.path.front());
        moves_ = isPlain && toolState_.selection().at(drag.path.front());
    }
    if (!moves_) return toolState_.setCursor(figureOf(drag));
    toolState_.setCursor({});
    if (drag.path.size() > 1) floating_.carry(drag.path.back() - drag.path.front());
}

void SelectTool::abandon(const Drag& /*drag*/) {
    if (moves_) floating_.drop({});
}

void CaptureTool::release(const Drag& drag) {
    const Extent size = toolState_.document().project().size;
    const Region cells = rectangleOf(size, drag.path.front(), drag.path.back());
    const bool takesAll = drag.modifiers.testFlag(Qt::ShiftModifier);
    if (drag.path.size() == 1 && !takesAll && toolState_.chosenLayers().size() == 1)
        return toolState_.pickTileAt(drag.path.front());
    if (!cells.isBlank()) toolState_.captureStamp(cells, takesAll);
}

void SelectTool::release(const Drag& drag) {
    if (moves_ && drag.path.size() > 1) return floating_.drop(drag.path.back() - drag.path.front());
    Combine combine = drag.modifiers.testFlag(Qt::ShiftModifier) ? Combine::Add : Combine::Replace;
    if (drag.ink == Ink::Erase || drag.modifiers.testFlag(Qt::ControlModifier))
        combine = Combine::Subtract;
    toolState_.setCursor({});
    toolState_.select(figureOf(drag), combine);
}

void SeamTool::hover(Point cell) {
    const Project& project = toolState_.document().project();
    const Point beside =
        Lattice{project.size, {}, project.topology()}.neighbour(cell, side()).value_or(cell);
    toolState_.setCursor(Figure{Figure::Kind::Cells, {cell, beside}});
}

void SeamTool::release(const Drag& drag) {
    const Point cell = drag.path.back();
    const auto forbid = [cell, side = side()](const Project& project, LayerId layer, Job& job) {
        return editGenerator(project, layer, [&](Generator generator) {
            return forbidSeam(std::move(generator), cell, side, editedCells(project), job);
        });
    };
    Document& document = toolState_.document();
    const auto say = [&document, cell, side = side(),
                      layer = document.active().id](const Project& before) {
        const Generator& old = *before.at(layer).generator;
        if (old.ruleEdits == document.project().at(layer).generator->ruleEdits) return;
        const Point beside = *old.settings.lattice().neighbour(cell, side);
        document.tell(
            {Text::tr("\"%1\" may no longer have \"%2\" %3. Undo allows it again.")
                 .arg(nameOf(*old.model, old.map.at(cell)), nameOf(*old.model, old.map.at(beside)),
                      phraseFor(side, *old.model))});
    };
    toolState_.edits().submit({.label = Text::tr("Forbid a Seam"), .edit = forbid, .then = say});
}

bool PasteTool::turn(int variant) {
    clip_ = std::make_shared<const Stamp>(oriented(*clip_, variant));
    return true;
}

void PasteTool::hover(Point cell) {
    const Point last{clip_->size.width - 1, clip_->size.height - 1, clip_->size.depth - 1};
    toolState_.setCursor(Figure{Figure::Kind::Rectangle, {cornerAt(cell), cornerAt(cell) + last}});
    toolState_.edits().preview(pastingAt(cornerAt(cell), clip_, toolState_.strokes()));
}

void PasteTool::release(const Drag& drag) {
    if (drag.ink == Ink::Paint)
        toolState_.edits().submit({Text::tr("Paste"), pastingAt(cornerAt(drag.path.back()), clip_,
                                                                toolState_.strokes())});
}

Point PasteTool::cornerAt(Point cell) const {
    return cell - Point{clip_->size.width / 2, clip_->size.height / 2};
}

EditQueue::Edit pastingAt(Point corner, const std::shared_ptr<const Stamp>& clip, Strokes strokes) {
    return [=](const Project& project, LayerId layer, Job& job) {
        return stampLayers(project, layer, *clip, stampingAt(corner, *clip, project, strokes), job);
    };
}

}  // namespace tilewave
