#include "widgets/classroom/class_menu.h"

#include "widgets/controls/action.h"
#include "widgets/controls/fields.h"

namespace tilewave {

ClassMenu::ClassMenu(Stepper& stepper, Quiz& quiz, QWidget* window)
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
    addQuestions(quiz);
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

void ClassMenu::addQuestions(Quiz& quiz) {
    controls_.nextQuestion =
        addActionTo(*this,
                    {"nextQuestion", tr("Next &Question"), tr("Ask the lesson's next question"),
                     tr("N"), Glyph::Next},
                    [&quiz] { quiz.move(1); });
    controls_.lastQuestion = addActionTo(*this,
                                         {"lastQuestion", tr("Previous Q&uestion"),
                                          tr("Go back a question"), tr("Shift+N"), Glyph::Back},
                                         [&quiz] { quiz.move(-1); });
    controls_.check =
        addActionTo(*this,
                    {"reveal", tr("Show the &Answer"),
                     tr("Check the marks, and show the answer with its reason"), tr("A")},
                    [&quiz] { quiz.check(); });
    connect(&quiz, &Quiz::changed, this, [this, &quiz] {
        controls_.nextQuestion->setEnabled(quiz.number() + 1 < quiz.count());
        controls_.lastQuestion->setEnabled(quiz.number() > 0);
        controls_.check->setEnabled(quiz.count() > 0);
        setTitleOf(*controls_.check, !quiz.verdict().marked.isEmpty() ? tr("Hide the &Answer")
                                     : quiz.exercise() != nullptr     ? tr("Check the &Answer")
                                                                      : tr("Show the &Answer"));
    });
}

void ClassMenu::addSetUp() {
    controls_.newSeed =
        addActionTo(*this,
                    {"newLessonSeed", tr("New &Seed"), tr("Make another run, from a random seed"),
                     tr("Ctrl+D"), Glyph::Dice},
                    [this] {
                        Settings settings = stepper_.lesson().generator.settings;
                        settings.seed = randomSeed(settings.seed);
                        stepper_.setSettings(settings);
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
    controls_.compare->setCheckable(true);
    connect(&stepper_, &Stepper::lessonChanged, this, [this] {
        controls_.compare->setChecked(stepper_.lesson().runs.size() > 1);
        controls_.compare->setEnabled(!stepper_.lesson().isOnLand);
    });
}

}  // namespace tilewave
