#include "widgets/menus/edit_menu.h"

#include <QRandomGenerator>

#include "core/engine/edit/shapes.h"
#include "widgets/controls/action.h"
#include "widgets/session/source_edits.h"
#include "widgets/tools/tool_driver.h"
#include "widgets/tools/tools.h"

namespace tilewave {
namespace {

QList<Offer> offersToLoosen(EditQueue& edits) {
    const Document& document = edits.document();
    SourceRequest request = document.source().request;
    if (document.source().kind != SourceKind::Tiled || document.model().window == 1) return {};
    request.patterns.size = byPatches;
    return {{EditMenu::tr("Use Patches"), [&edits, request] { rereadSource(edits, request); }}};
}

void reroll(ToolState& toolState, const Region& cells, std::uint64_t seed) {
    const bool isDrawn = toolState.document().generator().isDrawn();
    const auto edit = [=](const Project& project, LayerId layer, Job& job) {
        Edited filled = fillLayer(project, layer, cells, seed, job);
        const auto* after = std::get_if<Project>(&filled);
        return isDrawn && after != nullptr && *after == project ? Refusal{describeSameFill()}
                                                                : filled;
    };
    const auto offers = [=, &toolState](const Refusal& refusal) -> QList<Offer> {
        if (refusal.reason == describeSameFill()) return offersToLoosen(toolState.edits());
        if (refusal.widening == 0) return {};
        return {{EditMenu::tr("Widen the Selection and Fill"), [=, &toolState] {
                     toolState.setSelection(widened(cells, refusal.widening));
                     reroll(toolState, toolState.selection(), seed);
                 }}};
    };
    toolState.edits().submit(
        {isDrawn ? EditMenu::tr("Fill") : EditMenu::tr("Re-roll"), edit, {}, offers});
}

}  // namespace

EditMenu::EditMenu(ToolState& toolState, ToolDriver& driver, QWidget* window)
    : QMenu(tr("&Edit"), window), toolState_(toolState), driver_(driver) {
    addHistory();
    addSeparator();
    addChanges();
    addSeparator();
    addClipboard();
    addSeparator();
    addSelecting();
    connect(&toolState, &ToolState::selectionChanged, this, &EditMenu::showState);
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

void EditMenu::addChanges() {
    onSelection_ << addActionTo(*this,
                                {"reroll", tr("Re-&roll"), tr("Solve the selection again"),
                                 tr("Ctrl+Shift+D"), Glyph::Dice},
                                [this] {
                                    reroll(toolState_, toolState_.selection(),
                                           QRandomGenerator::global()->generate64());
                                });
    onSelection_ << addActionTo(
        *this,
        {"pin", tr("P&in"), tr("Pin the selection, so that every seed keeps it"), tr("Ctrl+L"),
         Glyph::Pin},
        [this] {
            change(tr("Pin"), [](Project project, LayerId layer, const Region& cells, Job&) {
                return editGenerator(std::move(project), layer, [&](Generator generator) {
                    return pinCells(std::move(generator), cells);
                });
            });
        });
    onSelection_ << addActionTo(
        *this,
        {"unpin", tr("Un&pin"), tr("Remove the selection's pins"), tr("Ctrl+Shift+L"),
         Glyph::Eraser},
        [this] {
            change(tr("Unpin"), [](Project project, LayerId layer, const Region& cells, Job& job) {
                return editGenerator(std::move(project), layer, [&](Generator generator) {
                    return paintTiles(std::move(generator), cells, {}, job);
                });
            });
        });
    onSelection_ << addActionTo(
        *this,
        {"clear", tr("Cl&ear"), tr("Empty the selection, but for its pins"), QKeySequence::Delete,
         Glyph::Bin},
        [this] {
            change(tr("Clear"), [](Project project, LayerId layer, const Region& cells, Job&) {
                return clearLayer(std::move(project), layer, cells);
            });
        });
}

void EditMenu::addClipboard() {
    onSelection_ << addActionTo(
        *this,
        {"copy", tr("&Copy"), tr("Copy the selection's tiles"), QKeySequence::Copy, Glyph::Copy},
        [this] { copy(); });
    paste_ = addActionTo(*this,
                         {"paste", tr("P&aste"), tr("Put the copied tiles down with a click"),
                          QKeySequence::Paste, Glyph::Paste},
                         [this] {
                             toolState_.deselect();
                             driver_.lend(std::make_shared<StampTool>(toolState_, clip_));
                         });
}

void EditMenu::addSelecting() {
    addActionTo(
        *this,
        {"selectAll", tr("&Select All"), tr("Select the whole map"), QKeySequence::SelectAll},
        [this] {
            const Extent size = toolState_.document().project().size;
            toolState_.select(
                {Figure::Kind::Rectangle, {{}, {size.width - 1, size.height - 1, size.depth - 1}}},
                Combine::Replace);
        });
    addActionTo(*this,
                {"cancel", tr("Ca&ncel or Deselect"),
                 tr("Stop whatever is running, or drop the selection"), QKeySequence::Cancel},
                [this] {
                    if (!driver_.cancel() && !toolState_.edits().task().isRunning())
                        toolState_.deselect();
                    emit cancelRequested();
                });
}

void EditMenu::change(const QString& label, const Change& change) {
    toolState_.edits().submit(
        {label, [change, cells = toolState_.selection()](Project project, LayerId layer, Job& job) {
             return change(std::move(project), layer, cells, job);
         }});
}

void EditMenu::copy() {
    clip_ = std::make_shared<const NamedMap>(
        copyCells(toolState_.document().generator(), toolState_.selection()));
    showState();
}

void EditMenu::showState() {
    const Document& document = toolState_.document();
    const std::optional<QString> past = document.history().undoLabel();
    const std::optional<QString> future = document.history().redoLabel();
    undo_->setEnabled(past.has_value());
    undo_->setText(past ? tr("&Undo %1").arg(*past) : tr("&Undo"));
    redo_->setEnabled(future.has_value());
    redo_->setText(future ? tr("Re&do %1").arg(*future) : tr("Re&do"));

    const bool hasMap = document.hasRules() && document.generator().hasMap();
    paste_->setEnabled(hasMap && clip_);
    setTitleOf(*onSelection_.front(),
               document.generator().isDrawn() ? tr("&Fill the Selection") : tr("Re-&roll"));
    for (QAction* action : onSelection_) {
        const QString name = action->objectName();
        action->setVisible(document.hasRules() || name == u"clear");
        action->setEnabled(toolState_.selection().hasCells() &&
                           (!document.active().lacksMap() || name == u"unpin"));
    }
}

}  // namespace tilewave
