// The OpenGL view. It needs a display, so CTest runs it under Xvfb.
#include "widgets/view3d/view_3d.h"

#include <QPainter>
#include <QTest>

#include "core/render/3d/painter_3d.h"
#include "core/text/wording.h"
#include "tests/editor_support/editor.h"
#include "tests/support/models.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

/// The share of the second picture's opaque pixels that the first shows otherwise.
double shareUnlike(const QImage& shown, const QImage& drawn) {
    int opaque = 0;
    int unlike = 0;
    forEachPoint({drawn.width(), drawn.height()}, [&](Point at) {
        const QRgb a = shown.pixel(at.x, at.y);
        const QRgb b = drawn.pixel(at.x, at.y);
        if (qAlpha(b) < 255) return;
        ++opaque;
        unlike += int(std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                std::abs(qBlue(a) - qBlue(b))}) > 48);
    });
    return opaque < 1000 ? 1 : double(unlike) / opaque;
}

QPoint pixelOver(const Editor& editor, Point cell, float height = 0) {
    return editor.child<View3d>()
        .matrix()
        .map(editor.document().source().shapes->space().positionOf(cell) + QVector3D(0, height, 0))
        .toPoint();
}

void clickOver(const Editor& editor, Point cell, float height = 0,
               Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(&editor.child<View3d>(), button, {}, pixelOver(editor, cell, height));
    editor.settle();
}

}  // namespace

class View3dTest : public QObject {
    Q_OBJECT

private slots:
    void theViewShowsWhatItsPictureDoes() {
        const Editor editor;
        editor.files().write("voxels/f.vox", voxOf({{"112", "3..", "..."}, {"9..", "...", "..."}}));
        editor.files().write("corner/shelf.glb", glbOf(gltfOf({{}, {2, 0.5, 1}}, {0, 0.5, 0})));
        editor.files().write("textured/a.png", pictureOf({"#a", "b."}).scaled(64, 64));
        editor.files().write("textured/a.mtl", "newmtl a\nKd 1 1 1\nmap_Kd a.png\n");
        editor.files().write("textured/a.obj",
                             "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nvt 0 "
                             "1\nvt 0 0\nvt 1 0\nvt 1 1\nf 1/1 2/2 3/3 4/4\n");
        auto& view = editor.child<View3d>();
        for (const QString& source :
             {QString("town"), editor.files().path("voxels"), editor.files().path("corner"),
              editor.files().path("textured")}) {
            editor.open(source);
            QVERIFY(view.isVisible() && !editor.canvas().isVisible() &&
                    editor.generator().hasMap());
            QTest::keyClick(&view, Qt::Key_Left);
            if (source == u"town") QTest::keyClick(&view, Qt::Key_PageDown);
            editor.child<QAction>("exportPng").trigger();
            const QString path = editor.files().path(QFileInfo(source).fileName() + ".png");
            editor.chooseFile(path);
            QCOMPARE(QImage(path).size(), view.size());
            QVERIFY2(shareUnlike(view.grab().toImage(), QImage(path)) < 0.04, qPrintable(source));
        }
    }

    void theMouseOrbitsPansAndZooms() {
        const Editor editor;
        editor.open("town");
        auto& view = editor.child<View3d>();
        const auto drag = [&](Qt::MouseButton button) {
            QTest::mousePress(&view, button, {}, {300, 200});
            QMouseEvent move(QEvent::MouseMove, QPointF(340, 210), QPointF(), Qt::NoButton, button,
                             {});
            QCoreApplication::sendEvent(&view, &move);
            QTest::mouseRelease(&view, button, {}, {340, 210});
        };
        const Camera first = view.camera();
        drag(Qt::LeftButton);
        QVERIFY(view.camera().yaw < first.yaw && view.camera().pitch > first.pitch);
        const QPoint before = pixelOver(editor, {3, 3});
        drag(Qt::RightButton);
        const QPoint panned = pixelOver(editor, {3, 3});
        QCOMPARE(panned, before + QPoint(40, 10));
        QWheelEvent wheel(panned, {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        QVERIFY(view.camera().scale > 1.5 * first.scale &&
                (pixelOver(editor, {3, 3}) - panned).manhattanLength() <= 2);
    }

    void aClickPinsOrClearsAndTheRestIsRepaired() {
        const Editor editor;
        editor.open("town");
        const auto nameAt = [&](Point cell) {
            return nameOf(*editor.generator().model, editor.generator().map.at(cell));
        };
        editor.clickItem("palette", "tower-spire");
        editor.child<QWidget>("floor").setProperty("value", 5);
        clickOver(editor, {13, 13, 5});
        QCOMPARE(nameAt({13, 13, 5}), "tower-spire");
        QCOMPARE(nameAt({13, 13, 3}), "tower-floor");
        QTest::keyClick(&editor.child<View3d>(), Qt::Key_PageUp);
        clickOver(editor, {13, 13, 5}, 0.5, Qt::RightButton);
        QVERIFY(editor.generator().settings.pins.isBlank());
        editor.child<QAction>("eraser").trigger();
        clickOver(editor, {13, 13, 4}, 0.1F);
        QCOMPARE(nameAt({13, 13, 4}), "empty");
        QCOMPARE(nameAt({13, 13, 5}), "empty");
        QVERIFY(verify(*editor.generator().model, editor.generator().map.toGrid(),
                       {editor.generator().map.extent(), {}}, unwatched())
                    .legal());
    }

    void perspectiveAndBentModulesAreExportedAsShown() {
        const Editor editor;
        editor.open("town");
        editor.choose("grid", "Irregular quads");
        editor.settle();
        auto& view = editor.child<View3d>();
        const QImage flat = view.grab().toImage();
        for (const QString action : {"perspective", "walk"}) {
            editor.child<QAction>(action).trigger();
            editor.child<QAction>("exportPng").trigger();
            editor.chooseFile(editor.files().path(action + ".png"));
            const QImage exported(editor.files().path(action + ".png"));
            QCOMPARE_LT(shareUnlike(view.grab().toImage(), exported), 0.1);
            QCOMPARE_GT(shareUnlike(flat, exported), 0.2);
        }
        const QVector3D start = view.walk().value().eye();
        QTest::keyClick(&view, Qt::Key_W);
        QVERIFY(view.walk().value().eye() != start);
        QTest::keyClick(&view, Qt::Key_Escape);
        QVERIFY(!view.walk() && !editor.child<QAction>("walk").isChecked());
    }

    void aWalkGoesOnAsTheWindowOnTheWorldMoves() {
        const Editor editor;
        editor.open("town");
        editor.child<QAction>("endless").trigger();
        editor.settle();
        editor.child<QAction>("walk").trigger();
        auto& view = editor.child<View3d>();
        const Point stood = view.cellInFocus();
        int moves = 0;
        const QObject listener;
        connect(&editor.session().world, &WorldFollower::moved, &listener, [&] { ++moves; });
        editor.session().world.centreOn({26, 16});
        // The walker is then far from the middle, so the window comes back.
        waitUntil([&] { return moves == 2; });
        QVERIFY(view.walk() && view.cellInFocus() + *editor.project().world() == stood);
    }

    void aTownIsBuiltByClickingItsFaces() {
        const Editor editor;
        editor.open("town");
        const TileCells before = editor.generator().map;
        const auto massAt = [&](Point cell) {
            return editor.generator().settings.massing.at(cell);
        };
        editor.child<QAction>("water").trigger();
        editor.child<QWidget>("floor").setProperty("value", 0);
        for (const Point cell : {Point{12, 13}, {13, 13}, {13, 12}}) clickOver(editor, cell);
        QCOMPARE(massAt({13, 13}), Mass::Water);
        editor.child<QWidget>("floor").setProperty("value", 99);
        editor.child<QAction>("build").trigger();
        clickOver(editor, {13, 13}, -0.1F);
        QCOMPARE(massAt({13, 13}), Mass::Storey);
        clickOver(editor, {13, 13, 1}, 0.3F);
        QCOMPARE(massAt({13, 13, 1}), Mass::Storey);
        clickOver(editor, {13, 13, 2}, 0.3F, Qt::RightButton);
        QCOMPARE(massAt({13, 13, 1}), Mass::Open);
        // The view was drawn again only where it changed, and must be as a whole new one is.
        auto& view = editor.child<View3d>();
        const QImage patched = view.grab().toImage();
        for (const float turn : {90.0F, -90.0F}) {
            view.orbit(turn, 0);
            view.repaint();
        }
        QCOMPARE_LT(shareUnlike(patched, view.grab().toImage()), 0.0001);
        while (editor.child<QAction>("undo").isEnabled() &&
               editor.generator().settings.massing.hasCells())
            editor.child<QAction>("undo").trigger();
        QVERIFY(editor.generator().map == before);
    }

    void steppingShowsTheOpenCells() {
        const Editor editor;
        editor.open("town");
        auto& view = editor.child<View3d>();
        editor.child<QAction>("glow").trigger();
        editor.child<QAction>("step").trigger();
        waitUntil([&] { return editor.solve().board().lastChosen.has_value(); });
        const QPoint middle = pixelOver(editor, {13, 13}, 0.35F);
        QVERIFY(qGray(view.grab().toImage().pixel(middle)) < 140);
        editor.child<QAction>("optionBars").trigger();
        QVERIFY(qGray(view.grab().toImage().pixel(middle)) > 200);
    }
};

REGISTER_TEST(View3dTest)
#include "view_3d_test.moc"
