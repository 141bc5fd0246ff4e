// The minimum cut that shapes patches, against trying every choice.
#include "core/engine/patches/min_cut.h"

#include <random>

#include "core/engine/grid/grid.h"
#include "tests/support/registry.h"

using namespace tilewave;

class MinCutTest : public QObject {
    Q_OBJECT

private slots:
    void noOtherChoiceGainsMore() {
        constexpr Extent framed{6, 5};
        constexpr Extent inner{4, 3};
        std::mt19937 random(1);
        MinCut cut;
        for (int round = 0; round < 40; ++round) {
            Grid<int> gains(inner);
            Grid<std::array<int, 4>> costs(inner);
            const auto cellOf = [&](Point at) { return framed.cellAt(at + Point{1, 1}); };
            cut.reset(framed);
            forEachPoint(inner, [&](Point at) {
                cut.addGain(cellOf(at), gains.at(at) = int(random() % 41) - 20);
                for (const Direction side : squareSides)
                    if (inner.contains(at + stepTowards(side)))
                        cut.setCost(cellOf(at), side,
                                    costs.at(at)[index(side)] = int(random() % 12));
            });
            cut.solve();

            const auto gainOf = [&](const auto& isChosen) {
                int gain = 0;
                forEachPoint(inner, [&](Point at) {
                    if (!isChosen(at)) return;
                    gain += gains.at(at);
                    for (const Direction side : squareSides)
                        if (const Point next = at + stepTowards(side);
                            inner.contains(next) && !isChosen(next))
                            gain -= costs.at(at)[index(side)];
                });
                return gain;
            };
            int most = 0;
            for (unsigned choice = 0; choice < 1U << inner.cellCount(); ++choice)
                most = std::max(
                    most, gainOf([&](Point at) { return (choice >> inner.cellAt(at) & 1U) != 0; }));
            QCOMPARE(gainOf([&](Point at) { return cut.isChosen(cellOf(at)); }), most);
        }
    }
};

REGISTER_TEST(MinCutTest)
#include "min_cut_test.moc"
