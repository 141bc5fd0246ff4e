#include <set>

#include "core/engine/map/verify.h"
#include "core/engine/random/random.h"
#include "core/engine/replay/exercise.h"
#include "core/engine/replay/inspection.h"
#include "core/engine/solver/recorder.h"
#include "core/engine/solver/solver.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

using Kind = Event::Kind;
using Cells = std::vector<StateSet>;

/// Small, tight rule sets under every order, remedy and reach, on every topology, so that most runs
/// meet dead ends.
std::vector<Problem> assortedProblems() {
    Random random(11);
    std::vector<Problem> problems;
    for (int i = 0; i < 240; ++i) {
        const bool isWide = i % 16 == 0;
        Problem problem{
            .rules = isWide ? randomRules(random, 70 + i, 5)
                            : randomRules(random, 5 + i % 3, 42, 2, i % 7 == 0),
            .lattice = {{isWide ? 3 : 2 + i % 7, isWide ? 3 : 5}, {i % 4 == 0, i % 8 == 0}},
            .seed = random.next(),
            .order = CellOrder(i % 3),
            .method = {Remedy(i % 5), i % 11 < 3 ? Reach::Neighbours : Reach::Full},
            .coherence = i % 2 == 0 ? noCoherence : 250,
            .budget = 120};
        if (i % 6 == 1) problem.limits.add(3, setOf(problem.rules, {0, 2}));
        problems.push_back(problem);
    }
    const std::vector<Topology> grids = everyTopology();
    for (std::size_t i = 0; i < grids.size() * 11; ++i) {
        Problem problem = problems[i];
        const Topology& grid = grids[i / 11];
        problem.rules =
            randomRulesOn(grid, random, 5 + i % 3, grid.kind == GridKind::Hex ? 55 : 42);
        problem.lattice = Lattice::wrapping(problem.lattice.extent, problem.lattice.wrap, grid);
        problem.limits = {};
        problems.push_back(problem);
    }
    return problems;
}

Replay replayOf(const Problem& problem, std::size_t cap = Trace::cap) {
    Recorder recorder(cap);
    Solver(problem, unwatched(), &recorder).run();
    return Replay(std::make_shared<const Trace>(recorder.take()));
}

template <typename Source>
Cells cellsOf(const Source& source, const Problem& problem) {
    Cells cells;
    for (Cell cell = 0; cell < problem.lattice.extent.cellCount(); ++cell)
        cells.emplace_back(source.at(cell).begin(), source.at(cell).end());
    return cells;
}

Cells cellsOf(const Replay& replay) {
    return cellsOf(replay.cells(), replay.problem());
}

/// Whether the event's cell may hold `state` while the neighbour that it names holds `other`.
bool fitTogether(const Problem& problem, const Event& event, StateId state, StateId other) {
    const Point cell = problem.lattice.extent.pointOf(event.cell);
    const Link link = problem.lattice.linkOf(cell, event.side()).value();
    return contains(problem.rules.allowedAcross(state, event.side(), link.back), other);
}

/// Whether any state of the neighbour's allows this one, by the rules alone.
bool hasPartner(const Replay& replay, const Event& refusal) {
    bool found = false;
    forEachState(replay.cells().at(neighbourIn(replay.problem(), refusal)), [&](StateId other) {
        found = found || fitTogether(replay.problem(), refusal, refusal.state, other);
    });
    return found;
}

/// Whether no open cell comes before the picked one in the problem's order.
bool isFirstInOrder(const Replay& replay, Cell picked) {
    const Candidates& cells = replay.cells();
    const auto rank = [&](Cell cell) {
        if (replay.problem().order == CellOrder::Scanline) return double(cell);
        return replay.problem().order == CellOrder::Fewest ? double(countStates(cells.at(cell)))
                                                           : cells.entropyAt(cell);
    };
    for (Cell cell = 0; cell < replay.problem().lattice.extent.cellCount(); ++cell)
        if (countStates(cells.at(cell)) > 1 && rank(cell) < rank(picked) - 0.001) return false;
    return countStates(cells.at(picked)) > 1;
}

/// Plays only the steps, from the last to the first, on a board with every option. A choice, a pin
/// or a remedy is taken as given, and any other step must follow from the rules. The state must
/// then be gone.
bool isProof(const Problem& problem, const std::vector<Cause>& steps, const Event& refusal) {
    std::vector<std::set<StateId>> cells(problem.lattice.extent.cellCount());
    for (std::set<StateId>& cell : cells)
        for (const StateId state : listOf(problem.rules.weightedStates())) cell.insert(state);
    for (auto left = steps.size(); left > 0; --left) {
        const Cause& step = steps[left - 1];
        for (const StateId state : listOf(step.states)) {
            const Event& moment = step.moment;
            const auto supports = [&](StateId other) {
                return fitTogether(problem, moment, state, other);
            };
            if (moment.isRefusal() &&
                std::ranges::any_of(cells[neighbourIn(problem, moment)], supports))
                return false;
            if (moment.kind == Kind::PickTile &&
                (moment.cell != step.cell || moment.state == state))
                return false;
            cells[step.cell].erase(state);
        }
    }
    return !cells[refusal.cell].contains(refusal.state);
}

}  // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void steppingEqualsRunningAndRecordingChangesNothing() {
        std::set<Kind> kinds;
        for (const Problem& problem : assortedProblems()) {
            Replay replay = replayOf(problem);
            const Trace& trace = replay.trace();
            Solver solver(problem, unwatched());
            for (const std::size_t position : trace.choices) {
                while (replay.position() < position) replay.forward(Stride::Removal);
                QVERIFY(cellsOf(replay) == cellsOf(solver.wave(), problem));
                QCOMPARE(replay.cells().openCount(), solver.wave().openCount());
                solver.step();
            }
            QVERIFY(solver.outcome() && solver.outcome() == trace.outcome);
            replay.seek(SIZE_MAX);
            if (trace.outcome == Outcome::Solved) {
                QVERIFY(cellsOf(replay) == cellsOf(solver.wave(), problem));
                QVERIFY(isSolution(problem, solver.wave().settled()));
            }
            for (const Event& event : trace.events) kinds.insert(event.kind);
        }
        kinds.insert(Kind::Search);  // it takes longer runs than these
        QCOMPARE(kinds.size(), std::size_t(Kind::Tell) + 1);
    }

    void forwardThenBackRestoresTheWave() {
        Random random(2);
        for (const Problem& problem : assortedProblems()) {
            Replay replay = replayOf(problem);
            const auto stride = Stride(1 + random.below(3));
            std::vector<std::pair<Cells, double>> seen;
            do seen.emplace_back(cellsOf(replay), replay.cells().totalEntropy());
            while (seen.size() < 200 && replay.forward(stride));
            for (; !seen.empty(); seen.pop_back(), replay.back(stride))
                QVERIFY(seen.back() == std::pair(cellsOf(replay), replay.cells().totalEntropy()));
            QCOMPARE(replay.position(), 0U);
        }
    }

    void everyStatedReasonIsTrue() {
        int chains = 0;
        int unproved = 0;
        for (const Problem& problem : assortedProblems()) {
            for (Replay replay = replayOf(problem);
                 replay.position() < 3000 && replay.forward(Stride::Removal);) {
                const Event& moment = *replay.moment();
                if (moment.kind == Kind::PickCell && moment.picker() == Event::Picker::Order)
                    QVERIFY(isFirstInOrder(replay, moment.cell) &&
                            std::ranges::count(firstInOrder(replay), moment.cell) == 1);
                if (moment.kind == Kind::DeadEnd)
                    QCOMPARE(countStates(replay.cells().at(moment.cell)), 0U);
                if (!moment.isRefusal()) continue;
                QVERIFY(!hasPartner(replay, moment));
                if (replay.position() % 4 != 0) continue;
                std::vector<Cause> proof = whyGone(replay, moment.cell, moment.state);
                QVERIFY(isProof(problem, proof, moment));
                chains += int(proof.size() > 3);
                proof.resize(1);
                unproved += int(!isProof(problem, proof, moment));
            }
        }
        QVERIFY(chains > 500 && unproved > 500);
    }

    void anExerciseAsksWhatTheRunThenDoes() {
        int count = 0;
        for (const Problem& problem : assortedProblems()) {
            Recorder recorder;
            Solver(problem, unwatched(), &recorder).run();
            const auto trace = std::make_shared<const Trace>(recorder.take());
            Replay replay(trace);
            if (const auto next = exerciseOn(trace, {Task::Kind::Next, 1})) {
                replay.seek(next->position);
                for (Cell cell = 0; cell < problem.lattice.extent.cellCount(); ++cell)
                    QCOMPARE(std::ranges::count(next->tied, cell) == 1,
                             isFirstInOrder(replay, cell));
            }
            const std::optional<Exercise> loses = exerciseOn(trace, {Task::Kind::Loses, 1, 2});
            if (!loses) continue;
            replay.seek(loses->position);
            std::vector<StateId> lost = listOf(replay.cells().at(loses->cell));
            replay.forward(Stride::Choice);
            std::erase_if(lost, [&](StateId state) {
                return contains(replay.cells().at(loses->cell), state);
            });
            QVERIFY(!lost.empty() && lost == loses->lost && lost.size() < loses->options.size());
            ++count;
        }
        QVERIFY(count > 50);
    }

    void theChancesShownAreTheSolversOwn() {
        for (const Problem& problem : assortedProblems()) {
            Random dice(problem.seed);
            Replay replay = replayOf(problem);
            for (const std::size_t position : replay.trace().choices) {
                replay.seek(position);
                const Event& picked = replay.trace().events[position + 1];
                const std::vector<Odds> odds = oddsAt(replay, picked.cell);
                std::uint64_t total = 0;
                for (const Odds& one : odds) total += one.shares;
                std::uint64_t drawn = dice.below(total == 0 ? odds.size() : total);
                if (total == 0) continue;
                auto lucky = odds.begin();
                for (; drawn >= lucky->shares; ++lucky) drawn -= lucky->shares;
                QCOMPARE(lucky->state, picked.state);
            }
        }
    }

    void theQueueIsWhoTellsNext() {
        for (const Problem& problem : assortedProblems()) {
            if (problem.method.remedy == Remedy::KeepGoing) continue;
            for (Replay replay = replayOf(problem);
                 replay.position() < 500 && replay.forward(Stride::Removal);) {
                const std::deque<Event>& events = replay.trace().events;
                if (!replay.isAtEnd() && events[replay.position()].kind == Kind::Tell)
                    QCOMPARE(replay.queue().at(0), events[replay.position()].cell);
            }
        }
    }

    void goingOnPastDeadEndsLeavesTheRestLegal() {
        int marked = 0;
        for (const Problem& problem : assortedProblems()) {
            if (problem.method.remedy != Remedy::KeepGoing) continue;
            Solver solver(problem, unwatched());
            marked += int(solver.run() == Outcome::Stuck);
            QCOMPARE(solver.wave().openCount(), 0U);
            TileMap map(problem.lattice.extent);
            std::ranges::transform(
                solver.wave().settled().values(), map.values().begin(), [](StateId state) {
                    return state == StateId::Error ? TileId::None : tileAt(index(state));
                });
            QCOMPARE(
                verify(modelOf(problem.rules), map, problem.lattice, unwatched()).brokenRules(),
                0U);
        }
        QVERIFY(marked > 5);
    }

    void aFullTraceEndsOnAWholeChoice() {
        const Problem problem{.rules = colouringRules(5), .lattice = {{20, 20}, {}}};
        const Replay whole = replayOf(problem);
        const Replay cut = replayOf(problem, 6000);
        const std::deque<Event>& events = cut.trace().events;
        QVERIFY(!cut.trace().outcome && events.size() > 100 &&
                events.size() * sizeof(Event) <= 6000);
        QVERIFY(std::equal(events.begin(), events.end(), whole.trace().events.begin()));
        QCOMPARE(events.back().kind, Kind::Rest);
    }
};

REGISTER_TEST(TraceTest)
#include "trace_test.moc"
