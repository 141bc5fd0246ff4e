#include "widgets/menus/edit_menu.h"

#include "core/document/object_edits.h"
#include "core/document/stamp_edits.h"
#include "widgets/controls/action.h"
#include "widgets/session/object_selection.h"
#include "widgets/tools/tool_driver.h"
#include "widgets/tools/tools.h"

namespace tilewave {

EditMenu::EditMenu(ToolState& toolState, ToolDriver& driver, QWidget* window)
    : QMenu(tr("&Edit"), window), toolState_(toolState), driver_(driver) {
    addHistory();
    addSeparator();
    addClipboard();
    addSeparator();
    addTurning();
    addSeparator();
    addActionTo(*this,
                {"cancel", tr("Ca&ncel or Deselect"),
                 tr("Stop whatever is running, or drop the selection"), QKeySequence::Cancel},
                [this] {
                    if (!driver_.cancel() && !toolState_.edits().task().isRunning())
                        toolState_.deselect();
                    emit cancelRequested();
                });

    connect(&toolState, &ToolState::selectionChanged, this, &EditMenu::showState);
    connect(&toolState, &ToolState::selectedObjectsChanged, this, &EditMenu::showState);
    connect(&toolState.document(), &Document::changed, this, &EditMenu::showState);
    showState();
}

void EditMenu::addToolsTo(QToolBar& tools) const {
    addIconsTo(tools, {undo_, redo_});
}

void EditMenu::addHistory() {
    undo_ = addActionTo(
        *this, {"undo", {}, tr("Take back the last step"), QKeySequence::Undo, Glyph::Undo},
        [this] { toolState_.document().undo(); });
    redo_ = addActionTo(
        *this,
        {"redo", {}, tr("Make that step again"), tr("Ctrl+Shift+Z"), Glyph::Redo, tr("Ctrl+Y")},
        [this] { toolState_.document().redo(); });
}

void EditMenu::addClipboard() {
    cut_ = addActionTo(
        *this, {"cut", tr("Cu&t"), tr("Copy the selection, and empty it"), QKeySequence::Cut},
        [this] {
            copy();
            clear(tr("Cut"), Strokes::Plain);
        });
    copy_ = addActionTo(*this,
                        {"copy", tr("&Copy"), tr("Copy the selection, from the selected layers"),
                         QKeySequence::Copy, Glyph::Copy},
                        [this] { copy(); });
    pasting_ = {addActionTo(*this,
                            {"paste", tr("P&aste"), tr("Put the copied tiles down with a click"),
                             QKeySequence::Paste, Glyph::Paste},
                            [this] { paste(false); }),
                addActionTo(*this,
                            {"pasteInPlace", tr("Paste in &Place"),
                             tr("Put what was copied where it was"), tr("Ctrl+Shift+V")},
                            [this] { paste(true); })};
    clear_ = addActionTo(
        *this,
        {"clear", tr("Cl&ear"), tr("Empty the selection, or delete the selected objects"),
         QKeySequence::Delete, Glyph::Bin},
        [this] { clear(tr("Clear"), toolState_.strokes()); });
}

void EditMenu::addTurning() {
    const auto add = [this](const ActionSpec& spec, int variant) {
        return addActionTo(*this, spec, [this, variant] { driver_.turn(variant); });
    };
    turning_ = {
        add({"flipAcross", tr("Flip &Across"),
             tr("Mirror the brush, or the selection, left to right"), tr("X"), Glyph::Mirror},
            4),
        add({"flipDown", tr("Flip &Down"), tr("Mirror the brush, or the selection, top to bottom"),
             tr("Y"), Glyph::MirrorDown},
            6),
        add({"turnRight", tr("Turn &Right"), tr("Turn the brush, or the selection, clockwise"),
             tr("Z"), Glyph::Turn},
            3)};
    add({"turnLeft", tr("Turn &Left"), tr("Turn the brush, or the selection, anticlockwise"),
         tr("Shift+Z"), Glyph::Restart},
        1);
}

void EditMenu::copy() {
    const Document& document = toolState_.document();
    const Project& project = document.project();
    Stamp copied = stampOf(project, toolState_.chosenLayers(), toolState_.selection());
    copied.objects = selectedObjectsOf(toolState_);
    for (MapObject& object : copied.objects)
        object.moveBy(objectOriginOf(project, document.active().id));
    if (!copied.objects.isEmpty()) copied.parts.clear();
    if (!copied.parts.empty() || !copied.objects.isEmpty())
        clip_ = std::make_shared<const Stamp>(std::move(copied));
    showState();
}

/// Mending strokes spare pins, and empty all the layers that are solved together.
void EditMenu::clear(const QString& label, Strokes strokes) {
    if (!toolState_.selectedObjects().isEmpty()) return removeSelectedObjects(toolState_);
    toolState_.edits().submit(
        {label, [strokes, cells = toolState_.selection(), layers = toolState_.chosenLayers()](
                    Project project, LayerId layer, Job& job) {
             return strokes == Strokes::Plain ? eraseCells(std::move(project), layers, cells, job)
                                              : clearLayer(std::move(project), layer, cells);
         }});
}

void EditMenu::paste(bool isInPlace) {
    toolState_.deselect();
    if (MapObjects objects = clip_->objects; !objects.isEmpty()) {
        const QSizeF cell = toolState_.document().project().scene().objectPitch();
        for (MapObject& object : objects)
            object.moveBy(isInPlace ? QPointF() : QPointF(cell.width(), cell.height()));
        return addObjects(toolState_, objects, clip_->scene.tilesets);
    }
    if (!isInPlace) return driver_.lend(std::make_shared<PasteTool>(toolState_, clip_));
    const auto select = [&toolState = toolState_, clip = clip_](const Project&) {
        const Region cells =
            stampingAt(clip->origin, *clip, toolState.document().project(), {}).cells;
        if (!cells.isBlank()) toolState.setSelection(cells);
    };
    toolState_.edits().submit({.label = tr("Paste"),
                               .edit = pastingAt(clip_->origin, clip_, toolState_.strokes()),
                               .then = select});
}

void EditMenu::showState() {
    const Document& document = toolState_.document();
    const std::optional<QString> past = document.history().undoLabel();
    const std::optional<QString> future = document.history().redoLabel();
    undo_->setEnabled(past.has_value());
    undo_->setText(past ? tr("&Undo %1").arg(*past) : tr("&Undo"));
    redo_->setEnabled(future.has_value());
    redo_->setText(future ? tr("Re&do %1").arg(*future) : tr("Re&do"));

    const bool hasMap = !document.active().lacksMap();
    const bool hasSelection =
        toolState_.selection().hasCells() || !toolState_.selectedObjects().isEmpty();
    for (QAction* action : pasting_) action->setEnabled(hasMap && clip_);
    for (QAction* action : {cut_, copy_, clear_}) action->setEnabled(hasMap && hasSelection);
}

}  // namespace tilewave
