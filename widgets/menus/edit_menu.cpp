#include "widgets/menus/edit_menu.h"

#include <QRandomGenerator>

#include "core/document/level_edits.h"
#include "core/engine/edit/shapes.h"
#include "widgets/controls/action.h"
#include "widgets/files/project_files.h"
#include "widgets/tools/tool_driver.h"
#include "widgets/tools/tools.h"

namespace tilewave {
namespace {

QList<Offer> offersToLoosen(const Document& document, ProjectFiles& files) {
    SourceRequest request = document.source().request;
    if (document.source().kind != SourceKind::Tiled || document.model().window == 1) return {};
    request.patterns.size = 1;
    return {{EditMenu::tr("Use Pattern Size 1"), [&files, request] { files.reread(request); }}};
}

void reroll(ToolState& toolState, ProjectFiles& files, const Region& cells, std::uint64_t seed) {
    const bool isLevel = toolState.document().mode() == Mode::Level;
    toolState.edits().submit(
        {.label = isLevel ? EditMenu::tr("Fill") : EditMenu::tr("Re-roll"),
         .edit = [=](const Project& project, Job& job) -> Edited {
             if (!isLevel) return rerollCells(project, cells, seed, job);
             Edited filled = fillLevel(project, cells, seed, job);
             const auto* after = std::get_if<Project>(&filled);
             if (after == nullptr || after->level->cells != project.level->cells) return filled;
             return Refusal{describeSameFill()};
         },
         .offers = [=, &toolState, &files](const Refusal& refusal) -> QList<Offer> {
             if (refusal.reason == describeSameFill())
                 return offersToLoosen(toolState.document(), files);
             if (refusal.widening == 0) return {};
             return {{EditMenu::tr("Widen the Selection and Fill"), [=, &toolState, &files] {
                          toolState.setSelection(widened(cells, refusal.widening));
                          reroll(toolState, files, toolState.selection(), seed);
                      }}};
         }});
}

}  // namespace

EditMenu::EditMenu(ToolState& toolState, ToolDriver& driver, ProjectFiles& files)
    : QMenu(tr("&Edit"), files.window()), toolState_(toolState), files_(files), driver_(driver) {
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
        *this, {"undo", {}, tr("Take back the last step"), {QKeySequence::Undo}, Glyph::Undo},
        [this] { toolState_.document().undo(); });
    redo_ = addActionTo(
        *this,
        {"redo", {}, tr("Make that step again"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, Glyph::Redo},
        [this] { toolState_.document().redo(); });
}

void EditMenu::addChanges() {
    onSelection_ << addActionTo(*this,
                                {"reroll",
                                 tr("Re-&roll"),
                                 tr("Solve the selection again"),
                                 {tr("Ctrl+Shift+D")},
                                 Glyph::Dice},
                                [this] {
                                    reroll(toolState_, files_, toolState_.selection(),
                                           QRandomGenerator::global()->generate64());
                                });
    onSelection_ << addActionTo(*this,
                                {"lock",
                                 tr("&Lock"),
                                 tr("Pin the selection, so that every seed keeps it"),
                                 {tr("Ctrl+L")},
                                 Glyph::Lock},
                                [this] {
                                    change(tr("Lock"),
                                           [](Project project, const Region& cells, Job&) {
                                               return lockCells(std::move(project), cells);
                                           });
                                });
    onSelection_ << addActionTo(
        *this,
        {"unpin",
         tr("Un&pin"),
         tr("Remove the selection's pins"),
         {tr("Ctrl+Shift+L")},
         Glyph::Eraser},
        [this] {
            change(tr("Unpin"), [](Project project, const Region& cells, Job& job) {
                return paintTiles(std::move(project), cells, {}, job);
            });
        });
    onSelection_ << addActionTo(
        *this,
        {"clear",
         tr("Cl&ear"),
         tr("Empty the selection, but for its pins"),
         {QKeySequence::Delete},
         Glyph::Bin},
        [this] {
            change(tr("Clear"), [](Project project, const Region& cells, Job&) {
                const auto clear = project.mode == Mode::Level ? clearLevel : clearCells;
                return clear(std::move(project), cells);
            });
        });
}

void EditMenu::addClipboard() {
    onSelection_ << addActionTo(
        *this,
        {"copy", tr("&Copy"), tr("Copy the selection's tiles"), {QKeySequence::Copy}, Glyph::Copy},
        [this] { copy(); });
    paste_ = addActionTo(*this,
                         {"paste",
                          tr("P&aste"),
                          tr("Put the copied tiles down with a click"),
                          {QKeySequence::Paste},
                          Glyph::Paste},
                         [this] {
                             toolState_.deselect();
                             driver_.lend(std::make_shared<StampTool>(toolState_, clip_));
                         });
}

void EditMenu::addSelecting() {
    selectAll_ = addActionTo(
        *this,
        {"selectAll", tr("&Select All"), tr("Select the whole map"), {QKeySequence::SelectAll}},
        [this] {
            const Extent size = toolState_.document().project().boardSize();
            toolState_.select(
                {Figure::Kind::Rectangle, {{}, {size.width - 1, size.height - 1, size.depth - 1}}},
                Combine::Replace);
        });
    addActionTo(*this,
                {"cancel",
                 tr("Ca&ncel or Deselect"),
                 tr("Stop whatever is running, or drop the selection"),
                 {QKeySequence::Cancel}},
                [this] {
                    if (!driver_.cancel() && !toolState_.edits().task().isRunning())
                        toolState_.deselect();
                    emit cancelRequested();
                });
}

void EditMenu::change(const QString& label, const Change& change) {
    toolState_.edits().submit(
        {label, [change, cells = toolState_.selection()](Project project, Job& job) {
             return change(std::move(project), cells, job);
         }});
}

void EditMenu::copy() {
    clip_ = std::make_shared<const NamedMap>(
        copyCells(toolState_.document().project(), toolState_.selection()));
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

    const bool isLevel = document.mode() == Mode::Level;
    const bool hasMap = document.mode() == Mode::Terrain && document.project().hasMap();
    selectAll_->setEnabled(document.mode() != Mode::Land);
    paste_->setEnabled(hasMap && clip_);
    setTitleOf(*onSelection_.front(), isLevel ? tr("&Fill the Selection") : tr("Re-&roll"));
    for (QAction* action : onSelection_) {
        const QString name = action->objectName();
        action->setVisible(!isLevel || name == u"reroll" || name == u"clear");
        action->setEnabled(toolState_.selection().hasCells() &&
                           (hasMap || isLevel || name == u"unpin"));
    }
}

}  // namespace tilewave
