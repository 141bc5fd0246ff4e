// How a solve ends. A contradiction is a result, not an error.
#pragma once

#include <cstdint>

namespace tilewave {

enum class Outcome : std::uint8_t {
    Solved,
    Impossible,  // proved, so it holds for every seed
    GaveUp,      // the budget is spent
    Stuck,       // at a dead end that the remedy did not mend
    Cancelled,
};

}  // namespace tilewave
