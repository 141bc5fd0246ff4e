// What a newcomer sees first, and the editor's own ways of showing the algorithm.
#include <QLabel>
#include <QSignalSpy>
#include <QSlider>

#include "core/engine/guides/shares.h"
#include "tests/editor_support/editor.h"
#include "tests/support/registry.h"
#include "widgets/canvas/autotile_chart.h"
#include "widgets/panels/rule_panel.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

struct Newcomer : Editor {
    Newcomer() {
        relaunch();
        window().resize(1366, 738);
        settle();
    }

    /// A dock behind another's tab lies outside the window.
    bool sees(const QWidget& widget) const {
        return widget.isVisible() &&
               window().rect().contains(QRect(widget.mapTo(&window(), QPoint()), widget.size()));
    }

    void stepBy(Qt::Key key, std::size_t choicesThen) const {
        press(key);
        QTRY_COMPARE(solve().choicesWatched(), choicesThen);
    }

    double shareOfEqualNeighbours() const {
        const TileMap map = tiles();
        int equal = 0;
        forEachPoint({29, 19},
                     [&](Point at) { equal += int(map.at(at) == map.at(at + Point{1, 0})); });
        return equal / (29.0 * 19);
    }
};

}  // namespace

class FirstScreenTest : public QObject {
    Q_OBJECT

private slots:
    void itIsWaveFunctionCollapseAloneAndCoherenceShapesIt() {
        const Newcomer editor;
        const Settings& settings = editor.document().settings();
        QVERIFY(settings.order == Order::Fewest && settings.guide == GuideKind::None &&
                editor.generator().smooth);
        QVERIFY(std::ranges::min(reachedShares(editor.document().model(), editor.tiles())) > 0.03);
        auto& coherence = editor.child<QSlider>("coherence");
        QVERIFY(editor.sees(editor.child<QWidget>("seed")) && editor.sees(coherence));
        QVERIFY(editor.sees(editor.child<RulePanel>()));
        QTest::keyClick(&coherence, Qt::Key_Home);
        editor.settle();
        QVERIFY(editor.shareOfEqualNeighbours() < 0.47);
        QTest::keyClick(&coherence, Qt::Key_End);
        editor.settle();
        QVERIFY(editor.shareOfEqualNeighbours() > 0.72);
    }

    void aDrownedMapOffersTheLandscapeWhichAnOverlayShows() {
        const Newcomer editor;
        editor.type("seed", "38");
        editor.child<QSlider>("coherence").setValue(20);
        editor.settle();
        VERIFY_CONTAINS(editor.banner(), "drift into one terrain");
        editor.press(Qt::SHIFT | Qt::Key_G);
        editor.clickButton("Use the Landscape");
        QVERIFY(std::ranges::max(reachedShares(editor.document().model(), editor.tiles())) < 0.4);
        const QImage guided = editor.shownMap();
        editor.press(Qt::SHIFT | Qt::Key_G);
        QVERIFY(editor.shownMap() != guided);
    }

    void stepHasASentenceAndBack() {
        const Newcomer editor;
        const auto& sentence = editor.child<QLabel>("stepSentence");
        editor.stepBy(Qt::Key_Period, 1);
        QTRY_VERIFY(sentence.isVisible() && sentence.text().contains(u"is chosen for"));
        const QString first = sentence.text();
        const TileMap one = editor.tiles();
        editor.stepBy(Qt::Key_Period, 2);
        QVERIFY(sentence.text() != first && editor.tiles() != one);
        editor.stepBy(Qt::Key_Comma, 1);
        QTRY_VERIFY(editor.tiles() == one);
        QCOMPARE(sentence.text(), first);
        editor.stepBy(Qt::Key_Comma, 0);
        VERIFY_CONTAINS(sentence.text(), "Nothing is decided");
    }

    void aRunEndsWhenItsLayerIsDeleted() {
        const Newcomer editor;
        const LayerId island = editor.document().active().id;
        editor.child<QAction>("newLandLayer").trigger();
        editor.settle();
        editor.document().setActive(island);
        editor.solve().play();
        const QSignalSpy recorded(editor.child<QLabel>("stepSentence").findChild<BackgroundTask*>(),
                                  &BackgroundTask::started);
        editor.child<QAction>("removeLayer").trigger();
        editor.settle();
        QVERIFY(editor.solve().state() == SolveController::State::Ended && recorded.isEmpty());
    }

    void theLandBrushOpensOnLandAndItsChartLightsTheTileInUse() {
        const Newcomer editor;
        editor.press(Qt::Key_F3);
        const auto& chart = editor.child<AutotileChart>();
        editor.hover({10, 7});
        QCOMPARE(chart.numbers().size(), 16U);
        QCOMPARE(chart.litNumber(), 1U + 2 + 4 + 8);
        editor.clickButton("8-bit");
        QCOMPARE(chart.numbers().size(), 47U);
        QCOMPARE(chart.litNumber(), 255U - 8 - 128);
    }
};

REGISTER_TEST(FirstScreenTest)
#include "first_screen_test.moc"
