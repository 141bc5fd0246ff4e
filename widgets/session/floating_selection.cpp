#include "widgets/session/floating_selection.h"

#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

/// Takes the layers' cells from `origin`, and leaves whatever else has changed since.
Project withCellsOf(const Project& origin, Project project) {
    for (Layer& layer : project.layers) {
        const Layer* old = origin.find(layer.id);
        if (old == nullptr || origin.size != project.size) continue;
        if (origin.hasPlacers()) layer.objects = old->objects;
        std::tie(layer.gids, layer.land, layer.generator, layer.binding, layer.part, layer.placer) =
            std::tie(old->gids, old->land, old->generator, old->binding, old->part, old->placer);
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
    // The picture stays until the edit that takes its place has been made, or refused.
    connect(&document_, &Document::changed, this, &FloatingSelection::hideLifted);
    connect(&toolState.edits().task(), &BackgroundTask::stopped, this,
            &FloatingSelection::hideLifted);
}

bool FloatingSelection::isFloating() const {
    const std::optional<Document::Gesture> pending = toolState_.edits().pendingGesture();
    return origin_ && toolState_.selection() == shown_ &&
           toolState_.chosenLayers() == move_.layers &&
           (pending ? pending == gesture_ : document_.history().revision() == revision_);
}

void FloatingSelection::carry(Point by) {
    Lifted lifted = toolState_.lifted();
    if (!lifted.drawing && !lifting_.isRunning() && !document_.project().is3d()) lift();
    lifted.by = by;
    toolState_.setLifted(std::move(lifted));
}

/// Makes the picture of the cells, and previews the map without them.
void FloatingSelection::lift() {
    if (toolState_.edits().pendingGesture()) return;
    const bool goesOn = isFloating() && *origin_;
    const CellMove move =
        goesOn ? move_ : CellMove{toolState_.chosenLayers(), toolState_.selection()};
    const Project project =
        goesOn ? withCellsOf(**origin_, document_.project()) : document_.project();
    lifting_.start({}, [this, move, project](Job& job) {
        const Stamp stamp = oriented(stampOf(project, move.layers, move.cells), move.variant);
        Drawing drawing = drawingOf(stamp);
        const std::vector<LayerStyle> styles = project.effectiveStyles();
        for (std::size_t i = 0; i < stamp.parts.size(); ++i)
            drawing.layers[i].style = styles[project.rowOf(stamp.parts[i].layer)];
        return [this, drawing, corner = move.corner(),
                erased = eraseCells(project, move.layers, move.cells, job)] {
            if (outcomeOf(erased) == nullptr) return;
            document_.setPreview(*outcomeOf(erased));
            toolState_.setLifted(
                {toolState_.lifted().by, std::make_shared<const Drawing>(drawing), corner});
        };
    });
}

void FloatingSelection::drop(Point by) {
    lifting_.abandon();
    toolState_.setLifted({{}, toolState_.lifted().drawing, toolState_.lifted().corner + by});
    if (!change(by, 0)) hideLifted();
}

void FloatingSelection::hideLifted() {
    lifting_.abandon();
    if (!toolState_.lifted().drawing) return;
    toolState_.setLifted({toolState_.lifted().by});
    document_.setPreview({});
}

/// Returns whether an edit was submitted.
bool FloatingSelection::change(Point by, int variant) {
    if (!toolState_.selection().hasCells() || (by == Point() && variant == 0)) return false;
    for (const LayerId id : tileLayersIn(document_.project(), toolState_.chosenLayers())) {
        if (const auto refusal = refusalToDraw(document_.project(), id)) {
            document_.tell({refusal->reason});
            return false;
        }
    }
    if (!isFloating()) {
        move_ = {toolState_.chosenLayers(), toolState_.selection()};
        origin_ = std::make_shared<std::optional<Project>>();
        gesture_ = History::newGesture();
        revision_ = document_.history().revision();
    }
    move_.by = move_.by + by;
    move_.grid = document_.project().topology();
    move_.variant = compose(move_.variant, variant, move_.grid.shape());

    const auto edit = [move = move_, origin = origin_, strokes = toolState_.strokes()](
                          const Project& project, LayerId, Job& job) {
        if (!*origin) *origin = project;
        return moveCells(withCellsOf(**origin, project), move, strokes, job);
    };
    toolState_.edits().submit(
        {.label = variant == 0                              ? tr("Move")
                  : isMirrored(variant, move_.grid.shape()) ? tr("Flip")
                                                            : tr("Turn"),
         .edit = edit,
         .gesture = gesture_,
         .then = [this](const Project&) { revision_ = document_.history().revision(); },
         .supersedes = true});
    shown_ = move_.destination();
    toolState_.setSelection(shown_);
    return true;
}

}  // namespace tilewave
