#include "core/files/size_limits.h"

#include "core/engine/generation/generation.h"
#include "core/files/input_error.h"
#include "core/text/failures.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

[[noreturn]] void refuse(GridObstacle obstacle, const Settings& settings, const QString& place) {
    const auto [problem, remedy] = describe(obstacle, settings);
    throw InputError({place}, problem, remedy);
}

}  // namespace

void requireValidSize(Extent size, const QString& place) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (size[axis] < 1)
            throw InputError({place}, Text::tr("A map needs at least one cell each way."),
                             Text::tr("Try a size such as 30x19."));
        if (size[axis] > maxSide)
            throw InputError(
                {place},
                Text::tr("A map may be at most %1 cells a side.").arg(Text::count(maxSide)),
                Text::tr("Choose a smaller size."));
    }
    if (size.cellCount() > maxCells)
        throw InputError({place},
                         Text::tr("That is %1 cells, and a map may have %2 (8192 x 8192).")
                             .arg(Text::count(size.cellCount()), Text::count(maxCells)),
                         Text::tr("Choose a smaller size."));
}

void requireSolvableSize(const Model& model, Extent size, const QString& place) {
    requireValidSize(size, place);
    if (std::max(size.width, size.height) > longestSideOn(model))
        refuse(GridObstacle::Size, {}, place);
    if (size.depth > 1 && !model.rules.is3d())
        throw InputError({place}, Text::tr("These rules are flat, so the map cannot have depth."),
                         Text::tr("Give a width and a height only."));
    if (!model.rim.empty() &&
        std::min({size.width, size.height, model.is3d() ? size.depth : INT_MAX}) < model.window)
        throw InputError(
            {place}, Text::tr("To keep an example's edges, a map needs room for a whole pattern."),
            Text::tr("Make it at least %1 cells each way.").arg(model.window));
    const std::uint64_t memory = workingMemory(model, size);
    if (memory > maxWorkingMemory)
        throw InputError(
            {place},
            Text::tr("With %1 states that size needs %2 MB of memory, and the limit is %3 MB.")
                .arg(Text::count(model.rules.stateCount()), Text::count(memory >> 20U),
                     Text::count(maxWorkingMemory >> 20U)),
            Text::tr("Choose a smaller size, or rules with fewer tiles or patterns."));
}

void requireSolvableSize(const Model& model, Extent size) {
    requireSolvableSize(model, size, Text::tr("Size %1").arg(labelOf(size)));
}

void requireSuitedGrid(const Model& model, const Settings& settings, const QString& place) {
    if (const GridObstacle obstacle = obstacleOn(model, settings); obstacle != GridObstacle::None)
        refuse(obstacle, settings, place);
}

}  // namespace tilewave
