#include "widgets/menus/map_menu.h"

#include <QRandomGenerator>
#include <QToolBar>

#include "widgets/menus/action.h"
#include "widgets/solve/solve_controller.h"

namespace tilewave {
namespace {

void rollSeed(Document& document) {
    constexpr quint32 seedCount = 1'000'000;  // short enough to read out to a class
    Settings settings = document.settings();
    while (settings.seed == document.settings().seed)
        settings.seed = QRandomGenerator::global()->bounded(seedCount);
    document.setSettings(settings);
}

}  // namespace

MapMenu::MapMenu(Document& document, SolveController& solve, QWidget* window)
    : QMenu(tr("&Map"), window), solve_(solve) {
    newSeed_ = addActionTo(*this,
                           {"newSeed",
                            tr("&New Seed"),
                            tr("Make another map, from a random seed"),
                            {tr("Ctrl+D")},
                            Glyph::Dice},
                           [&document] { rollSeed(document); });
    generate_ = addActionTo(*this,
                            {"generate",
                             tr("&Generate"),
                             tr("Make this seed's whole map at once"),
                             {tr("Ctrl+G"), tr("F5")},
                             Glyph::Generate},
                            [&solve] { solve.generate(); });
    addSeparator();
    play_ = addActionTo(*this, {"play", {}, tr("Watch the map form, or pause"), {tr("Space")}},
                        [&solve] {
                            if (solve.state() == SolveController::State::Playing)
                                return solve.pause();
                            solve.play();
                        });
    step_ = addActionTo(
        *this, {"step", tr("&Step"), tr("Make one choice"), {tr("."), tr("F10")}, Glyph::Step},
        [&solve] { solve.step(); });
    restart_ = addActionTo(*this,
                           {"restart",
                            tr("&Restart"),
                            tr("Go back to the empty board"),
                            {tr("Ctrl+R")},
                            Glyph::Restart},
                           [&solve] { solve.restart(); });
    addSeparator();
    addActionTo(*this,
                {"cancel", tr("&Cancel"), tr("Stop whatever is running"), {QKeySequence::Cancel}},
                [this] {
                    solve_.pause();
                    if (solve_.state() == SolveController::State::Generating) solve_.cancel();
                    emit cancelRequested();
                });
    connect(&solve, &SolveController::stateChanged, this, &MapMenu::showState);
    showState();
}

void MapMenu::addToolsTo(QToolBar& tools) const {
    tools.addActions({newSeed_, generate_});
    tools.addSeparator();
    tools.addActions({play_, step_, restart_});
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
    play_->setText(playing ? tr("&Pause") : tr("&Play"));
    play_->setIcon(iconOf(playing ? Glyph::Pause : Glyph::Play));
}

}  // namespace tilewave
