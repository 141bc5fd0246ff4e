#include "widgets/classroom/classroom.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QTableView>

#include "tests/editor_support/editor.h"
#include "tests/editor_support/teacher.h"
#include "tests/support/registry.h"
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
        const auto& chain = teacher.part<QListWidget>("chain");
        QCOMPARE(chain.count(), 4);
        VERIFY_CONTAINS(chain.item(3)->text(), "went from (2, 2) when deep sea was chosen there");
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
        QVERIFY(teacher.room().stepper().chainIn(0).size() > 1);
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
        teacher.part<QDockWidget>("sampleDock").raise();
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
        teacher.key(Qt::Key_End);
        VERIFY_CONTAINS(teacher.part<QLabel>("landSentence").text(), "No neighbours = 0");
    }

    void aPresentationHasLargeTypeNoDocksAndItsKeys() {
        const Teacher teacher("1-five-tiles");
        const int height = teacher.part<QLabel>("sentence").fontMetrics().height();
        teacher.key(Qt::Key_F5);
        QVERIFY(teacher.room().isFullScreen() && teacher.part<QLabel>("question").isVisible());
        QVERIFY(
            std::ranges::none_of(teacher.room().findChildren<QDockWidget*>(), &QWidget::isVisible));
        QVERIFY(teacher.part<QLabel>("sentence").fontMetrics().height() > height * 4 / 3);
        teacher.key(Qt::Key_PageDown);
        VERIFY_CONTAINS(teacher.sentence(), "is next");
        teacher.key(Qt::Key_Escape);
        QVERIFY(!teacher.room().isFullScreen() &&
                teacher.part<QDockWidget>("lessonDock").isVisible());
    }

    void theEditorsMapIsTaughtAndHandedOut() {
        const Teacher teacher;
        teacher.type("width", "7");
        teacher.type("height", "5");
        teacher.teach("teachThis");
        teacher.key(Qt::Key_End);
        for (Cell cell = 0; cell < 35; ++cell)
            QCOMPARE(index(onlyState(teacher.replay().cells().at(cell))),
                     index(teacher.tiles()[cell]));

        const Scratch& files = teacher.files();
        files.write("frames/note.txt", QByteArray());
        for (const auto& [action, name] : {std::pair("exportLog", "editor.jsonl"),
                                           {"saveLesson", "my.lesson"},
                                           {"exportFrames", "frames"}}) {
            teacher.teach(action);
            teacher.chooseFile(files.path(name));
        }
        QCOMPARE(files.run("generate my.lesson --trace cli.jsonl").exit, 0);
        QCOMPARE(files.read("editor.jsonl"), files.read("cli.jsonl"));
        QCOMPARE(std::size_t(QDir(files.path("frames")).entryList({"*.png"}).size()),
                 teacher.replay().trace().choices.size());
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
