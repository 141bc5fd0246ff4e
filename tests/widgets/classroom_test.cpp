#include "widgets/classroom/classroom.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTableView>

#include "core/explain/lessons/lesson_file.h"
#include "core/text/text.h"
#include "core/text/wording.h"
#include "tests/editor_support/editor.h"
#include "tests/editor_support/teacher.h"
#include "tests/support/registry.h"
#include "widgets/canvas/autotile_chart.h"
#include "widgets/classroom/cell_inspector.h"
#include "widgets/classroom/idea_views.h"
#include "widgets/classroom/sample_pad.h"
#include "widgets/classroom/timeline.h"
#include "widgets/classroom/wave_board.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

/// The texts of the visible controls that are not Korean, or have no room.
QString faultsOfKoreanIn(const QWidget& window) {
    static const QRegularExpression english(R"(^\P{Hangul}*[a-z]{3}\P{Hangul}*$)");
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        const bool wraps = widget->property("wordWrap").toBool() ||
                           widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        if (!widget->isVisible() || text.isEmpty() ||
            !(widget->inherits("QLabel") || widget->inherits("QAbstractButton")))
            continue;
        if (text.contains(english) || (!wraps && widget->width() < widget->sizeHint().width()))
            faults << text;
    }
    for (const QAction* action : window.findChildren<QAction*>())
        if (action->text().contains(english) && action->text() != u"English")
            faults << action->text();
    return faults.join(u'|');
}

/// Marks the exercise by mouse.
void answerWronglyThenRightly(const Teacher& teacher) {
    const Exercise exercise = *teacher.room().quiz().exercise();
    const Lesson& lesson = teacher.room().stepper().lesson();
    const std::size_t run = lesson.questions[teacher.room().quiz().number()].run;
    const Replay& replay = teacher.replay(run);
    QCOMPARE(replay.position(), exercise.position);
    for (const bool isRight : {false, true}) {
        const QList<QPushButton*> buttons = teacher.room().findChildren<QPushButton*>("option");
        for (qsizetype i = 0; i < buttons.size(); ++i) {
            const bool goes = std::ranges::count(exercise.lost, exercise.options[i]) > 0;
            if (buttons[i]->isChecked() != (goes == isRight))
                QTest::mouseClick(buttons[i], Qt::LeftButton);
        }
        if (exercise.kind == Task::Kind::Next) {
            if (isRight) teacher.key(Qt::Key_A);
            Cell wrong = 0;
            while (std::ranges::count(exercise.tied, wrong) > 0) ++wrong;
            teacher.clickCell(replay.pointOf(isRight ? exercise.tied.back() : wrong), run);
        }
        teacher.key(Qt::Key_A);
        const QString verdict = teacher.part<QLabel>("answer").text();
        QVERIFY2(verdict.startsWith(isRight ? Text::tr("Right.") : Text::tr("Not quite.")),
                 qPrintable(verdict));
        VERIFY_CONTAINS(verdict, labelOf(replay.pointOf(exercise.cell)));
    }
}

}  // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void aPresenterStepsAtThreeSizesAndBack() {
        const Teacher teacher("1-five-tiles");
        const QImage start = teacher.part<WaveBoard>().grab().toImage();
        teacher.key(Qt::Key_PageDown, 3);
        QCOMPARE(teacher.sentence(),
                 "The cells that changed tell their neighbours, and 12 options go from 4 cells.");
        teacher.key(Qt::Key_1);
        teacher.key(Qt::Key_PageUp);
        VERIFY_CONTAINS(teacher.sentence(),
                        "Grass is gone from (2, 1): the cell below can only be deep sea.");
        teacher.key(Qt::Key_3);
        teacher.key(Qt::Key_PageDown);
        VERIFY_CONTAINS(teacher.sentence(), "Deep sea is chosen for (2, 2)");
        teacher.key(Qt::Key_End);
        VERIFY_CONTAINS(teacher.sentence(), "no seam breaks a rule");
        teacher.key(Qt::Key_PageUp, 40);
        QCOMPARE(teacher.part<WaveBoard>().grab().toImage(), start);
    }

    void whyLeadsBackToTheChoice() {
        const Teacher teacher("1-five-tiles");
        teacher.key(Qt::Key_3);
        teacher.key(Qt::Key_PageDown);
        teacher.clickCell({2, 5});
        VERIFY_CONTAINS(teacher.part<QLabel>("cellHeading").text(), "Options: 4");
        QCOMPARE(teacher.option(3, 2), "37%");
        QCOMPARE(teacher.option(4, 2), "Why?");
        teacher.clickItem("candidates", 4);
        QCOMPARE(teacher.part<QLabel>("chain").text().split(u'\n'),
                 QStringList({"1. Forest went from (2, 5): that needs the cell above to be grass "
                              "or forest, which it could no longer be.",
                              "2. Grass and forest went from (2, 4): that needs the cell above to "
                              "be sand, grass or forest, which it could no longer be.",
                              "3. Sand, grass and forest went from (2, 3): the cell above is deep "
                              "sea, and they cannot touch.",
                              "4. Deep sea was chosen for (2, 2), which rules out sea, sand, grass "
                              "and forest there."}));
    }

    void theClassChoosesByKeyboardAndGoesOn() {
        const Teacher teacher("1-five-tiles");
        teacher.key(Qt::SHIFT | Qt::Key_Right, 4);
        teacher.key(Qt::Key_C);
        QCOMPARE(teacher.sentence(), "The class picks the cell at (4, 0).");
        teacher.key(Qt::Key_Down, 3);
        teacher.key(Qt::Key_Return);
        QCOMPARE(teacher.sentence(), "The class chooses sand for (4, 0).");
        teacher.key(Qt::Key_End);
        QCOMPARE(teacher.replay().trace().outcome, Outcome::Solved);
        QCOMPARE(onlyState(teacher.replay().cells().at(4)), stateAt(2));
    }

    void everyViewLooksDifferent() {
        const Teacher teacher("1-five-tiles");
        teacher.key(Qt::Key_PageDown, 3);
        QList<QImage> looks;
        for (const Qt::Key key :
             {Qt::Key_V, Qt::Key_V, Qt::Key_V, Qt::Key_V, Qt::Key_V, Qt::Key_Q}) {
            teacher.key(key);
            const QImage grey = teacher.part<WaveBoard>().grab().toImage().convertToFormat(
                QImage::Format_Grayscale8);
            QVERIFY(!looks.contains(grey));
            looks << grey;
        }
    }

    void aDeadEndWaitsForItsRemedy() {
        const Teacher teacher("5-dead-ends");
        auto& timeline = teacher.part<Timeline>();
        const std::size_t deadEnd = teacher.replay().trace().deadEnds.front();
        QTest::mouseClick(&timeline, Qt::LeftButton, {},
                          QPoint(int(timeline.xOf(deadEnd)) + 2, 30));
        VERIFY_CONTAINS(teacher.sentence(), "Dead end at");
        QCOMPARE(teacher.replay(1).position(), deadEnd);
        QVERIFY(teacher.room().stepper().runs().front().proof.size() > 1);
        auto& remedy = teacher.part<QComboBox>("deadEndRemedy");
        teacher.keyIn(remedy, Qt::Key_Home);
        for (const char* next :
             {"stops at its dead end", "starts again", "taken back", "taken back", "Error tile"}) {
            QVERIFY(remedy.isVisible());
            teacher.key(Qt::Key_2);
            teacher.key(Qt::Key_PageDown);
            VERIFY_CONTAINS(teacher.sentence(), next);
            teacher.key(Qt::Key_PageUp);
            teacher.keyIn(remedy, Qt::Key_Down);
        }
    }

    void twoRunsStepTogetherBothWays() {
        const Teacher teacher("2-propagation");
        teacher.key(Qt::Key_3);
        teacher.key(Qt::Key_PageDown, 3);
        const std::pair early(teacher.replay(0).position(), teacher.replay(1).position());
        QCOMPARE(teacher.replay(0).choicesMade(), teacher.replay(1).choicesMade());
        teacher.key(Qt::Key_PageDown, 8);
        QVERIFY(teacher.replay(1).isAtEnd() && !teacher.replay(0).isAtEnd());
        teacher.key(Qt::Key_PageUp, 8);
        QCOMPARE(std::pair(teacher.replay(0).position(), teacher.replay(1).position()), early);
    }

    void drawingOnTheSampleChangesItsPatterns() {
        const Teacher teacher("6-patterns");
        const QAbstractItemModel& patterns = *teacher.part<QListView>("patterns").model();
        const int before = patterns.rowCount();
        auto& pad = teacher.part<SamplePad>();
        QTest::mouseClick(&pad, Qt::LeftButton, {}, pad.rectOf({7, 7}).center());
        teacher.settle();
        QVERIFY(patterns.rowCount() > before);
        teacher.keyIn(teacher.part<QWidget>("pattern"), Qt::Key_Down);
        QCOMPARE(teacher.room().stepper().runs().front().generator.model->window, 2);
        int windows = 0;
        for (int row = 0; row < patterns.rowCount(); ++row)
            windows += patterns.index(row, 0).data().toString().mid(1).toInt();
        QCOMPARE(windows, 64);
    }

    void theAutotileLessonReachesItsSum() {
        const Teacher teacher("7-autotile-bits");
        teacher.key(Qt::Key_PageDown, 4);
        VERIFY_CONTAINS(teacher.part<QLabel>("landSentence").text(), "1 + 2 + 4 = 7");
        QCOMPARE(teacher.part<AutotileChart>().litNumber(), 7U);
        teacher.key(Qt::Key_End);
        VERIFY_CONTAINS(teacher.part<QLabel>("landSentence").text(), "No side of it touches land");
        QCOMPARE(teacher.part<AutotileChart>().litNumber(), 0U);
    }

    void aPresentationHasLargeTypeAndItsKeys() {
        const Teacher teacher("1-five-tiles");
        const int height = teacher.part<QLabel>("sentence").fontMetrics().height();
        teacher.key(Qt::Key_F5);
        QVERIFY(teacher.room().isFullScreen() && teacher.part<QLabel>("question").isVisible());
        QVERIFY(!teacher.part<QDockWidget>("setupDock").isVisible());
        QVERIFY(teacher.part<QLabel>("sentence").fontMetrics().height() > height * 4 / 3);
        teacher.key(Qt::Key_PageDown);
        VERIFY_CONTAINS(teacher.sentence(), "is next");
        VERIFY_CONTAINS(teacher.part<AlgorithmView>().accessibleDescription(), "fewest options");
        teacher.clickCell({2, 2});
        QVERIFY(teacher.part<CellInspector>().isVisible());
        QVERIFY(!teacher.room().centralWidget()->findChild<AlgorithmView*>()->isVisible());
        teacher.key(Qt::Key_Escape);
        teacher.key(Qt::Key_Escape);
        QVERIFY(!teacher.room().isFullScreen() &&
                !teacher.part<QDockWidget>("setupDock").isHidden());
    }

    void theEditorsMapIsTaughtAndHandedOut() {
        const Teacher teacher;
        teacher.type("width", "4");
        teacher.type("height", "2");
        teacher.teach("teachThis");
        teacher.key(Qt::Key_End);
        for (Cell cell = 0; cell < 8; ++cell)
            QCOMPARE(index(onlyState(teacher.replay().cells().at(cell))),
                     index(teacher.tiles()[cell]));

        const Scratch& files = teacher.files();
        files.write("frames/note.txt", QByteArray());
        for (const auto& [action, name] : {std::pair("exportLog", "editor.jsonl"),
                                           {"saveLesson", "my.lesson"},
                                           {"exportFrames", "frames"},
                                           {"exportAnimation", "editor.gif"},
                                           {"exportKey", "key.pdf"}}) {
            teacher.teach(action);
            teacher.chooseFile(files.path(name));
        }
        QCOMPARE(files.run("generate my.lesson --trace cli.jsonl").exit, 0);
        QCOMPARE(files.read("editor.jsonl"), files.read("cli.jsonl"));
        QCOMPARE(files.run("handouts my.lesson --frames cli --animation cli.gif").exit, 0);
        QVERIFY(files.read("editor.gif") == files.read("cli.gif"));
        QCOMPARE(QImage(files.path("frames/frame-0004.png")),
                 QImage(files.path("cli/frame-0004.png")));
        QVERIFY(files.read("key.pdf").startsWith("%PDF"));
    }

    void theTimelineShowsNothingThatIsStillToCome() {
        const Teacher teacher("5-dead-ends");
        const auto hasCross = [&] {
            const QImage plot = teacher.part<Timeline>().grab().toImage();
            bool found = false;
            forEachPoint({plot.width(), plot.height()},
                         [&](Point at) { found = found || plot.pixel(at.x, at.y) == 0xffe0302a; });
            return found;
        };
        QVERIFY(!hasCross());
        teacher.key(Qt::Key_D);
        teacher.key(Qt::Key_PageDown, 3);
        QVERIFY(hasCross());
        teacher.key(Qt::Key_Home);
        teacher.key(Qt::Key_D);
        teacher.key(Qt::Key_PageDown);
        VERIFY_CONTAINS(teacher.room().findChildren<QLabel*>("sentence").at(1)->text(),
                        "taken back");
    }

    void theCourseIsPresentedAndEveryQuestionAnswered_data() {
        QTest::addColumn<int>("language");
        QTest::newRow("English") << 1;
        QTest::newRow("Korean") << 2;
    }

    void theCourseIsPresentedAndEveryQuestionAnswered() {
        QFETCH(const int, language);
        const Teacher teacher;
        const auto speak = [&](int row) {
            teacher.child<QMenu>("language").actions().at(row)->trigger();
            QCoreApplication::processEvents();
            teacher.settle();
        };
        speak(language);
        const auto english = qScopeGuard([&] { speak(1); });
        teacher.teach("1-five-tiles");
        teacher.key(Qt::Key_F5);
        teacher.room().resize(1366, 768);
        for (const QString& path : builtInLessons()) {
            const Lesson& lesson = teacher.room().stepper().lesson();
            QCOMPARE(lesson.title, titleOfLesson(path));
            QVERIFY(teacher.part<QLabel>("lessonText").isVisible());
            QCOMPARE(teacher.part<SamplePad>().isVisible(), !lesson.sample.isNull());
            for (const Question& question : lesson.questions) {
                QCOMPARE(teacher.room().quiz().exercise() != nullptr, question.task.has_value());
                if (question.task) answerWronglyThenRightly(teacher);
                if (!question.task) teacher.key(Qt::Key_A);
                QVERIFY(teacher.part<QLabel>("answer").isVisible());
                if (language == 2) QCOMPARE(faultsOfKoreanIn(teacher.room()), "");
                teacher.key(Qt::Key_N);
            }
            teacher.key(Qt::Key_End);
            if (language == 2) QCOMPARE(faultsOfKoreanIn(teacher.room()), "");
            teacher.key(Qt::Key_L);
        }
    }

    void anExerciseFollowsTheClasssChoice() {
        const Teacher teacher("1-five-tiles");
        teacher.key(Qt::Key_N);
        teacher.key(Qt::Key_A);
        teacher.clickCell({5, 5});
        teacher.key(Qt::Key_Down, 5);
        teacher.key(Qt::Key_Return);
        VERIFY_CONTAINS(teacher.part<QLabel>("question").text(),
                        "Forest has just been chosen for (5, 5)");
    }

    void aLessonIsWrittenWithNoJsonAndKeepsTheClasssChoice() {
        const Teacher teacher("1-five-tiles");
        teacher.clickCell({4, 0});
        teacher.key(Qt::Key_Down, 3);
        teacher.key(Qt::Key_Return);
        teacher.teach("editLesson");
        QTest::keyClicks(&teacher.part<QWidget>("lessonTitle"), " <b>&");
        teacher.clickButton("Remove");
        teacher.clickButton("+ Words");
        QTest::keyClicks(&teacher.part<QWidget>("questionText"), "Why?");
        teacher.clickButton("+ Next Cell");
        teacher.clickButton("Move Up");
        teacher.clickButton("Save…");
        teacher.chooseFile(teacher.files().path("my.lesson"));

        teacher.teach("2-propagation");
        teacher.room().open(teacher.files().path("my.lesson"));
        teacher.settle();
        const Lesson& lesson = teacher.room().stepper().lesson();
        QCOMPARE(lesson.title, "Five tiles <b>&");
        QCOMPARE(lesson.questions.at(1).task, (Task{Task::Kind::Next, 1}));
        QCOMPARE(lesson.questions.at(2).text, "Why?");
        QCOMPARE(teacher.sentence(), "The class chooses sand for (4, 0).");
    }

    void koreanCoversTheWindowsAndFitsThem() {
        Teacher teacher;
        teacher.press(Qt::Key_B);
        teacher.drag({{2, 2}});
        const auto choose = [&](int language) {
            teacher.child<QMenu>("language").actions().at(language)->trigger();
            QCoreApplication::processEvents();
            teacher.settle();
        };
        choose(2);
        QVERIFY(teacher.child<QAction>("undo").isEnabled() &&
                teacher.generator().settings.pins.at({2, 2}));
        teacher.relaunch();
        QVERIFY(teacher.window().fontMetrics().inFont(QChar(0xD55C)));
        QCOMPARE(faultsOfKoreanIn(teacher.window()), "");
        for (const char* lesson :
             {"1-five-tiles", "5-dead-ends", "6-patterns", "7-autotile-bits"}) {
            teacher.teach(lesson);
            teacher.key(Qt::Key_PageDown, 3);
            QCOMPARE(faultsOfKoreanIn(teacher.room()), "");
        }
        choose(1);
        VERIFY_CONTAINS(teacher.status(), "decided");
    }
};

REGISTER_TEST(ClassroomTest)
#include "classroom_test.moc"
