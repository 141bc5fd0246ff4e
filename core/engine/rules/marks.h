// Labels painted on a tile's sides and corners. Two sides fit when their three marks agree where
// they meet, so a side whose corners differ is lopsided, and does not fit itself turned round.
#pragma once

#include <set>
#include <string>

#include "core/engine/autotile/mask.h"
#include "core/engine/rules/rule_set.h"

namespace tilewave {

inline constexpr char noMark = '.';
inline constexpr char firstMark = 'A';
inline constexpr char lastMark = 'H';

/// Three rows of three, of which the middle one is not used. A hexagon has one mark a side, at
/// markPlaceOf().
using Marks = std::array<char, 9>;
inline constexpr Marks unmarked = {noMark, noMark, noMark, noMark, noMark,
                                   noMark, noMark, noMark, noMark};

/// Two different marks that fit, the lesser first.
using SpecialPairs = std::set<std::pair<char, char>>;

/// The marks of an autotile with that mask.
Marks marksOf(MaskKind kind, unsigned mask, char inside, char outside);

/// The place in Marks of the middle of that side.
constexpr std::size_t markPlaceOf(Direction side) {
    return 4 + stepTowards(side).y * 3 + stepTowards(side).x;
}

Marks oriented(const Marks& marks, int variant, CellShape shape = CellShape::Square);

/// Read clockwise; empty if the side has no mark.
std::string sideLabel(const Marks& marks, Direction side, CellShape shape = CellShape::Square);

/// A side with no mark fits nothing.
RuleSet compileMarks(const std::vector<Marks>& tiles, const SpecialPairs& special,
                     CellShape shape = CellShape::Square);

}  // namespace tilewave
