// Exercises on a recorded run: what a cell will lose, and which cell comes next.
#pragma once

#include "core/engine/replay/inspection.h"

namespace tilewave {

/// What a teacher asks for. It names no cell and no tile, so it suits any seed.
struct Task {
    enum class Kind : std::uint8_t { Loses, Next };

    Kind kind = Kind::Loses;
    std::size_t choice = 0;  // counted from 0
    int distance = 1;        // for Loses: from the chosen cell, in steps

    bool operator==(const Task&) const = default;
};

/// The most options that a student is asked to mark among.
inline constexpr std::size_t mostMarkable = 12;

struct Exercise {
    Task::Kind kind;
    std::size_t position;  // at which it is asked
    std::size_t settled;   // at which its answer shows
    Event choice;          // the PickTile that has just been made, or that comes next
    Cell cell;             // that loses, or that the solver takes next

    std::vector<StateId> options{};  // for Loses: the cell's, when it is asked
    std::vector<StateId> lost{};
    std::vector<Cell> tied{};  // for Next: the cells that are right
};

/// The task at its choice or, if that makes no exercise, at the first later one that does. A choice
/// makes none if it meets a dead end or changes no other cell, or if every open cell ties.
std::optional<Exercise> exerciseOn(std::shared_ptr<const Trace> trace, const Task& task);

}  // namespace tilewave
