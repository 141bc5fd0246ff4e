#include "core/engine/solver/solver.h"

#include "core/engine/rules/built_in.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

constexpr std::array orders = {CellOrder::Entropy, CellOrder::Fewest, CellOrder::Scanline};

RuleSet aLeftOfB() {
    RuleSetBuilder builder({1, 1});
    builder.allow(stateAt(0), Direction::East, stateAt(1));
    return builder.build();
}

std::vector<int> numbersOf(const Solver& solver) {
    std::vector<int> numbers;
    for (const StateId state : solver.wave().settled().values()) numbers.push_back(int(state));
    return numbers;
}

Problem tinyProblem(std::uint64_t seed) {
    Random random(seed);
    const auto between = [&](int least, int most) {
        return least + int(random.below(most - least + 1));
    };
    const std::size_t axes = seed % 5 == 0 ? 3 : 2;
    const std::size_t states = between(1, 5);
    const int percent = between(25, 75);
    Problem problem{.rules = randomRules(random, states, percent, axes, true), .lattice = {}};
    for (std::size_t axis = 0; axis < axes; ++axis) {
        problem.lattice.extent[axis] = between(1, axes == 2 ? 4 : 2);
        problem.lattice.wrap[axis] = between(0, 2) == 0;
    }
    for (int i = between(-1, 2); i > 0; --i) {
        const auto cell = Cell(random.below(problem.lattice.extent.cellCount()));
        problem.limits.add(cell, {random.below(Word(1) << states)});
    }
    problem.seed = seed;
    problem.order = orders[between(0, 2)];
    problem.method.remedy = between(0, 1) == 0 ? Remedy::Repair : Remedy::Backtrack;
    problem.coherence = between(1, 4) * noCoherence;
    return problem;
}

/// Allows state 0 in at most so many cells. It keeps notes, which have to follow the trail.
class Ration final : public Constraint {
public:
    explicit Ration(std::ptrdiff_t most) : most_(most) {}

    bool start(Wave& wave) override {
        isTaken_.assign(wave.settled().values().size(), false);
        for (Cell cell = 0; cell < isTaken_.size(); ++cell) undo(wave, cell);
        return propagate(wave, 0);
    }

    bool propagate(Wave& wave, Cell cell) override {
        undo(wave, cell);
        if (std::ranges::count(isTaken_, true) != most_) return true;
        for (Cell other = 0; other < isTaken_.size(); ++other)
            if (!isTaken_[other] && !wave.narrow(other, &others_)) return false;
        return true;
    }

    bool check(const Wave& /*wave*/) const override {
        return std::ranges::count(isTaken_, true) <= most_;
    }

    void undo(const Wave& wave, Cell cell) override {
        isTaken_[cell] = onlyState(wave.at(cell)) == stateAt(0);
    }

private:
    std::ptrdiff_t most_;
    Word others_ = ~bitOf(stateAt(0));
    std::vector<bool> isTaken_;
};

/// Whether the problem has a solution. Empty if the solver and brute force disagree, or if the
/// solver's solution is false.
std::optional<bool> agreedVerdictOn(const Problem& problem, Job& job) {
    const bool exists = bruteForceSolves(problem);
    Solver solver(problem, job);
    if (solver.run() != (exists ? Outcome::Solved : Outcome::Impossible) ||
        (exists && !isSolution(problem, solver.wave().settled())))
        return std::nullopt;
    return exists;
}

/// Whether brute force solves the problem with state 0 in at most one cell.
bool solvesWithOneZero(const Problem& problem) {
    const auto cells = Cell(problem.lattice.extent.cellCount());
    for (Cell spared = 0; spared < cells; ++spared) {
        Problem limited = problem;
        for (Cell cell = 0; cell < cells; ++cell) {
            if (cell == spared) continue;
            if (problem.limits.find(cell) == nullptr)
                limited.limits.add(cell, problem.rules.weightedStates());
            limited.limits.add(cell, {~bitOf(stateAt(0))});
        }
        if (bruteForceSolves(limited)) return true;
    }
    return false;
}

}  // namespace

class SolverTest : public QObject {
    Q_OBJECT

    Job job_;

private slots:
    void aOneWayPairFillsTwoCells() {
        Solver solver({.rules = aLeftOfB(), .lattice = {{2, 1}, {}}}, job_);
        QCOMPARE(solver.run(), Outcome::Solved);
        QCOMPARE(numbersOf(solver), (std::vector{0, 1}));
        QVERIFY(isSolution(solver.problem(), solver.wave().settled()));
    }

    void aOneWayPairCannotFillThree() {
        Solver solver({.rules = aLeftOfB(), .lattice = {{3, 1}, {}}}, job_);
        QCOMPARE(solver.run(), Outcome::Impossible);
        QVERIFY(solver.lastConflict().has_value());
    }

    void aSpentBudgetIsNotDone() {
        Solver solver({.rules = freeRules(2), .lattice = {{8, 8}, {}}, .budget = 5}, job_);
        QCOMPARE(solver.run(), Outcome::GaveUp);
        QCOMPARE(solver.wave().openCount(), 59);
    }

    void limitsAloneCanDecideAMap() {
        enum Colour : std::uint8_t { R, G, B };
        const RuleSet rules = colouringRules(3);
        Solver solver({.rules = rules,
                       .lattice = {{2, 2}, {}},
                       .limits = {{0, setOf(rules, {R})},
                                  {1, setOf(rules, {R, G})},
                                  {2, setOf(rules, {R, B})}}},
                      job_);
        QCOMPARE(solver.run(), Outcome::Solved);
        QCOMPARE(numbersOf(solver), (std::vector<int>{R, G, B, R}));
        QCOMPARE(solver.choices(), 0);
        QVERIFY(isSolution(solver.problem(), solver.wave().settled()));
    }

    void agreesWithBruteForce() {
        constexpr int trials = 6000;
        int solvable = 0;
        for (int seed = 0; seed < trials; ++seed) {
            const auto exists = agreedVerdictOn(tinyProblem(seed), job_);
            QVERIFY2(exists.has_value(), QByteArray::number(seed));
            solvable += int(*exists);
        }
        QVERIFY(solvable > trials / 4 && solvable < trials * 3 / 4);
    }

    void agreesWithBruteForceOnEveryTopology() {
        for (const Topology& grid : everyTopology()) {
            constexpr int trials = 400;
            int solvable = 0;
            for (int seed = 0; seed < trials; ++seed) {
                Problem problem = tinyProblem(seed);
                Random random(seed);
                problem.rules = randomRulesOn(grid, random, problem.rules.stateCount(),
                                              35 + seed % 40, problem.rules.is3d());
                problem.lattice =
                    Lattice::wrapping(problem.lattice.extent, problem.lattice.wrap, grid);
                const auto exists = agreedVerdictOn(problem, job_);
                QVERIFY2(exists.has_value(), QByteArray::number(seed));
                solvable += int(*exists);
            }
            QVERIFY(solvable > trials / 10 && solvable < trials * 9 / 10);
        }
    }

    void agreesWithBruteForceUnderAConstraint() {
        int ruledOut = 0;
        for (int seed = 0; seed < 1500; ++seed) {
            Problem problem = tinyProblem(seed);
            const bool exists = solvesWithOneZero(problem);
            ruledOut += int(!exists && bruteForceSolves(problem));
            problem.constraints = {[] { return std::make_unique<Ration>(1); }};
            Solver solver(problem, job_);
            QVERIFY2(solver.run() == (exists ? Outcome::Solved : Outcome::Impossible),
                     QByteArray::number(seed));
            if (!exists) continue;
            QVERIFY(isSolution(problem, solver.wave().settled()));
            QCOMPARE_LE(std::ranges::count(numbersOf(solver), 0), 1);
        }
        QCOMPARE_GT(ruledOut, 50);
    }

    void aConstraintHoldsThroughRepairsAndRestarts() {
        for (const Remedy remedy : {Remedy::Repair, Remedy::Restart}) {
            int withDeadEnds = 0;
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                Solver solver({.rules = colouringRules(3),
                               .lattice = {{8, 8}, {}},
                               .constraints = {[] { return std::make_unique<Ration>(16); }},
                               .seed = seed,
                               .order = CellOrder::Entropy,
                               .method = {remedy}},
                              job_);
                QCOMPARE(solver.run(), Outcome::Solved);
                QVERIFY(isSolution(solver.problem(), solver.wave().settled()));
                QCOMPARE_LE(std::ranges::count(numbersOf(solver), 0), 16);
                withDeadEnds += int(remedy == Remedy::Repair ? solver.repairs() > 0
                                                             : solver.lastConflict().has_value());
            }
            QCOMPARE_GT(withDeadEnds, 0);
        }
    }

    void agreesWithBruteForceOnSetsOfManyWords() {
        std::array<int, 2> verdicts{};
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const std::size_t states = 65 + random.below(300);
            const Problem problem{.rules = randomRules(random, states, 1 + seed % 8),
                                  .lattice = {{2, 2}, {true, seed % 2 == 0}},
                                  .order = orders[seed % 3]};
            const auto exists = agreedVerdictOn(problem, job_);
            QVERIFY2(exists.has_value(), QByteArray::number(seed));
            ++verdicts[int(*exists)];
        }
        QVERIFY(verdicts[0] > 5 && verdicts[1] > 5);
    }

    void solvesThousandsOfStates() {
        // Wang tiles with eight colours a side, in every combination.
        constexpr std::size_t states = 4096;
        RuleSetBuilder builder(std::vector<double>(states, 1));
        for (std::size_t a = 0; a < states; ++a) {
            for (std::size_t b = 0; b < states; ++b) {
                if (a % 8 == b / 8 % 8) builder.allow(stateAt(a), Direction::East, stateAt(b));
                if (a / 64 % 8 == b / 512) builder.allow(stateAt(a), Direction::South, stateAt(b));
            }
        }
        const RuleSet rules = builder.build();
        for (const CellOrder order : orders) {
            Solver solver({.rules = rules, .lattice = {{10, 10}, {true, true}}, .order = order},
                          job_);
            QCOMPARE(solver.run(), Outcome::Solved);
            QVERIFY(isSolution(solver.problem(), solver.wave().settled()));
        }
    }

    void repairsDeadEndsWithoutStartingOver() {
        const Lattice lattice{{60, 60}, {true, true}};
        Solver solver({.rules = colouringRules(3), .lattice = lattice}, job_);
        std::size_t mostLost = 0;
        while (!solver.outcome()) {
            const std::size_t open = solver.wave().openCount();
            solver.step();
            mostLost = std::max(mostLost, std::max(solver.wave().openCount(), open) - open);
        }
        QCOMPARE(solver.outcome(), Outcome::Solved);
        QVERIFY(solver.repairs() > 0);
        QVERIFY(mostLost < lattice.extent.cellCount() / 2);
        QVERIFY(isSolution(solver.problem(), solver.wave().settled()));
    }

    void provesThatAnOddRingHasNoTwoColouring() {
        Solver solver({.rules = colouringRules(2), .lattice = {{101, 40}, {true}}}, job_);
        QCOMPARE(solver.run(), Outcome::Impossible);
    }

    void reportsExactlyTheCellsThatChange() {
        const Problem problem{.rules = compileLadder(islandRungs()).rules,
                              .lattice = {{12, 9}, {}}};
        Solver solver(problem, job_);
        solver.startWatching();
        while (!solver.outcome()) {
            const Wave before = solver.wave();
            solver.step();
            std::vector<Cell> changed;
            for (Cell cell = 0; cell < 12 * 9; ++cell)
                if (before.at(cell)[0] != solver.wave().at(cell)[0]) changed.push_back(cell);
            QCOMPARE(solver.takeChanges(), changed);
        }
        Solver unwatched(problem, job_);
        unwatched.run();
        QCOMPARE(numbersOf(solver), numbersOf(unwatched));
        QVERIFY(isSolution(problem, solver.wave().settled()));
    }

    void drawsByWeight() {
        RuleSetBuilder builder(freeRules(3));
        builder.setWeight(stateAt(1), 3);
        builder.setWeight(stateAt(2), 0);
        Solver solver({.rules = builder.build(), .lattice = {{100, 100}, {}}}, job_);
        QCOMPARE(solver.run(), Outcome::Solved);
        QVERIFY(std::abs(std::ranges::count(numbersOf(solver), 1) - 7500) < 150);
        QVERIFY(isSolution(solver.problem(), solver.wave().settled()));
    }

    void eachOrderTakesItsOwnCellFirst() {
        RuleSetBuilder builder(freeRules(4));
        builder.setWeight(stateAt(3), 1000);
        const RuleSet rules = builder.build();
        // Cell 3 has the fewest options; cell 5 has more, but one of them is nearly certain.
        const Limits limits = {
            {0, setOf(rules, {0, 1, 2})}, {3, setOf(rules, {0, 1})}, {5, setOf(rules, {0, 1, 3})}};
        constexpr std::array<Cell, 3> first = {5, 3, 0};
        for (std::size_t i = 0; i < orders.size(); ++i) {
            Solver solver(
                {.rules = rules, .lattice = {{4, 2}, {}}, .limits = limits, .order = orders[i]},
                job_);
            solver.step();
            QCOMPARE(solver.lastChosen(), first[i]);
        }
    }

    void stopsWhenCancelled() {
        Job job;
        Solver solver({.rules = freeRules(2), .lattice = {{8, 8}, {}}}, job);
        solver.step();
        job.cancel();
        QCOMPARE(solver.run(), Outcome::Cancelled);
        QCOMPARE(solver.wave().openCount(), 63);
    }
};

REGISTER_TEST(SolverTest)
#include "solver_test.moc"
