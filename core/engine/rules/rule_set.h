// All that the solver knows of any source: a weight for each state, and which states may touch.
// A RuleSet never changes, and a copy shares its tables, so it can be handed to any thread.
// Invariant: b is allowed east of a exactly when a is allowed west of b, and so on.
#pragma once

#include <memory>
#include <ranges>

#include "core/engine/grid/lattice.h"
#include "core/engine/rules/side.h"

namespace tilewave {

using Weight = std::uint32_t;

inline constexpr std::size_t maxStates = 16384;

/// The heaviest state's integer weight. It leaves room in 64 bits for every state at once, each
/// multiplied by the highest coherence on six sides.
inline constexpr Weight fullWeight = 1U << 24U;

class RuleSet {
public:
    std::size_t stateCount() const { return tables_->weights.size(); }
    std::size_t wordCount() const { return wordsFor(stateCount()); }
    CellShape shape() const { return tables_->shape; }
    bool is3d() const { return tables_->is3d; }
    bool isHexagonal() const { return shape() != CellShape::Square; }
    Directions directions() const { return sidesOf(shape(), is3d()); }
    bool has(Direction side) const {
        return axisOf(side) < 2 || (isVertical(side) ? is3d() : isHexagonal());
    }

    /// One of each pair of opposite directions.
    auto forwardDirections() const { return directions() | std::views::filter(isForward); }

    /// The weight as its source gave it, for people to read and edit.
    double givenWeight(StateId state) const { return tables_->givenWeights[index(state)]; }

    /// The weights that decide, in proportion to the given ones and 0 only where those are.
    std::span<const Weight> weights() const { return tables_->weights; }

    /// A copy of the rules with a new weight for each state. Throws as RuleSetBuilder::build()
    /// does.
    RuleSet withWeights(std::vector<double> given) const;

    /// The states whose weight is not 0.
    StateSet weightedStates() const;

    const Side& side(Direction direction) const { return tables_->sides[index(direction)]; }

    /// Whether `other` may stand in `direction` from `state`.
    bool allows(StateId state, Direction direction, StateId other) const {
        return contains(side(direction).allowed(state), other);
    }

    /// By state: the state that it becomes after a quarter turn. Irregular quads need this, and
    /// other rules have none.
    std::span<const StateId> turns() const { return tables_->turns; }

    /// The state turned until its `side` faces the way that is `wanted`.
    StateId turnedToFace(StateId state, Direction side, Direction wanted) const;

    /// What a state allows in the neighbour that meets its `side` with the side `back`.
    StateView allowedAcross(StateId state, Direction side, Direction back) const {
        if (back != opposite(side)) [[unlikely]]
            state = turnedToFace(state, side, opposite(back));
        return this->side(opposite(back)).allowed(state);
    }

    /// What any of the states allows there.
    void gatherAllowedAcross(StateView states, Direction side, Direction back,
                             StateSet& allowed) const;

    /// Whether every side has the same rules, as in a ladder of terrains.
    bool sameOnEverySide() const;

    bool operator==(const RuleSet& other) const;

private:
    friend class RuleSetBuilder;

    struct Tables {
        std::vector<double> givenWeights;
        std::vector<Weight> weights;
        std::array<Side, directionCount> sides;
        CellShape shape;
        bool is3d;
        std::vector<StateId> turns;
    };

    explicit RuleSet(std::shared_ptr<const Tables> tables) : tables_(std::move(tables)) {}

    std::shared_ptr<const Tables> tables_;
};

class RuleSetBuilder {
public:
    /// Starts with no pair allowed. Takes 1 to maxStates weights.
    explicit RuleSetBuilder(std::vector<double> weights, CellShape shape = CellShape::Square,
                            bool is3d = false);

    /// Starts from existing rules.
    explicit RuleSetBuilder(const RuleSet& rules);

    void setWeight(StateId state, double weight) { weights_[index(state)] = weight; }

    /// Sets whether `other` may stand in `direction` from `state`, as seen from both of them.
    void allow(StateId state, Direction direction, StateId other, bool allowed = true);

    void allowAll(const std::vector<StateId>& states, Direction direction,
                  const std::vector<StateId>& others) {
        for (const StateId state : states)
            for (const StateId other : others) allow(state, direction, other);
    }

    /// Sets all that may stand on one side of a state. The caller must set the opposite sides to
    /// agree.
    void setSide(StateId state, Direction direction, StateView others);

    /// See RuleSet::turns(). A pair is then built only if it is allowed in all four of its turns.
    void setTurns(std::vector<StateId> turns) { turns_ = std::move(turns); }

    /// Throws std::invalid_argument for a weight that is negative or not finite.
    RuleSet build() const;

private:
    std::span<Word> row(StateId state, Direction direction);
    std::vector<Word> keptInEveryTurn(Direction direction) const;

    std::vector<double> weights_;
    CellShape shape_;
    bool is3d_;
    std::array<std::vector<Word>, directionCount> tables_;
    std::vector<StateId> turns_;
};

}  // namespace tilewave
