// Saving, questions, recovery and lost art.
#include <csignal>

#include <QDirIterator>
#include <QProcess>

#include <sys/resource.h>

#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

void paintSomething(const Editor& editor) {
    editor.press(Qt::Key_B);
    editor.drag({{2, 2}});
}

void saveAs(const Editor& editor, const QString& name) {
    editor.press(QKeySequence::Save);
    editor.chooseFile(editor.files().path(name));
}

bool hasRecoveryCopy(const QString& folder) {
    return QDirIterator(folder, {"*.tilewave"}, QDir::Files, QDirIterator::Subdirectories)
        .hasNext();
}

/// The second process of the test of recovery: it paints, and waits to be killed.
int paintAndWait(const QString& folder) {
    const Editor editor(folder);
    editor.drop(QFileInfo(folder).dir().filePath("mine.tilewave"));
    paintSomething(editor);
    return QCoreApplication::exec();
}

/// The second process of the test of a failed save. The system lets it write only a part of the
/// file, and then either kills it or says that there is no room.
int paintAndFailToSave(const QString& folder, bool isKilled) {
    const Editor editor(folder);
    editor.drop(QFileInfo(folder).dir().filePath("mine.tilewave"));
    paintSomething(editor);
    waitUntil([&] { return hasRecoveryCopy(folder); });
    std::signal(SIGXFSZ, isKilled ? [](int) { std::raise(SIGKILL); } : SIG_IGN);
    const rlimit little{500, 500};
    setrlimit(RLIMIT_FSIZE, &little);
    editor.press(QKeySequence::Save);
    editor.settle();
    std::_Exit(editor.banner().contains("cannot be written") && editor.window().isWindowModified()
                   ? 0
                   : 1);
}

}  // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectThatWasSavedElsewhereIsNotReplacedUnasked() {
        const Editor editor;
        const QString path = editor.files().path("p.tilewave");
        editor.files().run("generate island -o p.tilewave");
        QFile older(path);
        QVERIFY(older.open(QIODevice::Append) &&
                older.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                  QFile::FileModificationTime));
        editor.open(path);
        editor.files().run("generate island --seed 9 -o p.tilewave");
        const QByteArray theirs = editor.files().read("p.tilewave");
        editor.press(QKeySequence::Save);
        editor.settle();
        QVERIFY(editor.files().read("p.tilewave") == theirs);
        editor.clickButton("Replace It");
        QVERIFY(editor.files().read("p.tilewave") != theirs);
    }

    void theMarkerFollowsSavingAndUndo() {
        Editor editor;
        paintSomething(editor);
        QVERIFY(editor.window().isWindowModified());
        saveAs(editor, "mine");
        QVERIFY(!editor.window().isWindowModified());
        VERIFY_CONTAINS(editor.window().windowTitle(), "mine.tilewave");
        const QStringList saved = contentOf(editor.project());
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.window().isWindowModified());

        editor.relaunch();
        editor.drop(editor.files().path("mine.tilewave"));
        QCOMPARE(contentOf(editor.project()), saved);
        QVERIFY(editor.tiles() == editor.generator().map.toGrid());
    }

    void workIsNotLostWithoutAQuestion() {
        const Editor editor;
        paintSomething(editor);
        const QStringList painted = contentOf(editor.project());
        editor.window().close();
        editor.answer(QMessageBox::Cancel);
        editor.press(Qt::CTRL | Qt::Key_W);
        editor.answer(QMessageBox::Cancel);
        QVERIFY(editor.window().isVisible() && contentOf(editor.project()) == painted);

        editor.press(Qt::CTRL | Qt::Key_W);
        editor.answer(QMessageBox::Save);
        editor.chooseFile(editor.files().path("kept.tilewave"));
        VERIFY_CONTAINS(editor.window().windowTitle(), "island");
        editor.drop(editor.files().path("kept.tilewave"));
        QCOMPARE(contentOf(editor.project()), painted);
    }

    void aSaveThatFailsKeepsTheWindowOpen() {
        const Editor editor;
        editor.files().write("gone/other", QByteArray());
        saveAs(editor, "gone/mine.tilewave");
        QVERIFY(QDir(editor.files().path("gone")).removeRecursively());
        paintSomething(editor);
        editor.window().close();
        editor.answer(QMessageBox::Save);
        VERIFY_CONTAINS(editor.banner(), "mine.tilewave");
        QVERIFY(editor.window().isVisible() && editor.window().isWindowModified());
    }

    void workIsRecoveredAfterAKill() {
        Editor editor;
        saveAs(editor, "mine.tilewave");
        const QString folder = editor.files().path("data");
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"paint-and-wait", folder});
        waitUntil([&] { return hasRecoveryCopy(folder); });
        editor.relaunch();
        QCOMPARE(editor.banner("recoveryBanner"), "");  // its owner is alive

        other.kill();
        other.waitForFinished();
        editor.relaunch();
        VERIFY_CONTAINS(editor.banner("recoveryBanner"), "mine.tilewave");
        editor.clickButton("Recover");
        QVERIFY(editor.generator().settings.pins.at({2, 2}) && editor.window().isWindowModified());
        editor.press(QKeySequence::Save);
        waitUntil([&] { return !hasRecoveryCopy(folder); });
        VERIFY_CONTAINS(editor.files().read("mine.tilewave"), "-*2 5 -*27");
    }

    void aSaveThatIsKilledOrRunsOutOfRoomLosesNothing() {
        for (const char* fate : {"killed", "full"}) {
            Editor editor;
            saveAs(editor, "mine.tilewave");
            const QByteArray old = editor.files().read("mine.tilewave");
            const int exit = QProcess::execute(QCoreApplication::applicationFilePath(),
                                               {"fail-to-save", editor.files().path("data"), fate});
            QCOMPARE(exit, fate[0] == 'k' ? -1 : 0);
            QCOMPARE(editor.files().read("mine.tilewave"), old);
            QCOMPARE(editor.files().names(), QStringList("mine.tilewave"));
            editor.relaunch();
            editor.clickButton("Recover");
            QVERIFY(editor.generator().settings.pins.at({2, 2}));
        }
    }

    void missingArtGetsStandInsAndIsFound() {
        const Editor editor;
        const Scratch& files = editor.files();
        editor.drop(files.writeTileset("old/Two",
                                       R"(<set><tiles><tile name="a"/><tile name="b"/></tiles>
            <neighbors><neighbor left="a" right="a"/><neighbor left="a" right="b"/></neighbors></set>)",
                                       {"a", "b"}));
        saveAs(editor, "p.tilewave");
        const TileMap map = editor.tiles();
        const QImage tile = editor.generator().art()->draw(tileAt(1), 0, 16);
        QVERIFY(QDir().rename(files.path("old"), files.path("new")));

        editor.drop(files.path("p.tilewave"));
        VERIFY_CONTAINS(editor.banner("artBanner"), "Two.xml");
        QVERIFY(editor.tiles() == map && editor.generator().art()->draw(tileAt(1), 0, 16) != tile);
        editor.clickButton("Find…");
        editor.chooseFile(files.path("new/Two.xml"));
        QCOMPARE(editor.banner("artBanner"), "");
        QVERIFY(editor.tiles() == map && editor.generator().art()->draw(tileAt(1), 0, 16) == tile);
    }

    void aProjectWhoseMapHasMovedOpensAndFindsIt() {
        const Editor editor;
        const Scratch& files = editor.files();
        meadowMap(files);
        files.run("export level.tmx -o p.tilewave");
        const QByteArray saved = files.read("p.tilewave");
        QVERIFY(QFile::rename(files.path("level.tmx"), files.path("meadow.tmx")));

        editor.drop(files.path("p.tilewave"));
        VERIFY_CONTAINS(editor.banner("artBanner"), "level.tmx");
        editor.press(QKeySequence::Save);
        editor.settle();
        QVERIFY(files.read("p.tilewave") == saved);
        editor.clickButton("Find…");
        editor.chooseFile(files.path("meadow.tmx"));
        QCOMPARE(editor.banner("artBanner"), "");
        QCOMPARE(layerNamed(editor.project(), "Ground").gids->at({0, 0}), 17U);
        editor.press(QKeySequence::Save);
        editor.settle();
        VERIFY_CONTAINS(files.read("p.tilewave"), "meadow.tmx");
    }

    void aFaultInAWorkerLeavesTheWorkWhole() {
        const Editor editor;
        paintSomething(editor);
        const Project before = editor.project();
        editor.session().files.edits().submit(
            {"Break",
             [](const Project&, LayerId, Job&) -> Edited { throw std::logic_error("oops"); }});
        editor.settle();
        VERIFY_CONTAINS(editor.banner(), "oops");
        QVERIFY(editor.project() == before);
    }

    void artThatIsDeletedAndReplacedByAnOlderFileIsReloaded() {
        const Editor editor;
        const Scratch& files = editor.files();
        editor.drop(files.writeTileset("One",
                                       "<set><tiles><tile name='a'/></tiles><neighbors><neighbor "
                                       "left='a' right='a'/></neighbors></set>",
                                       {"a"}));
        const auto shown = [&] { return editor.generator().art()->draw(tileAt(0), 0, 16); };
        const QImage before = shown();
        QFile older(
            files.write("older.png", noisePicture(QImage(files.path("One/a.png")).width(), 77)));
        QVERIFY(older.open(QIODevice::Append) &&
                older.setFileTime(QDateTime::currentDateTime().addDays(-9),
                                  QFile::FileModificationTime));
        QVERIFY(QFile::remove(files.path("One/a.png")));
        QTest::qWait(400);  // until the editor has seen that it is gone
        QVERIFY(older.rename(files.path("One/a.png")));
        QTRY_VERIFY_WITH_TIMEOUT(shown() != before, 60'000);
    }

    void aNewerProjectIsRefusedUntouched() {
        const Editor editor;
        const QByteArray newer = R"({"format": "tilewave-project", "version": 999})";
        editor.drop(editor.files().write("new.tilewave", newer));
        VERIFY_CONTAINS(editor.banner(), "newer version");
        QCOMPARE(editor.document().path(), "");
        QCOMPARE(editor.files().read("new.tilewave"), newer);
    }
};

REGISTER_TEST(DocumentsTest)
const bool hasSaver = registerEntry("fail-to-save", [](const QStringList& arguments) {
    return paintAndFailToSave(arguments.value(1), arguments.value(2) == u"killed");
});
const bool hasPainter = registerEntry("paint-and-wait", [](const QStringList& arguments) {
    return paintAndWait(arguments.value(1));
});
#include "documents_test.moc"
