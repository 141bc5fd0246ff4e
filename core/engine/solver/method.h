// How the solver goes about its work. The defaults are the best; the rest are there to be taught.
#pragma once

#include <cstdint>

namespace tilewave {

/// What to do at a dead end.
enum class Remedy : std::uint8_t {
    Stop,
    Restart,    // from the empty board, with the next random numbers
    Backtrack,  // undo choices, newest first: complete, but it can take for ever
    Repair,     // undo the last choice; if doing without it fails too, reopen the cells round it
    KeepGoing,  // give the cell up, and ignore it from then on
};

enum class Reach : std::uint8_t {
    Full,
    Neighbours,  // only a decided cell narrows its neighbours
};

struct Method {
    Remedy remedy = Remedy::Repair;
    Reach reach = Reach::Full;

    bool operator==(const Method&) const = default;
};

}  // namespace tilewave
