#include "widgets/session/floating_selection.h"

#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

/// Takes the layers' cells from `origin`, and leaves whatever else has changed since.
Project withCellsOf(const Project& origin, Project project) {
    for (Layer& layer : project.layers) {
        const Layer* old = origin.find(layer.id);
        if (old == nullptr || origin.size != project.size) continue;
        std::tie(layer.gids, layer.land, layer.generator, layer.binding, layer.part) =
            std::tie(old->gids, old->land, old->generator, old->binding, old->part);
    }
    return project;
}

}  // namespace

FloatingSelection::FloatingSelection(ToolState& toolState, QObject* parent)
    : QObject(parent), toolState_(toolState), document_(toolState.document()) {
    // Undo takes the cells back, and the selection goes with them.
    connect(&document_, &Document::aboutToJump, this, [this] {
        if (isFloating()) toolState_.setSelection(move_.cells);
        origin_.reset();
    });
}

bool FloatingSelection::isFloating() const {
    const std::optional<Document::Gesture> pending = toolState_.edits().pendingGesture();
    return origin_ && toolState_.selection() == shown_ &&
           toolState_.chosenLayers() == move_.layers &&
           (pending ? pending == gesture_ : document_.history().revision() == revision_);
}

void FloatingSelection::change(Point by, int variant) {
    if (!toolState_.selection().hasCells() || (by == Point() && variant == 0)) return;
    for (const LayerId id : tileLayersIn(document_.project(), toolState_.chosenLayers()))
        if (const auto refusal = refusalToDraw(document_.project(), id))
            return document_.tell({refusal->reason});
    if (!isFloating()) {
        move_ = {toolState_.chosenLayers(), toolState_.selection()};
        origin_ = std::make_shared<std::optional<Project>>();
        gesture_ = History::newGesture();
        revision_ = document_.history().revision();
    }
    move_.by = move_.by + by;
    move_.variant = compose(move_.variant, variant);

    const auto edit = [move = move_, origin = origin_, strokes = toolState_.strokes()](
                          const Project& project, LayerId, Job& job) {
        if (!*origin) *origin = project;
        return moveCells(withCellsOf(**origin, project), move, strokes, job);
    };
    toolState_.edits().submit(
        {.label = variant == 0          ? tr("Move")
                  : isMirrored(variant) ? tr("Flip")
                                        : tr("Turn"),
         .edit = edit,
         .gesture = gesture_,
         .then = [this](const Project&) { revision_ = document_.history().revision(); },
         .supersedes = true});
    shown_ = move_.destination();
    toolState_.setSelection(shown_);
}

}  // namespace tilewave
