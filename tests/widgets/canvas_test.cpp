// Run at several pixel ratios; see tests/CMakeLists.txt.
#include <QAction>

#include "tests/editor_support/editor.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

void stepOnce(const Editor& editor) {
    const std::size_t decided = editor.solve().board().decided;
    editor.press(Qt::Key_Period);
    waitUntil([&] { return editor.solve().board().decided != decided; });
    editor.shownMap();
}

void turnWheel(const Editor& editor, QPointF position, int notches) {
    QWheelEvent wheel(position, position, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(editor.canvas().viewport(), &wheel);
}

QImage freshlyDrawn(const Editor& editor) {
    const TileMap map = editor.tiles();
    const MapRenderer renderer(drawingOf(map, editor.document().source().art),
                               editor.canvas().cellPixels());
    return renderer.render(renderer.pixelsOf({0, 0, map.width(), map.height()}))
        .convertToFormat(QImage::Format_RGB32);
}

}  // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void aStepPaintsOnlyTheCellsThatItDecided() {
        const Editor editor;
        editor.press(Qt::CTRL | Qt::Key_R);
        waitUntil([&] { return editor.solve().board().decided == 0; });
        editor.shownMap();
        for (int i = 0; i < 25; ++i) {
            const std::size_t decided = editor.solve().board().decided;
            const std::uint64_t painted = editor.canvas().pages().cellsPainted();
            stepOnce(editor);
            QCOMPARE(editor.canvas().pages().cellsPainted() - painted,
                     editor.solve().board().decided - decided);
        }
    }

    void atActualSizeItEqualsTheExportedPicture() {
        const Editor editor;
        editor.type("width", "18");
        editor.type("height", "11");
        editor.child<QAction>("glow").trigger();
        editor.settle();
        editor.press(Qt::CTRL | Qt::Key_1);
        editor.solve().setSpeed(1000);
        editor.press(Qt::Key_F6);  // so that the pages are patched, and not drawn whole
        waitUntil([&] { return editor.solve().showsMap(); });

        editor.press(Qt::CTRL | Qt::Key_E);
        editor.chooseFile(editor.files().path("map.png"));
        QCOMPARE(editor.shownMap(),
                 QImage(editor.files().path("map.png")).convertToFormat(QImage::Format_RGB32));
    }

    void noZoomOpensASeam() {
        const Editor editor;
        editor.type("width", "130");
        editor.type("height", "90");
        editor.settle();
        for (int i = 0; i < 8; ++i) {
            QCOMPARE(editor.shownMap(), freshlyDrawn(editor));
            editor.press(Qt::CTRL | Qt::Key_Minus);
        }
    }

    void theWheelZoomsAtThePointer() {
        const Editor editor;
        const MapCanvas& canvas = editor.canvas();
        const QPointF pointer = canvas.positionOf({7.5, 4.5});
        const double before = canvas.zoom();
        turnWheel(editor, pointer, 3);
        QVERIFY(canvas.zoom() > before * 1.5);
        QVERIFY((canvas.sceneAt(pointer) - QPointF(7.5, 4.5)).manhattanLength() < 0.1);
        editor.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(canvas.zoom(), before);
    }

    void draggingPans() {
        const Editor editor;
        QWidget* viewport = editor.canvas().viewport();
        const QPointF corner = editor.canvas().positionOf({});
        QTest::mousePress(viewport, Qt::MiddleButton, {}, {100, 100});
        QTest::mouseMove(viewport, {140, 70});
        QTest::mouseRelease(viewport, Qt::MiddleButton, {}, {140, 70});
        QCOMPARE(editor.canvas().positionOf({}) - corner, QPointF(40, -30));
    }

    void eachEffectCanBeTurnedOff() {
        const Editor editor;
        editor.child<QAction>("glow").trigger();
        editor.press(Qt::CTRL | Qt::Key_R);
        waitUntil([&] { return editor.solve().board().decided == 0; });
        stepOnce(editor);
        for (const char* effect : {"optionBars", "lastCell", "grid"}) {
            const QImage before = editor.shownMap();
            editor.child<QAction>(effect).trigger();
            QVERIFY2(editor.shownMap() != before, effect);
        }
    }
};

REGISTER_TEST(CanvasTest)
#include "canvas_test.moc"
