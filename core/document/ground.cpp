#include "core/document/ground.h"

#include "core/engine/examples/example.h"
#include "core/sources/tiled/stack_art.h"

namespace tilewave {

Settings settingsOnGround(const Project& project, LayerId id, const Box& box, const Job& job) {
    constexpr int margin = 16;
    const Generator& generator = *project.at(id).generator;
    Settings settings = generator.settings;
    const ExampleLink& example = generator.model->example;
    if (!example || example->data.grounds.empty() || !project.at(id).gids) return settings;

    const std::vector<LayerStyle> styles = project.effectiveStyles();
    const std::size_t lowest = project.rowOf(project.solvedWith(id).front());
    std::vector<GidCells> beneath;
    for (std::size_t row = project.layers.size() - 1; row > lowest; --row)
        if (const auto& gids = project.layers[row].gids;
            gids && roleOf(styles[row], *gids) == LayerRole::Art)
            beneath.push_back(*gids);
    if (beneath.empty()) return settings;

    const Box block = box.grown({project.size, {}}, margin);
    const Grid<std::uint8_t> grounds = groundsOf(
        backdropOf(beneath, project.tiled->scene.tilesets,
                   {block.origin.x, block.origin.y, block.extent.width, block.extent.height}, job),
        example->data.grounds);
    settings.beneath = ChunkedGrid<std::uint8_t>(project.size);
    forEachPoint(block.extent, [&](Point inside) {
        settings.beneath.set(block.origin + inside, std::uint8_t(grounds.at(inside) + 1));
    });
    return settings;
}

}  // namespace tilewave
