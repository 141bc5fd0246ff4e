#include "core/engine/solver/propagator.h"

#include "core/engine/solver/cached_support.h"
#include "core/engine/solver/class_support.h"

namespace tilewave {
namespace {

/// Squares and cubes each have a propagator whose sides are spelt out. One more serves hexagons and
/// irregular quads.
constexpr std::size_t anyAxes = directionCount / 2;

template <typename Support, std::size_t Words, std::size_t Axes>
class PropagatorWith final : public Propagator {
public:
    PropagatorWith(Support support, RuleSet rules, const NeighbourTable& neighbours, Wave& wave,
                   const Job& job)
        : Propagator(wave, job),
          support_(std::move(support)),
          rules_(std::move(rules)),
          neighbours_(neighbours) {}

    bool propagateRules() override {
        while (wave_.hasPending()) {
            job_.checkpoint();
            const Wave::Change change = wave_.takePending<Words>();
            support_.load(wave_.at<Words>(change.cell), change.before);
            if (!narrowNeighbours<true>(change.cell)) return false;
        }
        return true;
    }

    bool revise(Cell cell) override {
        support_.load(wave_.at<Words>(cell));
        return narrowNeighbours<false>(cell);
    }

private:
    /// A settled neighbour has already narrowed this cell to what it allows, so whatever is left
    /// here allows it in turn, and it can be skipped.
    // With so many propagators in one file, g++ would not inline Wave::narrow() unasked.
    template <bool SkipSettled>
    [[gnu::flatten]] bool narrowNeighbours(Cell cell) {
        const auto narrow = [&](Direction direction) {
            const Cell next = neighbours_(cell, direction);
            if (next == NeighbourTable::none || (SkipSettled && wave_.isSettled(next))) return true;
            if (wave_.narrow<Words>(next, keptBeside(cell, direction))) return true;
            conflict_ = next;
            return false;
        };
        if constexpr (Axes == anyAxes) return std::ranges::all_of(rules_.directions(), narrow);
        return narrow(Direction::East) && narrow(Direction::West) && narrow(Direction::South) &&
               narrow(Direction::North) &&
               (Axes == 2 || (narrow(Direction::Up) && narrow(Direction::Down)));
    }

    const Word* keptBeside(Cell cell, Direction side) {
        if constexpr (Axes == anyAxes) {
            if (const Direction back = neighbours_.back(cell, side); back != opposite(side)) {
                rules_.gatherAllowedAcross(wave_.at(cell), side, back, across_);
                return across_.data();
            }
        }
        return support_.keep(side);
    }

    Support support_;
    RuleSet rules_;
    StateSet across_;
    const NeighbourTable& neighbours_;
};

/// Above this many words, too many distinct sets occur for a cache to pay.
constexpr std::size_t mostCachedWords = 4;

template <std::size_t Axes, std::size_t Words = 1>
std::unique_ptr<Propagator> createFor(const RuleSet& rules, const NeighbourTable& neighbours,
                                      Wave& wave, const Job& job) {
    if constexpr (Words > mostCachedWords) {
        return std::make_unique<PropagatorWith<ClassSupport, std::dynamic_extent, Axes>>(
            ClassSupport(rules), rules, neighbours, wave, job);
    } else {
        if (rules.wordCount() > Words)
            return createFor<Axes, Words + 1>(rules, neighbours, wave, job);
        using Support = CachedSupport<Words, Axes>;
        return std::make_unique<PropagatorWith<Support, Words, Axes>>(
            Support(rules, wave.openCount()), rules, neighbours, wave, job);
    }
}

}  // namespace

std::unique_ptr<Propagator> Propagator::create(const RuleSet& rules,
                                               const NeighbourTable& neighbours, Wave& wave,
                                               const Job& job) {
    if (rules.isHexagonal() || !rules.turns().empty())
        return createFor<anyAxes>(rules, neighbours, wave, job);
    return rules.is3d() ? createFor<3>(rules, neighbours, wave, job)
                        : createFor<2>(rules, neighbours, wave, job);
}

bool Propagator::start(const Limits& limits) {
    const auto cellCount = static_cast<Cell>(wave_.openCount());
    for (Cell cell = 0; cell < cellCount; ++cell)
        if (const StateSet* states = limits.find(cell)) wave_.assign(cell, *states);
    wave_.setRecording(false);
    for (Cell cell = 0; cell < cellCount; ++cell)
        if (countStates(wave_.at(cell)) == 0 && !survivesEmptying(cell, {})) return false;
    // Limited cells go first, so that a contradiction shows between them and not on one of them.
    for (Cell cell = 0; cell < cellCount; ++cell)
        if (limits.find(cell) != nullptr && !revise(cell)) return false;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        job_.checkpoint();
        if (!propagateRules() || !revise(cell)) return false;
    }
    if (!propagateRules()) return false;
    wave_.forgetTrail();
    wave_.setRecording(true);
    if (!resume()) return false;
    wave_.forgetTrail();
    return true;
}

bool Propagator::resume() {
    return std::ranges::all_of(constraints_, [&](Constraint* one) { return one->start(wave_); }) &&
           propagate();
}

bool Propagator::propagateAll() {
    while (wave_.hasPending()) {
        std::size_t entry = wave_.trailLength() - wave_.pendingCount();
        if (!propagateRules()) return false;
        for (const std::size_t end = wave_.trailLength(); entry < end; ++entry) {
            conflict_ = wave_.trailCell(entry);
            for (Constraint* constraint : constraints_)
                if (!constraint->propagate(wave_, conflict_)) return false;
        }
    }
    return std::ranges::all_of(constraints_, [&](Constraint* one) { return one->check(wave_); });
}

}  // namespace tilewave
