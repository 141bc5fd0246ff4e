// A set of states is a run of words with one bit a state. Bits past the last state are 0.
#pragma once

#include <bit>
#include <span>
#include <vector>

#include "core/engine/rules/ids.h"

namespace tilewave {

using Word = std::uint64_t;
using StateSet = std::vector<Word>;
using StateView = std::span<const Word>;

inline constexpr std::size_t wordBits = 64;

constexpr std::size_t wordsFor(std::size_t states) {
    return (states + wordBits - 1) / wordBits;
}

constexpr std::size_t wordOf(StateId state) {
    return index(state) / wordBits;
}

constexpr Word bitOf(StateId state) {
    return Word(1) << index(state) % wordBits;
}

inline bool contains(StateView set, StateId state) {
    return (set[wordOf(state)] & bitOf(state)) != 0;
}

inline void insert(std::span<Word> set, StateId state) {
    set[wordOf(state)] |= bitOf(state);
}

inline void erase(std::span<Word> set, StateId state) {
    set[wordOf(state)] &= ~bitOf(state);
}

/// std::popcount is a library call unless the build assumes a newer processor than it may.
constexpr std::size_t countBits(Word word) {
    word -= word >> 1U & 0x5555555555555555ULL;
    word = (word & 0x3333333333333333ULL) + (word >> 2U & 0x3333333333333333ULL);
    return ((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56U;
}

inline std::size_t countStates(StateView set) {
    std::size_t count = 0;
    for (const Word word : set) count += countBits(word);
    return count;
}

inline bool intersects(StateView a, StateView b) {
    for (std::size_t i = 0; i < a.size(); ++i)
        if ((a[i] & b[i]) != 0) return true;
    return false;
}

inline void insertAll(std::span<Word> set, StateView more) {
    for (std::size_t i = 0; i < set.size(); ++i) set[i] |= more[i];
}

inline void keepCommon(std::span<Word> set, StateView other) {
    for (std::size_t i = 0; i < set.size(); ++i) set[i] &= other[i];
}

inline bool isSubset(StateView part, StateView whole) {
    for (std::size_t i = 0; i < part.size(); ++i)
        if ((part[i] & ~whole[i]) != 0) return false;
    return true;
}

/// The set's one state, or None if it has more or none.
inline StateId onlyState(StateView set) {
    StateId found = StateId::None;
    for (std::size_t i = 0; i < set.size(); ++i) {
        if (set[i] == 0) continue;
        if (found != StateId::None || (set[i] & (set[i] - 1)) != 0) return StateId::None;
        found = stateAt(i * wordBits + std::countr_zero(set[i]));
    }
    return found;
}

template <typename Visit>
void forEachState(StateView set, const Visit& visit) {
    for (std::size_t i = 0; i < set.size(); ++i)
        for (Word word = set[i]; word != 0; word &= word - 1)
            visit(stateAt(i * wordBits + std::countr_zero(word)));
}

inline std::vector<StateId> listOf(StateView set) {
    std::vector<StateId> states;
    forEachState(set, [&](StateId state) { states.push_back(state); });
    return states;
}

}  // namespace tilewave
