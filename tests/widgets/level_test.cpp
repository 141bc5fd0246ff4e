// A level designer's job, in the window.
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QTreeWidget>

#include "core/document/tiled_link.h"
#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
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

    static void clickSwitch(const Editor& editor, const QString& layer, int column) {
        const auto& tree = editor.child<QTreeWidget>("layers");
        const int row = tree.indexOfTopLevelItem(tree.findItems(layer, Qt::MatchExactly).front());
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          tree.visualRect(tree.model()->index(row, column)).center());
        editor.settle();
    }

    static QStringList layersSolvedWithActive(const Editor& editor) {
        QStringList titles;
        for (const LayerId id : editor.project().solvedWith(editor.document().active().id))
            titles << editor.project().at(id).title();
        return titles;
    }

    static Gid groundGidAt(const Editor& editor, Point cell) {
        return layerNamed(editor.project(), "Ground").gids->at(cell);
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
        QCOMPARE(editor.project().tiled->path(), path);
        QCOMPARE(editor.child<QTreeWidget>("layers").topLevelItemCount(), 3);
        QCOMPARE(layersSolvedWithActive(editor), QStringList({"Ground", "Trees"}));
        editor.child<QAction>("showObjects").setChecked(false);
        editor.canvas().zoomToActualSize();
        QCOMPARE(editor.shownMap(),
                 drawnByTiled(path, {"Things"}).convertToFormat(QImage::Format_RGB32));
        clickSwitch(editor, "Trees", 1);
        QCOMPARE(editor.shownMap(),
                 drawnByTiled(path, {"Things", "Trees"}).convertToFormat(QImage::Format_RGB32));
        QVERIFY(editor.window().isWindowModified());
        editor.press(QKeySequence::Undo);
        QVERIFY(!editor.window().isWindowModified());
        editor.clickItem("layers", "Ground");
        editor.child<QAction>("learnLayers").trigger();
        editor.settle();
        QCOMPARE(layersSolvedWithActive(editor), QStringList("Ground"));
        QCOMPARE(editor.generator().model->tiles.size(), 1U);
    }

    void aTerrainIsPaintedOnPointsAndOneUndoRevertsIt() {
        const Editor editor;
        openOnWangSet(editor);
        editor.clickItem("terrains", 2);
        const QPoint place = editor.canvas().positionOf({5.8, 6.2}).toPoint();
        QTest::mouseClick(editor.canvas().viewport(), Qt::LeftButton, {}, place);
        editor.settle();
        QCOMPARE(groundAt(editor.project(), {6, 6}), 3);
        QCOMPARE(groundAt(editor.project(), {5, 7}), 2);
        int changed = 0;
        editedCells(editor.project()).forEachSet([&](Point, bool) { ++changed; });
        QCOMPARE(changed, 16);
        QVERIFY(editor.pagesAreFresh());
        editor.press(QKeySequence::Undo);
        QVERIFY(editedCells(editor.project()).isBlank());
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
        const Region changed = editedCells(editor.project());
        QVERIFY(!changed.isBlank());
        changed.forEachSet([&](Point cell, bool) { QVERIFY(selection.at(cell)); });
        save(editor);
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(gidsOf(levelAt(editor.files().path("level.tmx"))) == gidsOf(editor.project()));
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
        QVERIFY(groundGidAt(editor, {11, 11}) != 47);
    }

    void aFillThatChangesNothingOffersLooserRules() {
        const Editor editor;
        editor.drop(meadowMap(editor.files()));
        editor.type("pattern", "2");
        editor.settle();
        editor.press(Qt::Key_M);
        editor.drag({{5, 5}});
        editor.clickButton("Fill the Selection");
        QCOMPARE(editor.generator().model->window, 2);
        editor.clickButton("Use Patches");
        QVERIFY(editor.generator().model->example.isForPatches);
    }

    void aWangSetGoesToTheLayerThatHasItsTerrains() {
        const Editor editor;
        editor.files().run("generate kingdom --size 48x40 -o realm.tmx");
        editor.open(editor.files().path("realm.tmx"));
        editor.clickItem("layers", "Trees");
        QTest::keyClick(&editor.child<QComboBox>("tiledRules"), Qt::Key_Down);
        editor.settle();
        QCOMPARE(layersSolvedWithActive(editor), QStringList("Ground"));
    }

    void aForbiddenPairGoesAndItsRuleIsNotSilentlyLost() {
        const Editor editor;
        openOnWangSet(editor);
        editor.clickItem("terrains", 1);
        editor.press(Qt::Key_R);
        editor.drag({{3, 3}, {6, 5}});
        const auto pair = [&] {
            return std::pair(groundGidAt(editor, {4, 3}), groundGidAt(editor, {5, 3}));
        };
        const auto before = pair();
        editor.press(Qt::Key_J);
        const QPoint seam = editor.canvas().positionOf({4.95, 3.5}).toPoint();
        QTest::mouseMove(editor.canvas().viewport(), seam);
        QTest::mouseClick(editor.canvas().viewport(), Qt::LeftButton, {}, seam);
        editor.settle();
        QCOMPARE(editor.generator().ruleEdits.pairs.size(), 1U);
        QVERIFY(pair() != before);

        save(editor);
        QVERIFY(editor.window().isWindowModified());
        editor.clickButton("Save a Project Too…");
        editor.chooseFile(editor.files().path("mine.tilewave"));
        QVERIFY(!editor.window().isWindowModified());
        const auto cells = gidsOf(editor.project());
        editor.open("island");
        editor.open(editor.files().path("mine.tilewave"));
        QVERIFY(gidsOf(editor.project()) == cells &&
                editor.generator().ruleEdits.pairs.size() == 1);
    }

    void theLevelsRulesAlsoMakeNewMapsForTiled() {
        const Editor editor;
        editor.drop(meadowMap(editor.files()));
        editor.child<QCheckBox>("keep-south").click();
        editor.settle();
        QCOMPARE(editor.generator().model->rim.size(), 1U);
        QVERIFY(editedCells(editor.project()).isBlank());
        editor.press(Qt::Key_F5);
        editor.settle();
        QVERIFY(!editedCells(editor.project()).isBlank());
        QCOMPARE(faultIn(editor.project()), "");
        editor.child<QAction>("exportTiled").trigger();
        editor.chooseFile(editor.files().path("new.tmx"));
        QCOMPARE(levelAt(editor.files().path("new.tmx")).tiled->scene.layerNames(),
                 QStringList({"Ground", "Trees"}));
        editor.child<QAction>("showObjects").setChecked(false);
        editor.canvas().zoomToActualSize();
        QCOMPARE(editor.shownMap(), drawnByTiled(editor.files().path("new.tmx"), {"Things"})
                                        .convertToFormat(QImage::Format_RGB32));
    }
};

REGISTER_TEST(LevelTest)
#include "level_test.moc"
