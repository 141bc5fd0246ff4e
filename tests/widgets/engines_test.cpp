// Godot's and LDtk's files in the editor.
#include <QComboBox>
#include <QMenu>

#include "core/document/tiled_link.h"
#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class EnginesEditorTest : public QObject {
    Q_OBJECT

private slots:
    void autoTilesFollowAnEditAndEachLevelHasItsTab() {
        const Editor editor;
        editor.files().takeFixtures();
        editor.open(editor.files().path("village.ldtk"));
        VERIFY_CONTAINS(editor.banner(), "File > Level");
        editor.document().setActive(layerNamed(editor.project(), "Walls").id);

        editor.press(Qt::Key_E);
        editor.drag({{4, 0}});
        editor.press(Qt::Key_R);
        editor.settle();
        const QImage erased = editor.shownMap();
        QVERIFY(editor.pagesAreFresh());
        editor.press(QKeySequence::Save);
        editor.settle();
        VERIFY_CONTAINS(editor.files().read("village.ldtk"), "[11,3]");
        QVERIFY(!editor.document().isModified());
        editor.press(QKeySequence::Undo);
        editor.settle();

        const QImage before = editor.shownMap();
        QVERIFY(before != erased && editor.pagesAreFresh());
        QCOMPARE(editor.child<QComboBox>("tilesets").currentText(), "Walls");
        Project wrong = editor.project();
        layerNamed(wrong, "Walls").gids->set({1, 1}, 1);
        editor.document().commit(wrong, "Paint");
        VERIFY_CONTAINS(editor.banner(), "takes only the tiles of \"Walls\"");
        QVERIFY(editor.project() != wrong);
        editor.press(QKeySequence("Shift+A"));
        QVERIFY(editor.shownMap() != before);

        editor.child<QMenu>("levels").actions().back()->trigger();
        editor.settle();
        QCOMPARE(editor.document().title(), "Below/Cellar (village.ldtk)");
        QCOMPARE(editor.session().files.maps().count(), 2);
    }

    void exportAgainWritesTheSameFileWithOneKey() {
        const Editor editor;
        QVERIFY(!editor.child<QAction>("exportAgain").isEnabled());
        editor.child<QAction>("exportGodot").trigger();
        editor.chooseFile(editor.files().path("a.tscn"));
        editor.settle();
        const QByteArray first = editor.files().read("a.tscn");
        editor.press(Qt::Key_N);
        editor.settle();
        editor.press(Qt::Key_F12);
        editor.settle();
        QVERIFY(first.startsWith("[gd_scene") && editor.files().read("a.tscn") != first);
    }
};

REGISTER_TEST(EnginesEditorTest)
#include "engines_test.moc"
