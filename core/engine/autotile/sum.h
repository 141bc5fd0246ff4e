// A cell's number, taken apart into what each neighbour adds to it.
#pragma once

#include <vector>

#include "core/engine/autotile/mask.h"

namespace tilewave {

enum class Numbering : std::uint8_t { None, FourBit, EightBit };

struct Term {
    Point towards;
    unsigned value;
    bool counts;  // a corner can be land and not count, for want of one of its sides
};

/// A cell's number, as the map JSON's bits4 and bits8 give it. `ring` is cornersAt() for a set of
/// corners, and otherwise ringAt().
constexpr unsigned numberOf(Ring ring, MaskKind kind, Numbering numbering) {
    if (numbering == Numbering::EightBit) return kind == MaskKind::Corners ? ring : bits8(ring);
    return maskOf(kind == MaskKind::Corners ? kind : MaskKind::Sides, ring);
}

/// Every neighbour that could add to the number, the least first.
inline std::vector<Term> termsOf(Ring ring, MaskKind kind, Numbering numbering) {
    const bool isEight = numbering == Numbering::EightBit;
    const bool byCorners = kind == MaskKind::Corners;
    std::vector<Term> terms;
    for (auto i = unsigned(byCorners); i < compass.size(); i += isEight && !byCorners ? 1 : 2) {
        const unsigned value = 1U << (isEight ? i : i / 2);
        terms.push_back({compass[i], value, (numberOf(ring, kind, numbering) & value) != 0});
    }
    return terms;
}

}  // namespace tilewave
