#include "widgets/classroom/class_menu.h"

#include "widgets/controls/action.h"
#include "widgets/controls/fields.h"

namespace tilewave {

ClassMenu::ClassMenu(Stepper& stepper, QWidget* window)
    : QMenu(tr("&Class"), window), stepper_(stepper) {
    addInspecting();
    addSeparator();
    controls_.chooseCell = addActionTo(
        *this, {"chooseCell", tr("Choose This &Cell"), tr("Decide this cell next"), tr("C")},
        [&stepper] { stepper.choose(); });
    controls_.chooseTile =
        addActionTo(*this,
                    {"chooseTile", tr("Choose This &Tile, or Ask Why"),
                     tr("Give the cell the marked option, or ask why it is gone"), Qt::Key_Return,
                     std::nullopt, Qt::Key_Enter},
                    [this] { emit markTaken(); });
    addSeparator();
    addSetUp();
}

void ClassMenu::addInspecting() {
    QMenu* cells = addMenu(tr("&Inspect the Cell"));
    const auto addMove = [&](const QString& text, Qt::Key key, Direction direction) {
        addActionTo(*cells, {"", text, text, Qt::SHIFT | key},
                    [this, direction] { stepper_.moveFocus(direction); });
    };
    addMove(tr("Above"), Qt::Key_Up, Direction::North);
    addMove(tr("Below"), Qt::Key_Down, Direction::South);
    addMove(tr("To the Left"), Qt::Key_Left, Direction::West);
    addMove(tr("To the Right"), Qt::Key_Right, Direction::East);
    addActionTo(
        *cells,
        {"otherRun", tr("In the Other Run"), tr("Look at the same cell in the other run"), tr("O")},
        [this] {
            if (!stepper_.runs().empty())
                stepper_.inspect((stepper_.focus().run + 1) % stepper_.runs().size(),
                                 stepper_.focus().cell);
        });
    addActionTo(*this,
                {"nextOption", tr("Mark the &Next Option"), tr("Move down the cell's options"),
                 Qt::Key_Down},
                [this] { emit markMoved(1); });
    addActionTo(*this,
                {"lastOption", tr("Mark the &Previous Option"), tr("Move up the cell's options"),
                 Qt::Key_Up},
                [this] { emit markMoved(-1); });
}

void ClassMenu::addSetUp() {
    controls_.newSeed =
        addActionTo(*this,
                    {"newLessonSeed", tr("New &Seed"), tr("Make another run, from a random seed"),
                     tr("Ctrl+D"), Glyph::Dice},
                    [this] {
                        Lesson lesson = stepper_.lesson();
                        lesson.generator.settings.seed = randomSeed(lesson.generator.settings.seed);
                        stepper_.change(std::move(lesson));
                    });
    controls_.compare = addActionTo(
        *this,
        {"compare", tr("Co&mpare Two Runs"), tr("Run the same seed twice, side by side"), tr("M")},
        [this](bool two) {
            Lesson lesson = stepper_.lesson();
            Approach other = lesson.runs.front();
            other.coherence = other.coherence == maxCoherence ? minCoherence : maxCoherence;
            lesson.runs.resize(two ? 2 : 1, other);
            stepper_.change(std::move(lesson));
        });
    controls_.reveal = addActionTo(
        *this, {"reveal", tr("Show the &Answer"), tr("Show or hide the lesson's answer"), tr("A")});
    for (QAction* toggle : {controls_.compare, controls_.reveal}) toggle->setCheckable(true);
    connect(&stepper_, &Stepper::lessonChanged, this, [this] {
        controls_.compare->setChecked(stepper_.lesson().runs.size() > 1);
        controls_.compare->setEnabled(!stepper_.lesson().isOnLand);
    });
}

}  // namespace tilewave
