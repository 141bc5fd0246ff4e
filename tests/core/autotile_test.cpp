#include <QPainter>

#include "core/engine/autotile/sum.h"
#include "core/engine/edit/shapes.h"
#include "core/render/art/coast_art.h"
#include "core/render/autotile/board_art.h"
#include "core/render/autotile/sheet.h"
#include "core/render/autotile/sheet_guess.h"
#include "core/render/map_renderer.h"
#include "core/text/wording.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

constexpr int tileSize = 4;
constexpr QRgb landColour = 0xff00ff00;
constexpr QRgb water = 0xff0000ff;

/// Of 3 x 3 cells; the middle one is land.
Region neighbourhood(Ring ring) {
    return regionWhere(
        {3, 3}, [&](Point at) { return at == Point{1, 1} || holds(ring, at - Point{1, 1}); });
}

/// A tile's rim shows where the land goes on, and its middle is land.
QImage diagram(const std::function<bool(Point)>& goesOn) {
    QImage tile(tileSize, tileSize, QImage::Format_ARGB32);
    forEachPoint({tileSize, tileSize}, [&](Point pixel) {
        const Point towards{(pixel.x + 1) / 2 - 1, (pixel.y + 1) / 2 - 1};
        tile.setPixel(pixel.x, pixel.y, towards == Point{} || goesOn(towards) ? landColour : water);
    });
    return tile;
}

/// What a tile should show, worked out from the cells and with no mask.
QImage expectedTile(MaskKind kind, const Region& cells, Point cell) {
    return diagram([&](Point to) {
        const bool isCorner = to.x != 0 && to.y != 0;
        if (kind == MaskKind::Corners)
            return isCorner && cells.at(cell + Point{(to.x + 1) / 2, (to.y + 1) / 2});
        if (kind == MaskKind::Sides && isCorner) return false;
        return cells.at(cell + to) && cells.at(cell + Point{to.x, 0}) &&
               cells.at(cell + Point{0, to.y});
    });
}

/// The tile that an artist would draw at a place in the layout.
QImage drawnTile(const Layout& layout, Point place) {
    if (layout.form == Layout::Form::Quarters) {
        // A thumbnail, the four inner corners, and below them a patch of land of 2 x 2 tiles.
        if (place.y == 0)
            return diagram([&](Point to) { return place.x == 1 && (to.x == 0 || to.y == 0); });
        return diagram([&](Point to) { return Extent{2, 2}.contains(place - Point{0, 1} + to); });
    }
    const int mask = layout.masks[layout.size.cellAt(place)];
    if (mask == Layout::unused) return {};
    const Ring ring =
        layout.kind == MaskKind::Sides ? ringOfSides(mask) : ringOf(layout.kind, mask);
    return diagram([&](Point to) { return holds(ring, to); });
}

QImage sheetFor(const Layout& layout, Point origin = {}) {
    QImage sheet(QSize(origin.x + layout.size.width, origin.y + layout.size.height) * tileSize,
                 QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    forEachPoint(layout.size, [&](Point place) {
        painter.drawImage(QPoint(origin.x + place.x, origin.y + place.y) * tileSize,
                          drawnTile(layout, place));
    });
    return sheet;
}

QImage coastOf(const Region& cells, int pixels) {
    const TileMap board = boardOf(cells);
    const MapRenderer renderer(drawingOf(board, std::make_shared<CoastArt>()), pixels);
    return renderer.render(renderer.pixelsOf({0, 0, cells.extent().width, cells.extent().height}));
}

}  // namespace

class AutotileTest : public QObject {
    Q_OBJECT

private slots:
    void everyNeighbourhoodGetsItsTile_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : layoutNames()) QTest::newRow(qPrintable(name)) << name;
    }

    void everyNeighbourhoodGetsItsTile() {
        QFETCH(const QString, name);
        const Layout& layout = *layoutNamed(name.toStdString());
        const Autotiles tiles =
            cutSheet(sheetFor(layout, {2, 1}), {"sheet", &layout, tileSize, {2, 1}});
        QVERIFY(tiles.missingMasks.empty());
        for (Ring ring = 0; ring < 256; ++ring) {
            for (const bool middle : {true, false}) {
                Region cells = neighbourhood(ring);
                cells.set({1, 1}, middle);
                const TileId tile = autotile(cells, tiles, {}, unwatched()).cells.at({1, 1});
                if (middle || layout.kind == MaskKind::Corners)
                    QCOMPARE(tiles.art->draw(tile, 0, tileSize),
                             expectedTile(layout.kind, cells, {1, 1}));
                else
                    QCOMPARE(tile, TileId::None);
            }
        }
    }

    void theTermsAddUpToTheNumber() {
        for (const MaskKind kind : {MaskKind::Sides, MaskKind::Blob, MaskKind::Corners}) {
            for (const Numbering numbering : {Numbering::FourBit, Numbering::EightBit}) {
                for (Ring all = 0; all < 256; ++all) {
                    const Ring ring = kind == MaskKind::Corners ? all & cornerBits : all;
                    unsigned sum = 0;
                    for (const Term& term : termsOf(ring, kind, numbering)) {
                        QVERIFY(!term.counts || holds(ring, term.towards));
                        sum += term.counts ? term.value : 0;
                    }
                    QCOMPARE(sum, numberOf(ring, kind, numbering));
                }
            }
        }
    }

    void aMissingTileIsNamedAndTheNearestIsDrawn() {
        const Layout& layout = *layoutNamed("godot-12x4");
        QImage sheet = sheetFor(layout);
        const Point hole =
            layout.size.pointOf(Cell(std::ranges::find(layout.masks, 247) - layout.masks.begin()));
        forEachPoint({tileSize, tileSize}, [&](Point at) {
            sheet.setPixel(hole.x * tileSize + at.x, hole.y * tileSize + at.y, 0);
        });
        const Autotiles tiles = cutSheet(sheet, {"sheet.png", &layout, tileSize});
        VERIFY_CONTAINS(describeMissingMasks(tiles),
                        "sheet.png: The sheet has no tile for mask 247");
        QList<int> distances;
        for (const unsigned mask : masksOf(MaskKind::Blob))
            if (tiles.tileOf(mask) == tiles.tileOf(247)) distances << std::popcount(mask ^ 247U);
        std::ranges::sort(distances);
        QCOMPARE(distances, QList({0, 1}));
    }

    void theExportedCoastIsRecognisedAndJoinsUp() {
        for (const Layout& layout : allLayouts()) {
            if (!suitsCoast(layout)) continue;
            const QImage sheet = coastSheet(layout, 32);
            const SheetRequest guess = likelyRequest(sheet, "coast");
            QCOMPARE(nameOf(*guess.layout), nameOf(layout));
            QCOMPARE(guess.tileSize, 32);
            const Autotiles tiles = cutSheet(sheet, guess);
            QVERIFY(tiles.missingMasks.empty());
            QVERIFY(layout.kind == MaskKind::Sides || seamRoughness(tiles) < 1);
        }
    }

    void aLoneCellHasItsThreeBandsWhereTheyBelong() {
        const QImage coast = coastOf(neighbourhood(0), 100);
        const auto at = [&](int x) { return coast.pixel(x, 150); };
        QCOMPARE(at(75), brightWater);
        QVERIFY(at(77) != brightWater && at(77) == at(88));
        QVERIFY(at(91) == 0xffe9d39a && at(112) == 0xffe9d39a);
        QCOMPARE(at(115), 0xff7fc45cU);
    }

    void foamIsNeverLaidTwiceAndBandsRunAcrossCells() {
        constexpr int pixels = 40;
        const int foam = qBlue(coastOf(neighbourhood(0), pixels).pixel(33, 60));
        for (Ring ring = 0; ring < 256; ++ring) {
            const QImage coast = coastOf(neighbourhood(ring), pixels);
            forEachPoint({2 * pixels, 2 * pixels}, [&](Point inside) {
                const QPoint at(inside.x + pixels / 2, inside.y + pixels / 2);
                QVERIFY(qBlue(coast.pixel(at)) <= foam);
                // Sand lies between grass and foam everywhere.
                if (coast.pixel(at) == 0xff7fc45c && (at.x() + 1) % pixels == 0)
                    QVERIFY(qBlue(coast.pixel(at + QPoint(1, 0))) < 0xc0);
            });
        }
    }
};

REGISTER_TEST(AutotileTest)
#include "autotile_test.moc"
