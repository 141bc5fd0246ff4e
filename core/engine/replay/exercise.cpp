#include "core/engine/replay/exercise.h"

#include <map>

#include "core/engine/random/random.h"

namespace tilewave {
namespace {

int stepsBetween(const Lattice& lattice, Cell from, Cell to) {
    const Point apart = lattice.extent.pointOf(from) - lattice.extent.pointOf(to);
    int steps = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const int direct = std::abs(apart[axis]);
        steps += lattice.wrap[axis] ? std::min(direct, lattice.extent[axis] - direct) : direct;
    }
    return steps;
}

/// The replay stands before a choice.
std::optional<Exercise> lossAfter(Replay& replay, int distance) {
    replay.forward(Stride::Wave);
    replay.forward(Stride::Wave);
    Exercise exercise{Task::Kind::Loses, replay.position(), 0, *replay.moment(), 0};
    replay.forward(Stride::Choice);
    exercise.settled = replay.position();
    if (replay.moment()->kind == Event::Kind::DeadEnd) return std::nullopt;
    replay.seek(exercise.position);

    std::map<Cell, std::vector<StateId>> losses;
    for (std::size_t i = exercise.position; i < exercise.settled; ++i)
        if (const Event& event = replay.trace().events[i];
            event.isRefusal() && countStates(replay.cells().at(event.cell)) <= mostMarkable)
            losses[event.cell].push_back(event.state);
    if (losses.empty()) return std::nullopt;
    const Problem& problem = replay.problem();
    std::tie(exercise.cell,
             exercise.lost) = *std::ranges::min_element(losses, {}, [&](const auto& loss) {
        return std::pair(
            std::abs(stepsBetween(problem.lattice, exercise.choice.cell, loss.first) - distance),
            hashOf(problem.seed, loss.first));
    });
    std::ranges::sort(exercise.lost);
    exercise.options = listOf(replay.cells().at(exercise.cell));
    return exercise;
}

/// The replay stands before a choice.
std::optional<Exercise> nextCellAt(const Replay& replay) {
    const std::size_t position = replay.position();
    const Event& pick = replay.trace().events[position];
    const std::vector<Cell> tied = firstInOrder(replay);
    if (pick.picker() != Event::Picker::Order || tied.size() == replay.cells().openCount())
        return std::nullopt;
    return Exercise{.kind = Task::Kind::Next,
                    .position = position,
                    .settled = position + 1,
                    .choice = replay.trace().events[position + 1],
                    .cell = pick.cell,
                    .tied = tied};
}

}  // namespace

std::optional<Exercise> exerciseOn(std::shared_ptr<const Trace> trace, const Task& task) {
    constexpr std::size_t mostSkipped = 200;
    Replay replay(std::move(trace));
    const std::vector<std::size_t>& choices = replay.trace().choices;
    for (std::size_t i = task.choice; i < std::min(choices.size(), task.choice + mostSkipped);
         ++i) {
        replay.seek(choices[i]);
        if (auto found = task.kind == Task::Kind::Next ? nextCellAt(replay)
                                                       : lossAfter(replay, task.distance))
            return found;
    }
    return std::nullopt;
}

}  // namespace tilewave
