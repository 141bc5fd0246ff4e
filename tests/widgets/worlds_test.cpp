// Large maps, the mix, sketches and goals, in the window.
#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>
#include <QSlider>

#include "core/engine/goals/goal_type.h"
#include "core/engine/guides/shares.h"
#include "tests/editor_support/editor.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class WorldsTest : public QObject {
    Q_OBJECT

    static void resize(const Editor& editor, int side) {
        Settings settings = editor.document().settings();
        settings.size = {side, side};
        editor.document().setSettings(settings);
    }

private slots:
    void aSliderSetsAShareAndShowsWhatWasReached() {
        const Editor editor;
        editor.child<QDockWidget>("mixDock").raise();
        QSlider* sea = editor.window().findChildren<QSlider*>("share").at(1);
        const int before = sea->value();
        for (int i = 0; i < 3; ++i) QTest::keyClick(sea, Qt::Key_PageUp);
        editor.settle();
        QCOMPARE(editor.generator().settings.mix.at("sea"), double(before + 30));
        const double reached = reachedShares(*editor.generator().model, editor.tiles())[1] * 100;
        QVERIFY(std::abs(reached - before - 30) < 6);
        const auto labels = sea->parentWidget()->findChildren<QLabel*>();
        QCOMPARE_GE(
            std::ranges::count(labels, QString::number(reached, 'f', 1) + u'%', &QLabel::text), 1);
        editor.child<QAbstractButton>("resetMix").click();
        QCOMPARE(sea->value(), before);
    }

    void aSketchIsOneStepAndIsFollowed() {
        const Editor editor;
        const TileMap before = editor.tiles();
        editor.clickItem("palette", 1);
        editor.press(Qt::Key_K);
        editor.drag({{8, 9}, {15, 9}, {22, 9}});
        int sea = 0;
        for (int x = 8; x <= 22; ++x) sea += int(editor.tiles().at({x, 9}) == tileAt(1));
        QCOMPARE_GE(sea, 11);
        QVERIFY(editor.generator().settings.pins.isBlank());
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.tiles() == before && !editor.generator().settings.sketch.hasCells());
    }

    void aGoalIsAddedMetAndSeenToBeUndone() {
        const Editor editor;
        editor.child<QAction>("addGoal").trigger();
        editor.choose("goalKind", countGoal.title);
        auto& tiles = editor.child<QListWidget>("goalTiles");
        tiles.setCurrentRow(5);
        QTest::keyClick(&tiles, Qt::Key_Space);
        editor.child<QWidget>("most").setProperty("value", 4);
        editor.clickButton("OK");
        QCOMPARE_LE(std::ranges::count(editor.canvas().tiles().values(), tileAt(5)), 4);
        VERIFY_CONTAINS(editor.child<QListWidget>("goals").item(0)->text(),
                        "✓ mountain: 1 to 4 cells");

        editor.press(Qt::Key_R);
        editor.drag({{12, 8}, {15, 10}});
        VERIFY_CONTAINS(editor.child<QDockWidget>("goalsDock").windowTitle(), "1 not met");
        editor.press(Qt::Key_F5);
        editor.settle();
        VERIFY_CONTAINS(editor.banner(), "No map can meet the goal");
        editor.clickButton("Drop the Goal");
        QCOMPARE(editor.child<QListWidget>("goals").count(), 0);
    }

    void aLargeMapIsShownInPartsAndCancelKeepsTheOldOne() {
        const Editor editor;
        const QSignalSpy parts(&editor.solve(), &SolveController::partSolved);
        resize(editor, 2000);
        editor.settle();
        QVERIFY(!parts.isEmpty());
        const TileMap made = editor.tiles();
        QVERIFY(made == editor.generator().map.toGrid());

        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.solve().state(), SolveController::State::Ended);
        QVERIFY(editor.tiles() == made);
    }

    void theMinimapComesWithZoomingAndGoesWhereItIsClicked() {
        const Editor editor;
        resize(editor, 200);
        editor.settle();
        auto& minimap = editor.child<QWidget>("minimap");
        QVERIFY(!minimap.isVisible());
        editor.press(QKeySequence("Ctrl+1"));
        waitUntil([&] { return minimap.isVisible() && minimap.width() == minimap.height(); });
        QTest::mouseClick(&minimap, Qt::LeftButton, {},
                          {minimap.width() / 4, minimap.height() * 3 / 4});
        const QPointF middle = editor.canvas().sceneAt(editor.canvas().viewport()->rect().center());
        QCOMPARE_LT((middle - QPointF(50, 150)).manhattanLength(), 3.0);
    }
};

REGISTER_TEST(WorldsTest)
#include "worlds_test.moc"
