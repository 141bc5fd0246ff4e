#include "widgets/menus/map_menu.h"

#include <QToolBar>

#include "widgets/controls/action.h"
#include "widgets/controls/fields.h"
#include "widgets/dialogs/extend_dialog.h"
#include "widgets/session/solve_controller.h"
#include "widgets/session/tool_state.h"

namespace tilewave {
namespace {

void rollSeed(Document& document) {
    Settings settings = document.settings();
    settings.seed = randomSeed(settings.seed);
    document.setSettings(settings);
}

}  // namespace

MapMenu::MapMenu(ToolState& toolState, SolveController& solve, QWidget* window)
    : QMenu(tr("&Map"), window), toolState_(toolState), solve_(solve) {
    addRunning();
    addSeparator();
    addShaping();
    connect(&solve, &SolveController::stateChanged, this, &MapMenu::showState);
    connect(&toolState.document(), &Document::changed, this, &MapMenu::showState);
    connect(&toolState.document(), &Document::noticeChanged, this, &MapMenu::showState);
    showState();
    showOnlyWhile(&Document::hasRules, *this, toolState.document());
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
                     tr("Ctrl+D"), Glyph::Dice},
                    [&document] { rollSeed(document); });
    tools_ << controls_.newSeed
           << addActionTo(*this,
                          {"generate", tr("&Generate"), tr("Make this seed's whole map at once"),
                           tr("Ctrl+G"), Glyph::Generate, tr("F5")},
                          [&solve] { solve.generate(); });
    addSeparator();
    play_ =
        addActionTo(*this, {"play", {}, tr("Watch the map form, or pause"), tr("Space")}, [&solve] {
            if (solve.state() == SolveController::State::Playing) return solve.pause();
            solve.play();
        });
    tools_ << play_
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
    dropSketch_ = addActionTo(
        *this, {"dropSketch", tr("Rub Out the S&ketch"), tr("Take back all that was sketched")},
        [&document] {
            Settings settings = document.settings();
            settings.sketch = {};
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
    const Generator& generator = toolState_.document().generator();
    controls_.extend->setEnabled(generator.hasMap());
    dropSketch_->setEnabled(generator.settings.sketch.hasCells());
    controls_.smooth->setEnabled(generator.model->terrain);
    controls_.smooth->setChecked(generator.smooth);
    controls_.dropOutline->setEnabled(generator.settings.outline.hasCells());
}

}  // namespace tilewave
