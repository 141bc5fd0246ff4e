#include "widgets/menus/map_menu.h"

#include <QToolBar>

#include "core/document/world_window.h"
#include "core/engine/edit/shapes.h"
#include "widgets/controls/action.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/dialogs/extend_dialog.h"
#include "widgets/dialogs/resize_dialog.h"
#include "widgets/session/solve_controller.h"
#include "widgets/session/tool_state.h"

namespace tilewave {
namespace {

void rollSeed(Document& document) {
    Settings settings = document.settings();
    settings.seed = randomSeed(settings.seed);
    document.setSettings(settings);
}

Edited withEndlessLayer(Project project, LayerId layer, bool isEndless) {
    if (const auto refusal = refusalToSolve(project, layer)) return *refusal;
    project = withEndless(std::move(project), layer, isEndless);
    // A small window would have its edges in view all the time.
    const Extent least = project.is3d() ? Extent{32, 32} : Extent{96, 64};
    if (isEndless)
        project.reframe({std::max(project.size.width, least.width),
                         std::max(project.size.height, least.height), project.size.depth});
    return project;
}

}  // namespace

MapMenu::MapMenu(ToolState& toolState, SolveController& solve, QWidget* window)
    : QMenu(tr("&Map"), window), toolState_(toolState), solve_(solve) {
    addRunning();
    addSeparator();
    addShaping();
    addWorld();
    connectAndCall(&toolState.document(), &Document::activeChanged, this,
                   [&toolState, needRules = actions()] {
                       // A placer's layer is made anew with the ground beneath it.
                       const Document& document = toolState.document();
                       const bool hasGround =
                           document.active().placer && document.ruledLayer() != LayerId::None;
                       for (QAction* action : needRules)
                           action->setVisible(document.hasRules() || hasGround);
                   });
    addSeparator();
    addResizing();
    connect(&toolState, &ToolState::selectionChanged, this, &MapMenu::showState);
    connect(&solve, &SolveController::stateChanged, this, &MapMenu::showState);
    connect(&solve, &SolveController::boardChanged, this,
            [this] { back_->setEnabled(solve_.choicesWatched() > 0); });
    connect(&toolState.document(), &Document::changed, this, &MapMenu::showState);
    connect(&toolState.document(), &Document::noticeChanged, this, &MapMenu::showState);
    showState();
}

void MapMenu::interrupt() {
    using State = SolveController::State;
    const bool coversMap =
        solve_.state() == State::Paused && toolState_.document().generator().hasMap();
    if (coversMap || solve_.state() == State::Generating) solve_.cancel();
    solve_.pause();
}

void MapMenu::addRunning() {
    Document& document = toolState_.document();
    SolveController& solve = solve_;
    controls_.newSeed =
        addActionTo(*this,
                    {"newSeed", tr("&New Seed"), tr("Make another map, from a random seed"),
                     tr("N"), Glyph::Dice},
                    [&document] { rollSeed(document); });
    tools_ << controls_.newSeed
           << addActionTo(*this,
                          {"generate", tr("&Generate"), tr("Make this seed's whole map at once"),
                           tr("Ctrl+G"), Glyph::Generate, tr("F5")},
                          [&solve] { solve.generate(); });
    addSeparator();
    play_ =
        addActionTo(*this, {"play", {}, tr("Watch the map form, or pause"), tr("F6")}, [&solve] {
            if (solve.state() == SolveController::State::Playing) return solve.pause();
            solve.play();
        });
    back_ = addActionTo(*this,
                        {"stepBack", tr("&Back"), tr("Take the last choice back"), tr(","),
                         Glyph::Back, tr("Shift+F10")},
                        [&solve] { solve.back(); });
    back_->setPriority(QAction::LowPriority);
    tools_ << play_ << back_
           << addActionTo(
                  *this,
                  {"step", tr("&Step"), tr("Make one choice"), tr("."), Glyph::Step, tr("F10")},
                  [&solve] { solve.step(); });
    tools_ << addActionTo(
        *this,
        {"restart", tr("&Restart"), tr("Go back to the empty board"), tr("Ctrl+R"), Glyph::Restart},
        [&solve] { solve.restart(); });
}

void MapMenu::addShaping() {
    Document& document = toolState_.document();
    controls_.extend = addActionTo(*this,
                                   {"extend", tr("E&xtend…"),
                                    tr("Add cells on any side, and keep those that are there. You "
                                       "can also drag the map's edge.")},
                                   [this] {
                                       auto* dialog = new ExtendDialog(
                                           toolState_.edits(),
                                           toolState_.document().settings().size, parentWidget());
                                       dialog->setAttribute(Qt::WA_DeleteOnClose);
                                       dialog->open();
                                   });
    controls_.addGoal = addActionTo(
        *this,
        {"addGoal", tr("&Add a Goal…"), tr("Make tiles join up, lead somewhere, or be so many")});
    dropSketch_ =
        addActionTo(*this,
                    {"dropSketch", tr("Rub Out the S&ketch"),
                     tr("Take back all that was sketched, and all terrain that was painted")},
                    [&document] {
                        Settings settings = document.settings();
                        settings.sketch = {};
                        settings.strokes.clear();
                        document.setSettings(settings);
                    });
    controls_.smooth = addActionTo(
        *this,
        {"smooth", tr("S&mooth Borders"),
         tr("Draw autotiled borders between terrains, in exports too"), tr("T")},
        [&document](bool smooth) {
            document.changeGenerator(tr("Smooth Borders"),
                                     [smooth](Generator& generator) { generator.smooth = smooth; });
        });
    controls_.smooth->setCheckable(true);
    controls_.dropOutline = addActionTo(
        *this,
        {"dropOutline", tr("Drop the &Outline"), tr("Let the coast leave the painted land's")},
        [&document] {
            Settings settings = document.settings();
            settings.outline = {};
            document.setSettings(settings);
        });
}

void MapMenu::setEndless(bool isEndless) {
    Document& document = toolState_.document();
    const bool wasDrawn = document.generator().isDrawn();
    const bool isChanged = document.change(tr("Endless"), [&](Project project) {
        return withEndlessLayer(std::move(project), document.ruledLayer(), isEndless);
    });
    showState();
    if (!isChanged || !isEndless) return;
    controls_.followView->setChecked(true);
    if (wasDrawn)
        return document.tell({tr("What was drawn here has been replaced by a window on an endless "
                                 "world. Its file is as it was."),
                              {},
                              {{tr("Bring It Back"), [&document] { document.undo(); }}}});
    document.tell({document.project().is3d() ? tr("The map is now a window on an endless world. "
                                                  "Pan or walk, and the window follows.")
                                             : tr("The map is now a window on an endless world. "
                                                  "Zoom in and pan, and the window follows.")});
}

void MapMenu::addWorld() {
    controls_.endless = addActionTo(
        *this, {"endless", tr("End&less"), tr("Make the map a window on a world with no edges")},
        [this](bool isEndless) { setEndless(isEndless); });
    controls_.followView = addActionTo(*this,
                                       {"followView", tr("&Follow the View"),
                                        tr("Move the window on the endless world as you pan. Turn "
                                           "this off to keep the window for an export.")},
                                       [] {});
    for (QAction* action : {controls_.endless, controls_.followView}) action->setCheckable(true);
    controls_.followView->setChecked(true);
}

void MapMenu::addResizing() {
    addActionTo(*this,
                {"resize", tr("Resi&ze…"),
                 tr("Give the map another size, and choose where its cells stay")},
                [this] {
                    auto* dialog =
                        new ResizeDialog(toolState_.document().project().size, parentWidget());
                    openDialog(dialog, [this, dialog] {
                        resizeMap(tr("Resize"), dialog->mapSize(), dialog->shift());
                    });
                });
    crop_ = addActionTo(
        *this, {"crop", tr("&Crop to the Selection"), tr("Keep only the box round the selection")},
        [this] {
            if (const std::optional<Box> box = boundsOf(toolState_.selection()))
                resizeMap(tr("Crop"),
                          {box->extent.width, box->extent.height,
                           toolState_.document().project().size.depth},
                          {-box->origin.x, -box->origin.y});
        });
}

void MapMenu::resizeMap(const QString& label, Extent size, Point shift) {
    toolState_.edits().submit({label, [=](Project project, LayerId, Job& job) {
                                   return resizedMap(std::move(project), size, shift, job);
                               }});
}

void MapMenu::addToolsTo(QToolBar& tools) const {
    tools.addActions(tools_);
    // Wide enough for either word, so that the buttons beside it stay under the pointer.
    QWidget* button = tools.widgetForAction(play_);
    const QFontMetrics metrics = button->fontMetrics();
    button->setMinimumWidth(
        button->sizeHint().width() +
        std::abs(metrics.horizontalAdvance(tr("&Pause")) - metrics.horizontalAdvance(tr("&Play"))) +
        1);
}

void MapMenu::showState() {
    const bool playing = solve_.state() == SolveController::State::Playing;
    setTitleOf(*play_, playing ? tr("&Pause") : tr("&Play"));
    play_->setIcon(iconOf(playing ? Glyph::Pause : Glyph::Play));
    back_->setEnabled(solve_.choicesWatched() > 0);
    const Generator& generator = toolState_.document().generator();
    crop_->setEnabled(toolState_.selection().hasCells());
    controls_.extend->setEnabled(generator.hasMap());
    dropSketch_->setEnabled(generator.settings.sketch.hasCells() ||
                            !generator.settings.strokes.empty());
    controls_.endless->setChecked(generator.settings.world.has_value());
    controls_.followView->setEnabled(generator.settings.world.has_value());
    controls_.smooth->setEnabled(generator.canBeSmooth());
    controls_.smooth->setChecked(generator.smooth);
    controls_.dropOutline->setEnabled(generator.settings.outline.hasCells());
}

}  // namespace tilewave
