// A level designer's job, in the window.
#include <QCheckBox>
#include <QComboBox>
#include <QTreeWidget>

#include "tests/editor_support/editor.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class LevelTest : public QObject {
    Q_OBJECT

    static void openOnWangSet(const Editor& editor) {
        editor.drop(meadowMap(editor.files()));
        QTest::keyClick(&editor.child<QComboBox>("tiledRules"), Qt::Key_Down);
        editor.settle();
    }

    static void tick(const Editor& editor, const QString& layer, int column) {
        const auto& tree = editor.child<QTreeWidget>("layers");
        const int row = tree.indexOfTopLevelItem(tree.findItems(layer, Qt::MatchExactly).front());
        const QRect box = tree.visualRect(tree.model()->index(row, column));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, {box.left() + 9, box.center().y()});
        editor.settle();
    }

    static void save(const Editor& editor) {
        editor.press(QKeySequence::Save);
        editor.settle();
    }

private slots:
    void aMapOpensWithItsLayersAndShowsThemAsTiledDoes() {
        const Editor editor;
        const QString path = meadowMap(editor.files());
        editor.drop(path);
        QCOMPARE(editor.project().mode, Mode::Level);
        QCOMPARE(editor.child<QTreeWidget>("layers").topLevelItemCount(), 3);
        QCOMPARE(editor.project().level->targets, (std::vector<std::size_t>{0, 1}));
        editor.canvas().zoomToActualSize();
        QCOMPARE(editor.shownMap(),
                 drawnByTiled(path, {"Things"}).convertToFormat(QImage::Format_RGB32));
        tick(editor, "Trees", 1);
        QCOMPARE(editor.shownMap(),
                 drawnByTiled(path, {"Things", "Trees"}).convertToFormat(QImage::Format_RGB32));
        QVERIFY(!editor.window().isWindowModified());
        tick(editor, "Trees", 2);
        QCOMPARE(editor.project().level->targets, std::vector<std::size_t>{0});
        QCOMPARE(editor.project().model->tiles.size(), 1U);
    }

    void aTerrainIsPaintedOnPointsAndOneUndoRevertsIt() {
        const Editor editor;
        openOnWangSet(editor);
        editor.clickItem("terrains", 2);
        const QPoint place = editor.canvas().positionOf({5.8, 6.2}).toPoint();
        QTest::mouseClick(editor.canvas().viewport(), Qt::LeftButton, {}, place);
        editor.settle();
        QCOMPARE(groundAt(*editor.project().level, {6, 6}), 3);
        QCOMPARE(groundAt(*editor.project().level, {5, 7}), 2);
        VERIFY_CONTAINS(editor.status(), "unsaved cells: 16");
        QVERIFY(editor.pagesAreFresh());
        editor.press(QKeySequence::Undo);
        VERIFY_CONTAINS(editor.status(), "unsaved cells: 0");
        QVERIFY(editor.pagesAreFresh());
    }

    void anOddShapeIsFilledAndSavedAndUndoGoesPastTheSave() {
        const Editor editor;
        openOnWangSet(editor);
        const QByteArray original = editor.files().read("level.tmx");
        editor.press(Qt::Key_Q);
        editor.drag({{1, 2}, {10, 2}, {10, 5}, {5, 5}, {5, 9}, {1, 9}});
        const Region selection = editor.session().toolState.selection();
        editor.clickButton("Fill the Selection");
        const Region changed = editor.project().level->changedCells();
        QVERIFY(!changed.isBlank());
        changed.forEachSet([&](Point cell, bool) { QVERIFY(selection.at(cell)); });
        save(editor);
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(levelAt(editor.files().path("level.tmx")).cells == editor.project().level->cells);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.window().isWindowModified());
        save(editor);
        QCOMPARE(editor.files().read("level.tmx"), original);
    }

    void aRimThatCannotBeMetOffersToWiden() {
        const Editor editor;
        const QString path = meadowMap(editor.files());
        editor.files().write(path, editor.files().read(path).replace("17\n</data>", "47\n</data>"));
        editor.drop(path);
        editor.child<QAction>("takeTiled").trigger();
        editor.chooseFile(editor.files().path("ground.tsx"));
        editor.drag({{10, 11}});
        editor.clickButton("Fill the Selection");
        VERIFY_CONTAINS(editor.banner(), "(10, 11)");
        editor.clickButton("Widen the Selection and Fill");
        QVERIFY(editor.project().level->gidAt(0, {11, 11}) != 47);
    }

    void aFillThatChangesNothingOffersLooserRules() {
        const Editor editor;
        editor.drop(meadowMap(editor.files()));
        editor.press(Qt::Key_M);
        editor.drag({{5, 5}});
        editor.clickButton("Fill the Selection");
        QCOMPARE(editor.project().model->window, 2);
        editor.clickButton("Use Pattern Size 1");
        QCOMPARE(editor.project().model->window, 1);
    }

    void aForbiddenPairGoesAndItsRuleIsNotSilentlyLost() {
        const Editor editor;
        openOnWangSet(editor);
        editor.clickItem("terrains", 1);
        editor.press(Qt::Key_R);
        editor.drag({{3, 3}, {6, 5}});
        const auto pair = [&] {
            return std::pair(editor.project().level->gidAt(0, {4, 3}),
                             editor.project().level->gidAt(0, {5, 3}));
        };
        const auto before = pair();
        editor.press(Qt::Key_X);
        const QPoint seam = editor.canvas().positionOf({4.95, 3.5}).toPoint();
        QTest::mouseMove(editor.canvas().viewport(), seam);
        QTest::mouseClick(editor.canvas().viewport(), Qt::LeftButton, {}, seam);
        editor.settle();
        QCOMPARE(editor.project().ruleEdits.pairs.size(), 1U);
        QVERIFY(pair() != before);

        save(editor);
        QVERIFY(editor.window().isWindowModified());
        editor.clickButton("Save a Project Too…");
        editor.chooseFile(editor.files().path("mine.tilewave"));
        QVERIFY(!editor.window().isWindowModified());
        const auto cells = editor.project().level->cells;
        editor.open("island");
        editor.open(editor.files().path("mine.tilewave"));
        QVERIFY(editor.project().level->cells == cells &&
                editor.project().ruleEdits.pairs.size() == 1);
    }

    void theLevelsRulesAlsoMakeNewMapsForTiled() {
        const Editor editor;
        editor.drop(meadowMap(editor.files()));
        QTest::keyClick(&editor.child<QCheckBox>("keep-south"), Qt::Key_Space);
        editor.settle();
        QCOMPARE(editor.project().model->rim.size(), 1U);
        QVERIFY(!editor.project().hasMap());
        editor.press(Qt::Key_F2);
        editor.settle();
        editor.child<QAction>("exportTiled").trigger();
        editor.chooseFile(editor.files().path("new.tmx"));
        QCOMPARE(levelAt(editor.files().path("new.tmx")).scene.layerNames(),
                 QStringList({"Ground", "Trees"}));
        editor.canvas().zoomToActualSize();
        QCOMPARE(
            editor.shownMap(),
            drawnByTiled(editor.files().path("new.tmx")).convertToFormat(QImage::Format_RGB32));
    }
};

REGISTER_TEST(LevelTest)
#include "level_test.moc"
