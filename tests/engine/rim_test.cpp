// Kept edges, against their plain definition: the outside is one more tile in every window.
#include <set>

#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/engine/random/random.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/overlapping.h"
#include "tests/support/registry.h"

using namespace tilewave;

class RimTest : public QObject {
    Q_OBJECT

    using Windows = std::set<std::vector<TileId>>;

    static Windows framedWindowsOf(const TileMap& map, const PatternOptions& options,
                                   int symmetry) {
        const auto [east, west, south, north] = options.keptEdges;
        TileMap framed({map.width() + east + west, map.height() + south + north}, tileAt(9));
        forEachPoint(map.extent(), [&, shift = Point{west, north}](Point at) {
            framed.at(at + shift) = map.at(at);
        });
        const int size = options.size;
        Windows windows;
        forEachPoint({framed.width() - size + 1, framed.height() - size + 1}, [&](Point corner) {
            TileMap window({size, size});
            forEachPoint(window.extent(),
                         [&](Point at) { window.at(at) = framed.at(corner + at); });
            for (const int variant : options.variants().first(symmetry)) {
                const TileMap laid = oriented(window, variant);
                windows.emplace(laid.values().begin(), laid.values().end());
            }
        });
        return windows;
    }

    static TileMap randomCells(Random& random, Extent size) {
        TileMap cells(size);
        for (TileId& tile : cells.values()) tile = tileAt(random.below(4) / 3);
        return cells;
    }

private slots:
    void mapsAndVerdictsAgreeWithTheDefinition() {
        int solved = 0;
        int illegal = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const TileMap example = randomCells(random, {7, 6});
            PatternOptions options{2 + seed % 2, 1 << seed % 4};
            for (bool& isKept : options.keptEdges) isKept = random.below(3) > 0;
            const Model model =
                *compileOverlapping({example}, {{"a"}, {"b"}}, options, test::unwatched());
            const Windows known = framedWindowsOf(example, options, options.symmetry);
            const auto isLegal = [&](const TileMap& map) {
                return std::ranges::includes(known, framedWindowsOf(map, options, 1));
            };

            const Settings settings{.size = {9, 8}, .seed = std::uint64_t(seed), .budget = 2000};
            const MapResult result = generate(model, settings, test::unwatched());
            if (result.outcome != Outcome::Solved) continue;
            ++solved;
            QVERIFY(result.finished() && isLegal(result.map));
            const Rework rework =
                refill(model, {.size = {9, 8}, .seed = 999}, TileCells(result.map),
                       rectangleOf({9, 8}, {5, 4}, {8, 7}), test::unwatched());
            QVERIFY(isLegal(rework.map.toGrid()));

            const TileMap flipped = oriented(result.map, 2);
            QCOMPARE(verify(model, flipped, {flipped.extent(), {}}, test::unwatched()).legal(),
                     isLegal(flipped));
            illegal += int(!isLegal(flipped));
        }
        QVERIFY(solved > 60 && illegal > 20);
    }

    void pairsKeepTheGroundAtTheBottom() {
        TileMap example({3, 3}, tileAt(0));
        for (int x = 0; x < 3; ++x) example.at({x, 2}) = tileAt(1);
        const Model model =
            *compileOverlapping({example}, {{"sky"}, {"ground"}},
                                {1, 1, true, {false, false, true}}, test::unwatched());
        const MapResult result = generate(model, {.size = {5, 9}}, test::unwatched());
        forEachPoint({5, 9},
                     [&](Point at) { QCOMPARE(result.map.at(at), tileAt(at.y == 8 ? 1 : 0)); });
    }
};

REGISTER_TEST(RimTest)
#include "rim_test.moc"
