// Every action and every control can be found, understood and worked without a mouse.
#include <QAbstractButton>
#include <QAccessible>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QToolBar>
#include <QToolButton>

#include "tests/editor_support/teacher.h"
#include "tests/support/models.h"
#include "tests/support/registry.h"
#include "tests/support/sheets.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

QList<QAction*> actionsUnder(const QWidget& menu) {
    QList<QAction*> all;
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible() || action->inherits("QWidgetAction"))
            continue;
        all << (action->menu() != nullptr ? actionsUnder(*action->menu()) : QList{action});
    }
    return all;
}

QStringList faultsOfActionsIn(const QMainWindow& window) {
    QStringList faults;
    const QList<QAction*> listed = actionsUnder(*window.menuBar());
    QList<QKeySequence> keys;
    for (const QAction* action : QSet(listed.begin(), listed.end())) {
        // Choices, docks and files are named by their text alone.
        if (!action->objectName().isEmpty() && action->toolTip() == action->iconText())
            faults << "no tip: " + action->text();
        for (const QKeySequence& key : action->shortcuts())
            if (std::exchange(keys, keys + QList{key}).contains(key))
                faults << "shared key: " + action->text();
    }
    for (const QToolBar* bar : window.findChildren<QToolBar*>())
        for (QAction* action : bar->window() == &window ? actionsUnder(*bar) : QList<QAction*>())
            if (!listed.contains(action)) faults << "in no menu: " + action->text();
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>() +
                                 window.findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        if (!menu->toolTipsVisible() && !menu->title().isEmpty())
            faults << "hides its tips: " + menu->title();
    return faults;
}

bool isControl(const QWidget& widget) {
    const auto isOne = [](const QWidget& of) {
        return std::ranges::any_of(
            std::array{"QAbstractButton", "QAbstractSpinBox", "QComboBox", "QLineEdit", "QSlider",
                       "QAbstractItemView", "QGraphicsView"},
            [&](const char* kind) { return of.inherits(kind); });
    };
    for (const QWidget* outer = widget.parentWidget(); outer != nullptr;
         outer = outer->parentWidget())
        if (isOne(*outer) || outer->inherits("QTabBar")) return false;
    return isOne(widget) && !widget.objectName().startsWith(u"qt_");
}

/// Of those on every tab, shown or not.
QStringList faultsOfControlsIn(const QWidget& window) {
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isControl(*widget) || widget->window() != &window || widget->isHidden()) continue;
        const QString name = widget->metaObject()->className() + (u' ' + widget->objectName());
        // A combo box gives its choice where it has no name.
        if (widget->inherits("QComboBox")
                ? widget->accessibleName().isEmpty()
                : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << "no name: " + name;
        const auto* button = qobject_cast<QToolButton*>(widget);
        const bool hasKeys = (button != nullptr && button->defaultAction() != nullptr) ||
                             window.inherits("tilewave::Classroom");
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 && !hasKeys) faults << "no focus: " + name;
    }
    return faults;
}

}  // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void onEveryKindOfLayer() {
        const Editor editor;
        QStringList faults;
        for (const QString& source : {QString("island"), QString("atolls"),
                                      writePillarKit(editor.files()), meadowMap(editor.files())}) {
            editor.open(source);
            faults << faultsOfActionsIn(editor.window()) << faultsOfControlsIn(editor.window());
        }
        editor.press(Qt::Key_F3);
        faults << faultsOfActionsIn(editor.window()) << faultsOfControlsIn(editor.window());
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u"; ")));
    }

    void inEveryDialog() {
        const Editor editor;
        QStringList faults;
        const auto examine = [&] {
            editor.settle();
            QDialog* dialog = editor.window().findChildren<QDialog*>().constLast();
            faults << faultsOfControlsIn(*dialog);
            delete dialog;
        };
        editor.open(editor.files().write("sheet.png", sheetOf(pathTiles(), 4)));
        examine();
        for (const char* action : {"extend", "addGoal", "ownLadder", "guide"}) {
            editor.child<QAction>(action).trigger();
            examine();
        }
        editor.open("town");
        editor.child<QAction>("kitExample").trigger();
        examine();
        editor.press(Qt::Key_F3);
        editor.drop(editor.files().path("sheet.png"));
        examine();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u"; ")));
    }

    void inTheClassroom() {
        const Teacher teacher("6-patterns");
        const QStringList faults =
            faultsOfActionsIn(teacher.room()) + faultsOfControlsIn(teacher.room());
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u"; ")));
    }

    void theKeyboardPaintsAndSelects() {
        const Editor editor;
        const auto keys = [&](std::initializer_list<Qt::Key> pressed) {
            for (const Qt::Key key : pressed) QTest::keyClick(&editor.canvas(), key);
            editor.settle();
        };
        editor.press(Qt::Key_B);
        editor.hover({3, 3});
        keys({Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QVERIFY(editor.generator().settings.pins.at({4, 4}));
        editor.press(Qt::Key_M);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            QTest::keyClick(&editor.canvas(), key, Qt::ShiftModifier);
        keys({Qt::Key_Return});
        QVERIFY(editor.session().toolState.selection().at({4, 5}) &&
                editor.session().toolState.selection().at({5, 4}));
    }

    void aNameIsNeverMarkupInALabelOrATip() {
        const Editor editor;
        editor.open(editor.files().writeTileset(
            "<i>set", "<set><tiles><tile name='&lt;b>odd'/></tiles></set>", {"<b>odd"}));
        editor.hover({0, 0});
        int shown = 0;
        for (const QLabel* label : editor.window().findChildren<QLabel*>()) {
            if (!label->text().contains(u"<b>odd") && !label->text().contains(u"<i>set")) continue;
            ++shown;
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
        QVERIFY(shown >= 3);
        for (const char* view : {"palette", "rules"})
            VERIFY_CONTAINS(editor.child<QAbstractItemView>(view)
                                .model()
                                ->index(0, int(view[0] == 'r'))
                                .data(Qt::ToolTipRole)
                                .toString(),
                            "&lt;b&gt;odd");
    }
};

REGISTER_TEST(AccessTest)
#include "access_test.moc"
