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

Model learnPairsOnGrids(const std::vector<TileMap>& examples, const std::vector<Topology>& grids,
                        std::vector<Tile> tiles, const SourceRequest& request,
                        QStringList& warnings, const Job& job) {
    const int size = request.recipe ? request.recipe->patternSize : request.patterns.size;
    if (size > 1 || request.patterns.keptEdges != PatternOptions().keptEdges)
        warnings << Text::tr(
                        "%1: On this grid an example teaches only which tiles touch, so patterns "
                        "and kept edges are not used.")
                        .arg(Place{request.location}.text());
    RuleSet rules =
        learnPairs(examples, grids, tiles.size(), {1, 1, request.patterns.wrapInput}, job);
    return {std::move(tiles), std::move(rules)};
}

}  // namespace tilewave
