#include "core/engine/rules/rule_set.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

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
    return RuleSet(std::make_shared<const Tables>(
        Tables{std::move(given), std::move(weights), tables_->sides}));
}

StateSet RuleSet::weightedStates() const {
    StateSet states(wordCount());
    for (std::size_t i = 0; i < stateCount(); ++i)
        if (weights()[i] != 0) insert(states, stateAt(i));
    return states;
}

bool RuleSet::operator==(const RuleSet& other) const {
    if (tables_->givenWeights != other.tables_->givenWeights || axes() != other.axes())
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

RuleSetBuilder::RuleSetBuilder(std::vector<double> weights, std::size_t axes)
    : weights_(std::move(weights)) {
    if (weights_.empty() || weights_.size() > maxStates || axes < 2 || axes > 3)
        throw std::invalid_argument("a rule set has 1 to maxStates states, and 2 or 3 axes");
    tables_.resize(axes * 2);
    for (std::vector<Word>& table : tables_)
        table.resize(weights_.size() * wordsFor(weights_.size()));
}

RuleSetBuilder::RuleSetBuilder(const RuleSet& rules)
    : RuleSetBuilder(givenWeights(rules), rules.axes()) {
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
    RuleSet::Tables tables{weights_, integerWeights(weights_), {}};
    for (const std::vector<Word>& table : tables_)
        tables.sides.emplace_back(table, weights_.size());
    return RuleSet(std::make_shared<const RuleSet::Tables>(std::move(tables)));
}

std::span<Word> RuleSetBuilder::row(StateId state, Direction direction) {
    const std::size_t words = wordsFor(weights_.size());
    return std::span(tables_[index(direction)]).subspan(index(state) * words, words);
}

}  // namespace tilewave
