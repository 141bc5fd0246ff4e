// The map JSON. A Tiled map that was read from JSON is written as Tiled's JSON instead.
#include "core/export/exporting.h"
#include "core/export/layer_tiles.h"
#include "core/export/tiled_format.h"
#include "core/files/input_error.h"
#include "core/formats/map_json/map_json.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

void exportJson(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    const Project& project = content.project;
    if (const ForeignMap* foreign = project.tiled ? project.tiled->foreign() : nullptr;
        foreign != nullptr && content.keepsTiledJson)
        return mapFormatOf(u'.' + foreign->suffix)->write(files, path, content, job);
    if (project.tiled &&
        (content.keepsTiledJson || project.tiled->file->markup.syntax() == Syntax::Json))
        return writeAsTiled(files, path, project.tiled->file->markup.syntax(), content, job);
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    std::vector<NamedLayer> layers;
    for (const Layer& layer : tileLayersOf(project))
        layers.push_back({layer.title(), styles[project.rowOf(layer.id)].isVisible,
                          tilesOf(layer, content, path, job).map});
    if (layers.empty())
        throw InputError({path}, Text::tr("The map has no tile layer."),
                         Text::tr("Add one first."));
    writeMapJson(files.add(path), layers, job);
}

}  // namespace

MapFormat jsonFormat() {
    return {.types = {{"json", Text::tr("Tilewave maps")}},
            .write = exportJson,
            .needsArt = false,
            .action = "exportJson",
            .title = Text::tr("Export &JSON…"),
            .hint = Text::tr("Write the map's tiles and cells"),
            .shortcut = Text::tr("Ctrl+Shift+E"),
            .buttonText = Text::tr("JSON")};
}

}  // namespace tilewave
