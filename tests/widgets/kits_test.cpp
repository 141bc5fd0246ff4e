// 3D in the editor with no OpenGL, where the canvas shows a floor at a time.
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QTest>

#include "core/document/module_places.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/text/wording.h"
#include "tests/editor_support/editor.h"
#include "tests/support/models.h"
#include "tests/support/registry.h"
#include "widgets/classroom/classroom.h"
#include "widgets/classroom/wave_board.h"
#include "widgets/panels/socket_view.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

QString moduleAt(const Editor& editor, Point cell) {
    return QString::fromStdString(
        editor.generator().model->tiles[index(editor.generator().map.at(cell))].name);
}

bool allowsPair(const Editor& editor, const char* first, Direction side, const char* second) {
    const Model& model = *editor.generator().model;
    return model.rules.allows(stateAt(index(pinNamed(first, model)->tile)), side,
                              stateAt(index(pinNamed(second, model)->tile)));
}

void correct(const Editor& editor, const char* module, const char* face, const char* socket) {
    editor.raise("moduleDock");
    editor.choose("module", module);
    editor.type(face + QString("Socket"), socket);
    editor.settle();
}

void allowOnTop(const Editor& editor, const char* lower, const char* upper) {
    editor.raise("tilesDock");
    editor.clickItem("palette", lower);
    editor.raise("fitsDock");
    editor.clickButton("top");
    if (!editor.child<QAbstractButton>("misfits").isChecked()) editor.clickButton("Misfits");
    editor.clickItem("fits", upper);
    editor.clickButton("Allow");
}

}  // namespace

class KitsTest : public QObject {
    Q_OBJECT

private slots:
    void withoutOpenGlTheFloorsAreOnTheCanvas() {
        const Editor editor;
        editor.open("town");
        VERIFY_CONTAINS(editor.banner("flatBanner"), "OpenGL");
        QVERIFY(editor.canvas().isVisible() &&
                editor.child<QDockWidget>("kitDock").toggleViewAction()->isVisible());
        const TileCells before = editor.generator().map;
        editor.clickItem("palette", "tower-spire");
        for (int floor = 0; floor < 3; ++floor) editor.press(Qt::Key_PageUp);
        editor.drag({{4, 5}});
        QCOMPARE(moduleAt(editor, {4, 5, 3}), "tower-spire");
        QCOMPARE(moduleAt(editor, {4, 5, 0}), "tower-base");
        QCOMPARE(editor.tiles().at({4, 5}), editor.generator().map.at({4, 5, 3}));
        QVERIFY(editor.pagesAreFresh());
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.generator().map == before);
        editor.open("island");
        QVERIFY(editor.banner("flatBanner").isEmpty() &&
                !editor.child<QDockWidget>("kitDock").toggleViewAction()->isVisible());
    }

    void aModuleGoesToTheNearestFloorWhereItCanStand() {
        const Editor editor;
        editor.open("town");
        const Generator& town = editor.generator();
        const auto floorOf = [&](const char* module, int floor) {
            return floorSuiting(town, pinNamed(module, *town.model)->tile, floor);
        };
        QCOMPARE(floorOf("tower-spire", 3), 3);
        QCOMPARE(floorOf("tower-base", 3), 0);
        const int lowest = floorOf("tower-spire", 0);
        editor.clickItem("palette", "tower-spire");
        for (int floor = 0; floor < lowest; ++floor) editor.press(Qt::Key_PageUp);
        editor.drag({{4, 5}});
        QVERIFY(lowest > 0);
        QCOMPARE(moduleAt(editor, {4, 5, lowest}), "tower-spire");
    }

    void twoFacesAreJoinedByClickingThem() {
        const Editor editor;
        editor.open(writePillarKit(editor.files()));
        editor.raise("moduleDock");
        auto& view = editor.child<SocketView>();
        QVERIFY(!allowsPair(editor, "pillar", Direction::Up, "empty"));
        for (const auto& [module, face] :
             {std::pair("empty", Direction::Down), {"pillar", Direction::Up}}) {
            editor.choose("module", module);
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.dotOf(face).toPoint());
        }
        editor.settle();
        QVERIFY(allowsPair(editor, "pillar", Direction::Up, "empty"));
    }

    void aKitIsSetUpAndEachChangeIsAStep() {
        const Editor editor;
        editor.drop(writePillarKit(editor.files()));
        const auto firstProblem = [&] {
            return editor.child<QAbstractItemView>("findings")
                .model()
                ->index(0, 0)
                .data()
                .toString();
        };
        VERIFY_CONTAINS(firstProblem(), "No problems");
        editor.type("depth", "2");
        editor.settle();
        VERIFY_CONTAINS(firstProblem(), "top face of \"pillar\"");
        correct(editor, "pillar", "top", "air");
        QVERIFY(allowsPair(editor, "pillar", Direction::Up, "empty"));
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.child<QComboBox>("topSocket").currentText(), "pillar.top");
        allowOnTop(editor, "pillar", "floor");
        QVERIFY(allowsPair(editor, "pillar", Direction::Up, "floor"));
        editor.raise("kitDock");
        editor.type("cellHeight", "2");
        editor.choose("above", "empty");
        QVERIFY(allowsPair(editor, "pillar", Direction::Up, "empty") &&
                allowsPair(editor, "pillar", Direction::Up, "floor"));
        QCOMPARE(editor.document().source().boundary[1], "empty");
    }

    void oneModelOfAKitOffersItsFolder() {
        const Editor editor;
        const QByteArray model = editor.files().read(sourcePath("tests/fixtures/posts.vox"));
        editor.files().write("a.vox", model);
        editor.drop(editor.files().write("b.vox", model));
        QCOMPARE(editor.document().source().kind, SourceKind::VoxExample);
        editor.clickButton("Open Its Folder as a Kit");
        QVERIFY(editor.document().source().kit);
    }

    void anExampleTeachesThePairsInIt() {
        const Editor editor;
        editor.open(writePillarKit(editor.files()));
        editor.raise("kitDock");
        editor.clickButton("Teach by Example…");
        const auto& plan = editor.child<MapView>("examplePlan");
        editor.clickItem("exampleModules", "pillar");
        for (const char* floor : {"0", "1"}) {
            editor.child<QWidget>("exampleFloor").setProperty("value", floor);
            QTest::mouseClick(plan.viewport(), Qt::LeftButton, {},
                              plan.positionOf({2.5, 2.5}).toPoint());
        }
        editor.clickButton("OK");
        QVERIFY(allowsPair(editor, "pillar", Direction::Up, "pillar") &&
                allowsPair(editor, "pillar", Direction::Up, "empty"));
        QVERIFY(!allowsPair(editor, "floor", Direction::Up, "pillar"));
    }

    void theClassroomShowsEveryFloor() {
        const Editor editor;
        editor.open("town");
        editor.type("width", "4");
        editor.type("height", "3");
        editor.press(Qt::Key_F4);
        editor.settle();
        auto& room = editor.child<Classroom>();
        const auto& board = *room.findChild<WaveBoard*>();
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                          board.positionOf({6.5, 2.5}).toPoint());
        VERIFY_CONTAINS(room.findChild<QWidget*>("cellHeading")->property("text").toString(),
                        "(1, 2, 1)");
        saveLesson(editor.files().path("a.lesson"), room.stepper().lesson(), unwatched());
        QCOMPARE(loadLesson(editor.files().path("a.lesson"), unwatched()).generator.settings.size,
                 (Extent{4, 3, 6}));
    }

    void aRealCastleGrowsATurretFromItsGround() {
        if (!realFiles().exists()) QSKIP("the folder of real files is not there");
        const Editor editor;
        editor.open(realFiles().filePath("vox-castle"));
        editor.type("depth", "10");
        editor.raise("tilesDock");
        editor.clickItem("palette", "turret_top");
        for (int floor = 0; floor < 8; ++floor) editor.press(Qt::Key_PageUp);
        editor.drag({{5, 4}});
        QCOMPARE(moduleAt(editor, {5, 4, 7}), "turret");
        QCOMPARE(moduleAt(editor, {5, 4, 0}), "ground");
        QCOMPARE(editor.generator().brokenRules, 0U);
    }
};

REGISTER_TEST(KitsTest)
#include "kits_test.moc"
