#include "core/engine/replay/inspection.h"

#include <cmath>
#include <map>

#include "core/engine/solver/chooser.h"

namespace tilewave {
namespace {

std::optional<Cell> beside(const Lattice& lattice, Cell cell, Direction side) {
    const auto next = lattice.neighbour(lattice.extent.pointOf(cell), side);
    return next ? std::optional(lattice.extent.cellAt(*next)) : std::nullopt;
}

/// Collects the steps of a proof while the events are read backwards.
class ProofSearch {
public:
    explicit ProofSearch(const Replay& replay) : replay_(replay) {}

    std::vector<Cause> explain(Cell cell, const StateSet& states, std::size_t since) {
        noteOn(cell).sought = states;
        soughtCount_ = countStates(states);
        std::size_t position = replay_.position();
        for (; position > since && soughtCount_ > 0; --position) {
            const Event& event = replay_.trace().events[position - 1];
            const auto found = event.takesState() ? notes_.find(event.cell) : notes_.end();
            if (found != notes_.end() && contains(found->second.sought, event.state))
                accountFor(event, replay_.momentBefore(position), found->second);
        }
        return std::move(steps_);
    }

private:
    struct Note {
        StateSet sought;            // states whose going has yet to be explained
        std::size_t firstFree = 0;  // no step from this one on rests on the cell
        std::vector<std::size_t> steps{};
    };

    Note& noteOn(Cell cell) {
        return notes_.try_emplace(cell, Note{StateSet(replay_.problem().rules.wordCount())})
            .first->second;
    }

    /// States that went for one reason share a step, if it follows all the steps that rest on them.
    std::size_t stepFor(const Event& event, const Event& moment, Note& note) {
        for (const std::size_t step : note.steps) {
            const Event& other = steps_[step].moment;
            const bool isAlike = moment.isRefusal() && other.isRefusal()
                                     ? moment.side() == other.side()
                                     : moment == other;
            if (isAlike && step >= note.firstFree) return step;
        }
        steps_.push_back({event.cell, StateSet(note.sought.size()), moment});
        return note.steps.emplace_back(steps_.size() - 1);
    }

    /// A choice rules out every other state, so those that had gone before it need no proof of
    /// their own.
    void ruleOutByChoice(Cause& choice, Note& note) {
        for (const StateId state : listOf(note.sought)) {
            if (state == choice.moment.state) continue;
            tilewave::erase(note.sought, state);
            --soughtCount_;
            insert(choice.states, state);
        }
    }

    void accountFor(const Event& event, const Event& moment, Note& note) {
        tilewave::erase(note.sought, event.state);
        --soughtCount_;
        const std::size_t step = stepFor(event, moment, note);
        insert(steps_[step].states, event.state);
        if (moment.kind == Event::Kind::PickTile) ruleOutByChoice(steps_[step], note);
        if (!event.isRefusal()) return;
        const Problem& problem = replay_.problem();
        const Cell cell = neighbourIn(problem, event);
        Note& neighbour = noteOn(cell);
        neighbour.firstFree = std::max(neighbour.firstFree, step + 1);
        StateSet partners = problem.rules.weightedStates();
        if (const StateSet* limit = problem.limits.find(cell)) insertAll(partners, *limit);
        const Direction back =
            problem.lattice.linkOf(problem.lattice.extent.pointOf(event.cell), event.side())->back;
        keepCommon(partners, problem.rules.allowedAcross(event.state, event.side(), back));
        soughtCount_ -= countStates(neighbour.sought);
        insertAll(neighbour.sought, partners);
        soughtCount_ += countStates(neighbour.sought);
    }

    const Replay& replay_;
    std::map<Cell, Note> notes_;
    std::size_t soughtCount_ = 0;
    std::vector<Cause> steps_;
};

}  // namespace

StateSet statesInPlay(const Problem& problem) {
    StateSet all = problem.rules.weightedStates();
    for (const StateSet& limit : problem.limits.sets()) insertAll(all, limit);
    return all;
}

std::vector<Odds> oddsAt(const Replay& replay, Cell cell) {
    const Problem& problem = replay.problem();
    const std::span<const Weight> weights = weightsAt(problem, cell);
    std::vector<Odds> odds;
    std::uint64_t total = 0;
    forEachState(replay.cells().at(cell), [&](StateId state) {
        const Weight own = problem.rules.weights()[index(state)];
        Odds one{state,
                 problem.rules.givenWeight(state),
                 own == 0 ? 1 : double(weights[index(state)]) / own,
                 0,
                 weights[index(state)],
                 0};
        for (const Direction side : problem.rules.directions()) {
            const std::optional<Cell> next = beside(problem.lattice, cell, side);
            const StateId decided = next ? onlyState(replay.cells().at(*next)) : StateId::None;
            if (decided == StateId::None ||
                likenessOf(problem, decided) != likenessOf(problem, state))
                continue;
            ++one.alike;
            one.shares = favouredOnce(problem, one.shares);
        }
        total += one.shares;
        odds.push_back(one);
    });
    const StateId planned = plannedAt(problem, cell);
    const bool isPlanned = planned != StateId::None && contains(replay.cells().at(cell), planned);
    for (Odds& one : odds) {
        one.chance = total == 0 ? 1.0 / double(odds.size()) : double(one.shares) / double(total);
        if (isPlanned) one.chance = double(one.state == planned);
    }
    return odds;
}

double entropyOf(const std::vector<Odds>& odds) {
    double bits = 0;
    for (const Odds& one : odds)
        if (one.chance > 0 && one.chance < 1) bits -= one.chance * std::log2(one.chance);
    return bits;
}

StateId plannedAt(const Problem& problem, Cell cell) {
    const bool hasPlan = !problem.target.values().empty() && problem.target[cell] < StateId::Error;
    return hasPlan ? problem.target[cell] : StateId::None;
}

std::vector<StateId> favouritesOf(const Guide& guide, const RuleSet& rules) {
    std::vector<StateId> favourites;
    for (const std::vector<Weight>& table : guide.weights) {
        const bool isNeutral = std::ranges::equal(table, rules.weights());
        favourites.push_back(isNeutral ? StateId::None
                                       : stateAt(std::ranges::max_element(table) - table.begin()));
    }
    return favourites;
}

std::vector<Cell> firstInOrder(const Replay& replay) {
    constexpr double finestEntropy = 1.0 / 4096;  // as OpenCells ranks
    const Problem& problem = replay.problem();
    std::vector<Cell> first;
    double least = 0;
    for (Cell cell = 0; cell < problem.lattice.extent.cellCount(); ++cell) {
        const std::size_t options = countStates(replay.cells().at(cell));
        if (options < 2) continue;
        if (problem.order == CellOrder::Scanline) return {cell};
        const double score = problem.order == CellOrder::Fewest
                                 ? double(options)
                                 : std::floor(replay.cells().entropyAt(cell) / finestEntropy);
        if (first.empty() || score < least) {
            first.clear();
            least = score;
        }
        if (score == least) first.push_back(cell);
    }
    return first;
}

StateSet partnersOf(const Problem& problem, StateView states, Direction side) {
    StateSet partners(states.size());
    forEachState(states, [&](StateId state) {
        insertAll(partners, problem.rules.side(side).allowed(state));
    });
    keepCommon(partners, statesInPlay(problem));
    return partners;
}

std::vector<Cause> whyGone(const Replay& replay, Cell cell, StateSet states, std::size_t since) {
    forEachState(replay.cells().at(cell), [&](StateId state) { tilewave::erase(states, state); });
    return ProofSearch(replay).explain(cell, states, since);
}

std::vector<Cause> whyGone(const Replay& replay, Cell cell, StateId state) {
    StateSet states(replay.problem().rules.wordCount());
    insert(states, state);
    return whyGone(replay, cell, states, 0);
}

std::vector<Cause> whyStuck(const Replay& replay) {
    const Event* moment = replay.moment();
    if (moment == nullptr || moment->kind != Event::Kind::DeadEnd || !moment->isRefusal())
        return {};
    return whyGone(replay, moment->cell, moment->state);
}

Cell neighbourIn(const Problem& problem, const Event& refusal) {
    return *beside(problem.lattice, refusal.cell, refusal.side());
}

}  // namespace tilewave
