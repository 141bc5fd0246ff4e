// The mix, the size of features, grain and sketches.
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/guides/shares.h"
#include "core/engine/rules/built_in.h"
#include "core/engine/rules/edge_labels.h"
#include "tests/support/registry.h"

using namespace tilewave;

class GuidesTest : public QObject {
    Q_OBJECT

    Model island_ = compileLadder(islandRungs());
    Model pipes_ = compileEdgeLabels(pipeTiles());

    static TileMap mapOf(const Model& model, const Settings& settings) {
        const MapResult result = generate(model, settings, test::unwatched());
        return result.finished() ? result.map : TileMap();
    }

    static double distanceOf(const Model& model, const Settings& settings) {
        return distanceBetween(reachedShares(model, mapOf(model, settings)),
                               wantedShares(model, settings.mix));
    }

    /// The rungs between cells that are so far apart, over the whole map.
    static double climbOf(const TileMap& map, Point apart) {
        double sum = 0;
        forEachPoint(map.extent(), [&](Point at) {
            if (map.extent().contains(at + apart))
                sum += std::abs(int(map.at(at)) - int(map.at(at + apart)));
        });
        return sum;
    }

private slots:
    void hundredsOfTilesReachTheirMixWithoutTrials() {
        std::vector<LabelledTile> tiles;
        for (int i = 0; i < 300; ++i) {
            const std::string label = i % 3 == 0 ? "A" : "B";
            tiles.push_back({std::to_string(i), {"A", label, "A", label}});
        }
        const Model model = compileEdgeLabels(tiles);
        const Settings settings{.size = {40, 40}, .mix = {{"1", 30}}};
        QVERIFY(guidanceFor(model, settings, test::unwatched()).quota);
        const TileMap map = generate(model, settings, test::unwatched()).map;
        const auto count = std::ranges::count(
            map.values(), "1", [&](TileId tile) { return model.tiles[index(tile)].name; });
        QVERIFY2(std::abs(count - 480) < 60, qPrintable(QString::number(count)));
    }

    void aMixLeavesTheRestToTheWeights() {
        const Shares shares = wantedShares(pipes_, {{"blank", 52}});
        QCOMPARE_LT(distanceBetween(shares, {0.52, 0.2, 0.2, 0.08}), 1e-6);
    }

    void aTerrainMapOfAnySizeKeepsItsMix() {
        for (const Extent size : {Extent{30, 19}, {70, 70}, {300, 140}}) {
            QCOMPARE_LT(distanceOf(island_, {.size = size, .coherence = 2.5}), 0.07);
            QCOMPARE_LT(
                distanceOf(island_,
                           {.size = size, .coherence = 2.5, .mix = {{"sea", 40}, {"forest", 10}}}),
                0.07);
        }
    }

    void featuresHaveTheSizeThatIsSet() {
        const auto climbAt = [&](int size) {
            return climbOf(
                mapOf(island_, {.size = {256, 256}, .coherence = 10, .featureSize = size}), {3, 0});
        };
        QCOMPARE_GT(climbAt(8), 1.5 * climbAt(16));
        QCOMPARE_GT(climbAt(16), 1.5 * climbAt(40));
    }

    void aSweepLeavesNoGrainEvenAtHighCoherence() {
        double grain = 0;
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const TileMap map = mapOf(
                island_, {.size = {300, 300}, .seed = seed, .coherence = 10, .featureSize = 12});
            grain += climbOf(map, {2, 2}) / climbOf(map, {-2, 2}) / 4;
        }
        QCOMPARE_LT(std::abs(grain - 1), 0.03);
    }

    void aMixSteersOtherRules() {
        for (const double percent : {5.0, 70.0}) {
            const Settings settings{.size = {40, 40}, .mix = {{"blank", percent}}};
            QCOMPARE_LT(std::abs(reachedShares(pipes_, mapOf(pipes_, settings))[0] * 100 - percent),
                        4.0);
        }
    }

    void aSketchIsFollowedAndTheRulesWin() {
        const Region dab = strokeOf({60, 60}, {30, 30}, {30, 30}, 20);
        for (const auto& [model, sketched] :
             {std::pair(island_, tileAt(0)), {island_, tileAt(5)}, {pipes_, tileAt(7)}}) {
            Settings settings{.size = {60, 60}, .sketch = ChunkedGrid<Pin>({60, 60})};
            dab.forEachSet([&, tile = sketched](Point cell, bool) {
                settings.sketch.set(cell, {tile, true});
            });
            settings.setPin({30, 30}, {tileAt(2)});
            const TileMap map = mapOf(model, settings);
            QCOMPARE(map.at({30, 30}), tileAt(2));
            int met = 0;
            int all = 0;
            dab.forEachSet([&, &tiles = model.tiles, tile = sketched](Point cell, bool) {
                ++all;
                met += int(tiles[index(map.at(cell))].name == tiles[index(tile)].name);
            });
            QCOMPARE_GT(met * 10, all * 6);
        }
    }
};

REGISTER_TEST(GuidesTest)
#include "guides_test.moc"
