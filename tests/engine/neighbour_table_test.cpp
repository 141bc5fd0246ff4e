// The table of neighbours, against the lattice that it is made from.
#include "core/engine/grid/neighbour_table.h"

#include "core/engine/random/random.h"
#include "tests/support/registry.h"

using namespace tilewave;

class NeighbourTableTest : public QObject {
    Q_OBJECT

private slots:
    void ignoredCellsHaveNoNeighboursEvenAcrossAWrap() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Lattice lattice({5, 4}, {seed % 2 == 0, seed % 4 < 2, false});
            std::vector<bool> ignored;
            for (Cell cell = 0; cell < 20; ++cell) ignored.push_back(random.below(4) == 0);
            const NeighbourTable whole(lattice);
            const NeighbourTable cut(lattice, ignored);
            for (Cell cell = 0; cell < 20; ++cell) {
                for (const Direction way :
                     {Direction::East, Direction::West, Direction::South, Direction::North}) {
                    const Cell next = whole(cell, way);
                    const bool isCut =
                        next == NeighbourTable::none || ignored[cell] || ignored[next];
                    QCOMPARE(cut(cell, way), isCut ? NeighbourTable::none : next);
                }
            }
        }
    }
};

REGISTER_TEST(NeighbourTableTest)
#include "neighbour_table_test.moc"
