#include "core/engine/examples/learning.h"

#include "core/engine/examples/layer_rules.h"
#include "core/engine/rules/rim.h"

namespace tilewave {

std::optional<Model> learnExample(ExampleData data, std::vector<Tile> tiles, PatternOptions options,
                                  Job& job) {
    options.symmetry = 1;
    data.wrap = options.wrap();
    if (options.size != byPatches) {
        std::optional<Model> model = compileOverlapping(data.maps, std::move(tiles), options, job);
        if (model) model->example = {std::make_shared<const Example>(std::move(data), job)};
        return model;
    }
    if (tiles.size() > maxStates) return std::nullopt;
    const auto example = std::make_shared<const Example>(std::move(data), job);
    Model model{.tiles = std::move(tiles),
                .rules = layerRulesOf(*example, StandIns::Allowed, job),
                .example = {example, true}};
    model.rim = learnRim(model, example->data.maps, options);
    return model;
}

}  // namespace tilewave
