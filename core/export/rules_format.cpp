// One layer's rules and settings, compiled for a game to make maps from as it runs.
#include "core/document/arrange.h"
#include "core/document/placer_layers.h"
#include "core/document/site_reading.h"
#include "core/export/map_format.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/runtime/compiled_rules.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// The placers above the layer, with their hand work. Their tiles are named as those of Tiled's
/// rules are.
CompiledDesign designOf(Project project, LayerId ground, const QString& path) {
    CompiledDesign design;
    std::map<std::string, int> numbers;
    const auto renumber = [&](int& number, const TilesetList& tilesets) {
        if (tilesets.find(Gid(number)).entry == nullptr) return void(number = 0);
        const std::string name = Palette{{{}, tilesets}, {{Gid(number)}}}.tiles().front().name;
        const auto [entry, isNew] = numbers.try_emplace(name, int(numbers.size()) + 1);
        if (isNew) design.tiles.push_back(name);
        number = entry->second;
    };
    for (std::size_t row = project.rowOf(ground); row-- > 0;) {
        const Layer layer = project.layers[row];
        if (!layer.placer) continue;
        TakenUp taken = takeUp(project, layer.id);
        forEachTileNumber(taken.placer.rule,
                          [&](int& number) { renumber(number, layer.placer->tilesets); });
        for (PlacedTile& tile : taken.placer.handTiles)
            renumber(tile.number, project.tiled->scene.tilesets);
        CompiledDesign::Step& step =
            design.steps.emplace_back(CompiledDesign::Step{taken.placer, {}, taken.handObjects});
        for (const LayerId id :
             layer.gids ? tileLayersOf(project, layer.id, *layer.placer) : std::vector<LayerId>())
            step.layers.push_back(id == LayerId::None ? std::string()
                                                      : project.at(id).title().toStdString());
    }
    if (design.tiles.size() > mostDesignTiles)
        throw InputError({path},
                         Text::tr("The layers that place things have more than %1 different tiles.")
                             .arg(Text::count(mostDesignTiles)),
                         Text::tr("Move what was drawn by hand to other layers."));
    if (!design.steps.empty()) design.grounds = groundsOf(*project.at(ground).generator->source);
    return design;
}

void exportRules(OutputFiles& files, const QString& path, const Export& content, Job& /*job*/) {
    Project project = content.project;
    const Layer* chosen = project.find(content.layer);
    const LayerId id =
        chosen != nullptr && chosen->generator ? content.layer : requireGenerated(project, path);
    const Generator& generator = *project.at(id).generator;
    requireSolvableSize(*generator.model, generator.settings.size, path);
    files.add(path).write(
        encodeRules(*generator.model, generator.settings, designOf(project, id, path)));
}

}  // namespace

MapFormat rulesFormat() {
    return {.types = {{"twrules", Text::tr("Compiled rules")}},
            .write = exportRules,
            .needsArt = false,
            .action = "exportRules",
            .title = Text::tr("Export Rules for a Ga&me…"),
            .hint = Text::tr(
                "Write the layer's rules and settings, for a game to make maps from as it runs")};
}

}  // namespace tilewave
