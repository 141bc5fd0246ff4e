#include "core/sources/tile_examples.h"

#include "core/engine/examples/learning.h"
#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {

Model learnTileExamples(ExampleData examples, std::vector<Tile> tiles, int patternSize,
                        const SourceRequest& request, Job& job) {
    std::optional<Model> model =
        learnExample(std::move(examples), std::move(tiles),
                     {patternSize, 1, request.patterns.wrapInput, request.patterns.keptEdges}, job);
    if (!model)
        throw InputError(
            {request.location},
            Text::tr("The examples have no whole %1 x %1 pattern, or more than %2 of them.")
                .arg(std::max(1, patternSize))
                .arg(Text::count(maxStates)),
            Text::tr("Use a smaller pattern size, or other examples."));
    return std::move(*model);
}

}  // namespace tilewave
