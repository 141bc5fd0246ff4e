// More of a finished level, in the editor.
#include <QLabel>
#include <QSlider>

#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"
#include "tests/support/village.h"

using namespace tilewave;
using namespace tilewave::test;

class ExtendTest : public QObject {
    Q_OBJECT

private slots:
    void aDraggedEdgeExtendsTheLevelAndTheWellStaysUnique() {
        const Editor editor;
        editor.open(villageMap(editor.files()));
        const Project before = editor.project();
        editor.raise("thingsDock");
        editor.clickItem("things", 2);
        editor.choose("frequency", "Unique");

        editor.dragEdge("east", {63, 5});
        QCOMPARE(editor.project().size, Extent({64, 24}));
        const GidCells things = *layerNamed(editor.project(), "Things").gids;
        QVERIFY(things.reframed(villageSize) == layerNamed(before, "Things").gids);
        QCOMPARE(copiesOf(villageWell, things), 1);
        QVERIFY(copiesOf(villageHouse, things) > 5);
        waitUntil([&] { return editor.child<QLabel>("likeness").text().contains("mix kept"); });

        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.project().size, villageSize);
        editor.dragEdge("north", {5, 5});
        QCOMPARE(editor.project().size, villageSize);
    }

    void cellsThatDoNotJoinAreCrossed() {
        const Editor editor;
        std::vector<Gid> gids(std::size_t(14) * 14, 1);
        gids[std::size_t(5) * 14] = 2;
        editor.open(editor.files().write(
            "a.tmx", mapText({14, 14}, noiseTileset(editor.files()) + layerText("Ground", 14, gids))
                         .toUtf8()));
        editor.dragEdge("west", {-4, 5});
        VERIFY_CONTAINS(editor.banner(), "crossed cells (1)");
        QCOMPARE(editor.document().notice().clash.front().cell,
                 Point({editor.project().size.width - 15, 5}));
    }

    void theSliderShowsOnlyUnderPatches() {
        const Editor editor;
        QVERIFY(!editor.child<QSlider>("invention").isVisible());
        editor.open(villageMap(editor.files()));
        QVERIFY(editor.child<QSlider>("invention").isVisible());
        QTest::keyClick(&editor.child<QSlider>("invention"), Qt::Key_End);
        QCOMPARE(editor.document().settings().invention, maxInvention);
        editor.type("pattern", "2");
        editor.settle();
        QVERIFY(!editor.child<QSlider>("invention").isVisible());
    }
};

REGISTER_TEST(ExtendTest)
#include "extend_test.moc"
