#include "core/engine/generation/generation.h"

#include <cmath>
#include <set>

#include "core/engine/random/fixed_log.h"
#include "core/engine/random/random.h"
#include "core/engine/rules/built_in.h"
#include "core/engine/rules/overlapping.h"
#include "tests/support/registry.h"

using namespace tilewave;

namespace {

double shareOfEqualNeighbours(const TileMap& map) {
    int equal = 0;
    int seams = 0;
    forEachPoint(map.extent(), [&](Point point) {
        for (const Point next : {Point{point.x + 1, point.y}, Point{point.x, point.y + 1}}) {
            if (!map.extent().contains(next)) continue;
            ++seams;
            equal += int(map.at(point) == map.at(next));
        }
    });
    return double(equal) / seams;
}

/// Lone dots, three cells apart at the least.
Model dots() {
    TileMap example({7, 7}, tileAt(0));
    example.at({3, 3}) = tileAt(1);
    Job job;
    return compileOverlapping({example}, {{"ground"}, {"dot"}}, {}, job).value();
}

}  // namespace

class GenerationTest : public QObject {
    Q_OBJECT

    Job job_;
    Model island_ = compileLadder(islandRungs());

private slots:
    void coherenceEnlargesBlobs() {
        for (const auto& [coherence, share] : {std::pair(1.0, 0.41), {2.5, 0.61}, {10.0, 0.79}}) {
            double sum = 0;
            for (std::uint64_t seed = 0; seed < 40; ++seed)
                sum += shareOfEqualNeighbours(
                    generate(island_,
                             {.seed = seed, .order = Order::Fewest, .coherence = coherence}, job_)
                        .map);
            QVERIFY2(std::abs(sum / 40 - share) < 0.025, QByteArray::number(sum / 40));
        }
    }

    void everyIslandHasAllSixTerrains() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const MapResult result = generate(island_, {.seed = seed, .coherence = 2.5}, job_);
            QVERIFY(result.finished());
            QCOMPARE(std::set(result.map.values().begin(), result.map.values().end()).size(), 6);
        }
    }

    void steppingAndRunningGiveOneMap() {
        for (const Model& model : {island_, compileEdgeLabels(pipeTiles()), dots()}) {
            for (const Order order :
                 {Order::Auto, Order::Entropy, Order::Fewest, Order::Scanline}) {
                Settings settings{.size = {17, 12}, .wrap = {true}, .seed = 5, .order = order};
                Generation stepped(model, settings, job_);
                for (int i = 0; i < 40; ++i) stepped.solver().step();
                const MapResult whole = generate(model, settings, job_);
                QVERIFY(whole.finished());
                QVERIFY(stepped.finish().map == whole.map);
                ++settings.seed;
                QVERIFY(generate(model, settings, job_).map != whole.map);
            }
        }
    }

    void aMapMayBeSmallerThanAPattern() {
        const MapResult result = generate(dots(), {.size = {2, 1}}, job_);
        QVERIFY(result.finished());
        QCOMPARE(result.map.values().size(), 2);
    }

    void verifyNamesEachBrokenSeam() {
        TileMap map({3, 2}, tileAt(0));
        map.at({2, 0}) = tileAt(2);
        map.at({0, 1}) = TileId::None;
        using Kind = Fault::Kind;
        QVERIFY((verify(island_, map, {map.extent(), {}}, job_).faults ==
                 std::vector<Fault>{{Kind::Empty, {0, 1}},
                                    {Kind::Seam, {1, 0}, Direction::East},
                                    {Kind::Seam, {2, 0}, Direction::South}}));
        QCOMPARE(verify(island_, map, {map.extent(), {true, true}}, job_).faultCount, 5);
    }

    void verifyFindsWindowsThatTheSampleLacks() {
        TileMap map({4, 3}, tileAt(0));
        map.at({0, 1}) = map.at({3, 1}) = tileAt(1);
        QVERIFY(verify(dots(), map, {map.extent(), {}}, job_).legal());
        QCOMPARE(verify(dots(), map, {map.extent(), {true}}, job_).faultCount, 2);
    }

    void theIntegerLogarithmIsClose() {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const std::uint64_t value = random.next() >> unsigned(i % 64) | 1U;
            QVERIFY(std::abs(fixedLog2(value) - std::log2(double(value)) * 65536) <= 2);
        }
    }
};

REGISTER_TEST(GenerationTest)
#include "generation_test.moc"
