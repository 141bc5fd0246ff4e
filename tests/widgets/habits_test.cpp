// Tabs, keys, finding commands, the manual, and the window's layout.
#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBrowser>

#include "tests/editor_support/designer.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"
#include "widgets/controls/banner.h"

using namespace tilewave;
using namespace tilewave::test;

class HabitsTest : public QObject {
    Q_OBJECT

    static void clickTab(const Editor& editor, int tab) {
        auto& tabs = editor.child<QTabBar>("maps");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).topLeft() + QPoint(10, 10));
        editor.settle();
    }

    static double shareOfMap(const Editor& editor) {
        const auto areaOf = [](const QWidget& widget) {
            return double(widget.width()) * widget.height();
        };
        return areaOf(*editor.window().centralWidget()->focusProxy()) / areaOf(editor.window());
    }

private slots:
    void eachTabKeepsItsMapItsHistoryAndItsView() {
        const Designer editor;
        editor.drawVillage();
        editor.keys("M");
        editor.drag({{2, 2}, {4, 4}});
        editor.keys("Ctrl+C Ctrl+1");
        const Project village = editor.project();

        editor.open(meadowMap(editor.files()));
        editor.keys("Ctrl+Shift+V");
        const auto [entry, id] =
            editor.project().tiled->scene.tilesets.find(editor.gids("Trees").at({2, 2}));
        QCOMPARE(entry->set->name(), "village");
        editor.open(editor.files().path("level.tmx"));
        QVERIFY(editor.child<QTabBar>("maps").count() == 2 && editor.window().isWindowModified());

        clickTab(editor, 0);
        QVERIFY(editor.project() == village && editor.canvas().zoom() == 1 &&
                editor.pagesAreFresh());
        editor.keys("Ctrl+Z");
        QCOMPARE(copiesOf(villageTree, editor.gids("Things")), 0);

        editor.window().close();
        editor.answer(QMessageBox::Discard);
        VERIFY_CONTAINS(editor.child<QMessageBox>().text(), "level.tmx");
        editor.answer(QMessageBox::Cancel);
        QVERIFY(editor.window().isVisible() && editor.child<QTabBar>("maps").count() == 1);
    }

    void spacePansWithAnyTool() {
        const Designer editor;
        editor.keys("B");
        const QPoint before = editor.positionOf({5, 5});
        QTest::keyPress(&editor.canvas(), Qt::Key_Space);
        QTest::mousePress(editor.canvas().viewport(), Qt::LeftButton, {}, before);
        QTest::mouseRelease(editor.canvas().viewport(), Qt::LeftButton, {}, before + QPoint(40, 0));
        QTest::keyRelease(&editor.canvas(), Qt::Key_Space);
        QCOMPARE(editor.positionOf({5, 5}), before + QPoint(40, 0));
        QVERIFY(!editor.window().isWindowModified() && editor.solve().showsMap());
        editor.drag({{5, 5}});
        QVERIFY(editor.window().isWindowModified());
    }

    void undoWorksInAFieldAndAHiddenFieldTakesNoKeys() {
        const Designer editor;
        const TileMap first = editor.tiles();
        editor.type("seed", "77");
        editor.settle();
        QTest::keySequence(&editor.child<QLineEdit>("seed"), QKeySequence::Undo);
        editor.settle();
        QVERIFY(editor.tiles() == first);
        editor.raise("tilesDock");
        QCOMPARE(editor.window().focusWidget(), &editor.canvas());
    }

    void aCommandIsFoundAndRunAndGivenOtherKeys() {
        Designer editor;
        editor.press(QKeySequence("Ctrl+Shift+P"));
        editor.type("findCommand", "sel inver");
        editor.settle();
        QVERIFY(editor.session().toolState.selection().at({29, 18}));

        editor.child<QAction>("shortcuts").trigger();
        QDialog* dialog = editor.window().findChildren<QDialog*>().constLast();
        QTest::keyClicks(dialog->findChild<QLineEdit*>("findCommand"), "lasso");
        QTest::keyClick(dialog->findChild<QKeySequenceEdit*>(), Qt::Key_B);
        editor.settle();
        QVERIFY(editor.child<QAction>("brush").shortcut().isEmpty());
        dialog->reject();
        editor.relaunch();
        editor.keys("B");
        QVERIFY(editor.child<QAction>("lasso").isChecked());
        VERIFY_CONTAINS(editor.child<QAction>("lasso").toolTip(), "(B)");
    }

    void theManualHasEveryPageThatItLists() {
        const Editor editor;
        editor.press(Qt::Key_F1);
        const auto& pages = editor.child<QListWidget>("manualPages");
        for (int row = pages.count(); row-- > 0;) {
            editor.clickItem("manualPages", row);
            QVERIFY(!pages.item(row)->text().isEmpty() &&
                    editor.child<QTextBrowser>().toPlainText().startsWith(pages.item(row)->text()));
        }
        emit editor.child<QTextBrowser>().anchorClicked(QUrl("editing.md#objects"));
        QCOMPARE(pages.currentItem()->text(), "Editing by hand");
        QVERIFY(editor.child<QTextBrowser>().verticalScrollBar()->value() > 0);
    }

    void theMapHasMostOfASmallScreenAndNoDockScrolls() {
        const Designer editor;
        editor.window().resize(1366, 738);
        for (const QString& source : {QString("island"), QString("atolls"), QString("town"),
                                      villageMap(editor.files()), meadowMap(editor.files())}) {
            editor.open(source);
            for (Banner* banner : editor.window().findChildren<Banner*>()) banner->hide();
            editor.settle();
            QVERIFY2(shareOfMap(editor) > 0.5,
                     qPrintable(source + u' ' + QString::number(shareOfMap(editor))));
            for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
                if (dock->isHidden()) continue;
                editor.raise(qPrintable(dock->objectName()));
                QVERIFY2(
                    static_cast<QScrollArea*>(dock->widget())->verticalScrollBar()->maximum() == 0,
                    qPrintable(source + u' ' + dock->objectName()));
            }
        }
    }

    void anotherLanguageLeavesTheMapItsRoom() {
        const Editor editor;
        const double before = shareOfMap(editor);
        for (const int language : {2, 1}) {
            const QPointer old = &editor.canvas();
            editor.child<QMenu>("language").actions()[language]->trigger();
            waitUntil([&] { return old.isNull(); });
            editor.settle();
            QVERIFY2(std::abs(shareOfMap(editor) - before) < 0.05,
                     qPrintable(QString("%1 %2").arg(shareOfMap(editor)).arg(before)));
        }
    }

    void noListShowsAStacksName() {
        const Editor editor;
        editor.open(villageMap(editor.files()));
        editor.child<QAction>("addGoal").trigger();
        editor.settle();
        QStringList shown;
        for (const QLabel* label : editor.window().findChildren<QLabel*>()) shown << label->text();
        for (const QAbstractItemView* view : editor.window().findChildren<QAbstractItemView*>())
            for (int row = 0; row < view->model()->rowCount(); ++row)
                shown << view->model()->index(row, 0).data().toString()
                      << view->model()->headerData(row, Qt::Vertical).toString();
        QVERIFY(shown.contains("tile 2"));
        QCOMPARE(shown.filter("village:"), QStringList());
    }
};

REGISTER_TEST(HabitsTest)
#include "habits_test.moc"
