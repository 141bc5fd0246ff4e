#include "core/engine/autotile/demo.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/engine/random/random.h"

namespace tilewave {

std::vector<DemoStep> demoSteps(Extent board, std::uint64_t seed) {
    constexpr int stepCount = 190;
    constexpr int firstErasing = stepCount - stepCount * 18 / 100;
    Random random(seed);
    const auto somewhere = [&] {
        Point goal;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const int margin = board[axis] / 7;
            goal[axis] = margin + int(random.below(board[axis] - 2 * margin));
        }
        return goal;
    };

    std::vector<DemoStep> steps;
    DemoStep step{{board.width / 2, board.height / 2}};
    Point goal = step.cell;
    for (int i = 0; i < stepCount; ++i) {
        if (step.cell == goal) {
            goal = somewhere();
            step.brushSize = 1 + int(random.below(3));
        }
        const Point way = goal - step.cell;
        const int left = std::abs(way.x) + std::abs(way.y);
        const std::size_t axis =
            int(random.below(left + 1)) < std::abs(way.x) || way.y == 0 ? 0 : 1;
        step.cell[axis] += std::clamp(way[axis], -1, 1);
        step.erases = i >= firstErasing;
        if (step.erases) step.brushSize = 1;
        steps.push_back(step);
    }
    return steps;
}

Region startingLand(Extent board) {
    constexpr std::array<std::string_view, 7> rows = {
        "  #####       ", " ########   # ", "###  #####    ", "###  ######   ",
        " ######  #### ", "  #####    #  ", "   ##      #  "};
    const Extent size{int(rows.front().size()), int(rows.size())};
    const Point corner{(board.width - size.width) / 2, (board.height - size.height) / 2};
    Region land(board);
    forEachPoint(size, [&](Point at) {
        if (rows[at.y][at.x] == '#' && board.contains(corner + at)) land.set(corner + at, true);
    });
    return land;
}

}  // namespace tilewave
