
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

#include "tests/editor_support/editor.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

void clickRule(const Editor& editor, int row, int column) {
    const auto& table = editor.child<QTableView>("rules");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
}

bool holds(const Editor& editor, std::size_t tile) {
    return std::ranges::count(editor.solve().board().tiles.values(), tileAt(tile)) > 0;
}

}  // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnAWholeIsland() {
        const Editor editor;
        for (std::size_t terrain = 0; terrain < 6; ++terrain) QVERIFY(holds(editor, terrain));
        VERIFY_CONTAINS(editor.status(), "decided 570 / 570");
        VERIFY_CONTAINS(editor.status(), "no seam breaks a rule");
    }

    void playedSteppedAndRunItIsTheCommandLinesMap() {
        const Editor editor;
        editor.type("seed", "42");
        editor.type("width", "12");
        QTest::keyClick(&editor.child<QSlider>("coherence"), Qt::Key_Right);
        QTest::keyClick(&editor.child<QSlider>("speed"), Qt::Key_End);
        editor.settle();
        const TileMap run = editor.tiles();

        for (int i = 0; i < 5; ++i) editor.press(Qt::Key_Period);
        waitUntil([&] { return editor.tiles() != run; });
        VERIFY_CONTAINS(editor.status(), "paused");
        editor.press(Qt::Key_F6);
        waitUntil([&] { return editor.solve().showsMap(); });
        QVERIFY(editor.tiles() == run);

        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        editor.chooseFile(editor.files().path("editor.json"));
        const Scratch& files = editor.files();
        QCOMPARE(files.run("generate island --seed 42 --size 12x19 --coherence 3 -o cli.json").exit,
                 0);
        QCOMPARE(files.read("editor.json"), files.read("cli.json"));
    }

    void theDiceMakeAnotherMap() {
        const Editor editor;
        const TileMap first = editor.tiles();
        QTest::mouseClick(&editor.child<QToolButton>("dice"), Qt::LeftButton);
        editor.settle();
        QVERIFY(editor.tiles() != first);
    }

    void editingAWeightMakesTheMapAgain() {
        const Editor editor;
        clickRule(editor, 5, 0);
        QWidget* field = editor.window().focusWidget();
        QTest::keyClicks(field, "0");
        QTest::keyClick(field, Qt::Key_Return);
        waitUntil([&] { return !holds(editor, 5); });
        QTest::mouseClick(&editor.child<QPushButton>("resetRules"), Qt::LeftButton);
        editor.settle();
        QVERIFY(holds(editor, 5));
    }

    void untickingAPairMakesTheMapAgain() {
        const Editor editor;
        clickRule(editor, 4, 6);  // forest and mountain
        editor.settle();
        QVERIFY(holds(editor, 4) != holds(editor, 5));
        VERIFY_CONTAINS(editor.status(), "no seam breaks a rule");
    }

    void opensADroppedTilesetAndItsSubset() {
        const Editor editor;
        editor.drop(editor.files().writeTileset("Two", R"(<set>
            <tiles><tile name="a"/><tile name="b"/></tiles>
            <neighbors><neighbor left="a" right="a"/><neighbor left="a" right="b"/></neighbors>
            <subsets><subset name="A"><tile name="a"/></subset></subsets></set>)",
                                                {"a", "b"}));
        VERIFY_CONTAINS(editor.window().windowTitle(), "Two.xml");
        QVERIFY(holds(editor, 1));
        QTest::keyClick(&editor.child<QComboBox>("subset"), Qt::Key_Down);
        editor.settle();
        QVERIFY(holds(editor, 0) && !holds(editor, 1));
    }

    void badInputIsExplainedAndTheMapStays() {
        const Editor editor;
        const TileMap before = editor.tiles();
        editor.drop(editor.files().write("broken.xml", QByteArray("<set>\n<tiles></set>")));
        VERIFY_CONTAINS(editor.banner(), "broken.xml:2");
        QVERIFY(editor.tiles() == before);
    }

    void anImpossibleMapSaysSoAndCannotBeExported() {
        const Editor editor;
        editor.drop(editor.files().write("once.png", pictureOf({"abc", "def", "ghi"})));
        VERIFY_CONTAINS(editor.banner(), "proved");
        QVERIFY(!editor.child<QAction>("exportPng").isEnabled());
    }

    void escapeCancelsALongRun() {
        const Editor editor;
        editor.type("width", "3000");
        editor.type("height", "3000");
        editor.press(Qt::Key_Escape);
        editor.settle();
        VERIFY_CONTAINS(editor.status(), "cancelled");
    }

    void remembersLayoutAndRecentFiles() {
        Editor editor;
        const QString sample = editor.files().write("plain.png", pictureOf({"...", "...", "..."}));
        editor.press(QKeySequence::Open);
        editor.chooseFile(sample);
        editor.child<QDockWidget>("rulesDock").close();
        editor.relaunch();
        editor.child<QMenu>("recent").actions().front()->trigger();
        editor.settle();
        VERIFY_CONTAINS(editor.window().windowTitle(), "plain.png");
        QVERIFY(editor.child<QDockWidget>("rulesDock").isHidden());
    }
};

REGISTER_TEST(MainWindowTest)
#include "main_window_test.moc"
