#include "core/engine/rules/rule_set.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

std::vector<double> givenWeights(const RuleSet& rules) {
    std::vector<double> weights(rules.stateCount());
    for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = rules.givenWeight(stateAt(i));
    return weights;
}

/// One division and one exact scaling, which IEEE 754 makes the same on every machine.
std::vector<Weight> integerWeights(const std::vector<double>& given) {
    const double heaviest = *std::ranges::max_element(given);
    std::vector<Weight> weights;
    for (const double weight : given) {
        if (!std::isfinite(weight) || weight < 0)
            throw std::invalid_argument("a weight must be finite and not negative");
        weights.push_back(
            weight == 0 ? 0
                        : std::max<Weight>(1, static_cast<Weight>(weight / heaviest * fullWeight)));
    }
    return weights;
}

}  // namespace

RuleSet RuleSet::withWeights(std::vector<double> given) const {
    std::vector<Weight> weights = integerWeights(given);
    return RuleSet(std::make_shared<const Tables>(Tables{
        std::move(given), std::move(weights), tables_->sides, shape(), is3d(), tables_->turns}));
}

StateId RuleSet::turnedToFace(StateId state, Direction side, Direction wanted) const {
    for (; side != wanted && !turns().empty(); side = oriented(side, 1))
        state = turns()[index(state)];
    return state;
}

void RuleSet::gatherAllowedAcross(StateView states, Direction side, Direction back,
                                  StateSet& allowed) const {
    allowed.assign(wordCount(), 0);
    forEachState(states,
                 [&](StateId state) { insertAll(allowed, allowedAcross(state, side, back)); });
}

StateSet RuleSet::weightedStates() const {
    StateSet states(wordCount());
    for (std::size_t i = 0; i < stateCount(); ++i)
        if (weights()[i] != 0) insert(states, stateAt(i));
    return states;
}

bool RuleSet::operator==(const RuleSet& other) const {
    if (tables_->givenWeights != other.tables_->givenWeights || shape() != other.shape() ||
        is3d() != other.is3d() || tables_->turns != other.tables_->turns)
        return false;
    for (const Direction direction : directions())
        for (std::size_t i = 0; i < stateCount(); ++i)
            if (!std::ranges::equal(side(direction).allowed(stateAt(i)),
                                    other.side(direction).allowed(stateAt(i))))
                return false;
    return true;
}

bool RuleSet::sameOnEverySide() const {
    for (const Direction direction : directions().subspan(1))
        for (std::size_t i = 0; i < stateCount(); ++i)
            if (!std::ranges::equal(side(direction).allowed(stateAt(i)),
                                    side(Direction::East).allowed(stateAt(i))))
                return false;
    return true;
}

RuleSetBuilder::RuleSetBuilder(std::vector<double> weights, CellShape shape, bool is3d)
    : weights_(std::move(weights)), shape_(shape), is3d_(is3d) {
    if (weights_.empty() || weights_.size() > maxStates)
        throw std::invalid_argument("a rule set has 1 to maxStates states");
    for (const Direction side : sidesOf(shape, is3d))
        tables_[index(side)].resize(weights_.size() * wordsFor(weights_.size()));
}

RuleSetBuilder::RuleSetBuilder(const RuleSet& rules)
    : RuleSetBuilder(givenWeights(rules), rules.shape(), rules.is3d()) {
    turns_.assign(rules.turns().begin(), rules.turns().end());
    for (const Direction direction : rules.directions())
        for (std::size_t i = 0; i < weights_.size(); ++i)
            setSide(stateAt(i), direction, rules.side(direction).allowed(stateAt(i)));
}

void RuleSetBuilder::allow(StateId state, Direction direction, StateId other, bool allowed) {
    const auto set = allowed ? insert : erase;
    set(row(state, direction), other);
    set(row(other, opposite(direction)), state);
}

void RuleSetBuilder::setSide(StateId state, Direction direction, StateView others) {
    std::ranges::copy(others, row(state, direction).begin());
}

RuleSet RuleSetBuilder::build() const {
    RuleSet::Tables tables{weights_, integerWeights(weights_), {}, shape_, is3d_, turns_};
    for (const Direction side : sidesOf(shape_, is3d_))
        tables.sides[index(side)] = turns_.empty() ? Side(tables_[index(side)], weights_.size())
                                                   : Side(keptInEveryTurn(side), weights_.size());
    return RuleSet(std::make_shared<const RuleSet::Tables>(std::move(tables)));
}

std::span<Word> RuleSetBuilder::row(StateId state, Direction direction) {
    const std::size_t words = wordsFor(weights_.size());
    return std::span(tables_[index(direction)]).subspan(index(state) * words, words);
}

std::vector<Word> RuleSetBuilder::keptInEveryTurn(Direction direction) const {
    const std::size_t words = wordsFor(weights_.size());
    const auto allows = [&](StateId state, Direction side, StateId other) {
        return contains(StateView(tables_[index(side)]).subspan(index(state) * words, words),
                        other);
    };
    std::vector<Word> kept(weights_.size() * words);
    for (std::size_t i = 0; i < weights_.size() * weights_.size(); ++i) {
        StateId state = stateAt(i / weights_.size());
        StateId other = stateAt(i % weights_.size());
        int turn = 0;
        for (; turn < 4 && allows(state, oriented(direction, turn), other); ++turn) {
            state = turns_[index(state)];
            other = turns_[index(other)];
        }
        if (turn == 4) insert(std::span(kept).subspan(index(state) * words, words), other);
    }
    return kept;
}

}  // namespace tilewave
