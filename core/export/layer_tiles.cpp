#include "core/export/layer_tiles.h"

#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

NamedMap namedGids(const GidCells& gids, const Project& project, const QString& path, Job& job) {
    const QRect part = exportedCellsOf(project);
    Palette palette{project.tiled->scene};
    std::map<Gid, TileId> known = {{0, TileId::None}};
    TileMap cells({part.width(), part.height()});
    forEachPoint(cells.extent(), [&](Point cell) {
        if (cell.x == 0) job.report(cell.y, cells.height());
        const auto [entry, isNew] = known.try_emplace(gids.at(cell + Point{part.x(), part.y()}),
                                                      tileAt(palette.stacks.size()));
        if (isNew) palette.stacks.push_back({entry->first});
        if (palette.stacks.size() > maxStates)
            throw InputError(
                {path},
                Text::tr("A layer has more than %1 different tiles.").arg(Text::count(maxStates)),
                Text::tr("Export the map for Tiled, or as CSV."));
        cells.at(cell) = entry->second;
    });
    return {.tiles = palette.tiles(),
            .cells = std::move(cells),
            .grid = project.topology().from({part.x(), part.y()})};
}

}  // namespace

std::vector<Layer> tileLayersOf(const Project& project) {
    std::vector<Layer> layers(project.layers.rbegin(), project.layers.rend());
    std::erase_if(layers, std::not_fn(&Layer::hasTiles));
    return layers;
}

LayerTiles tilesOf(const Layer& layer, const Export& content, const QString& path, Job& job) {
    const Project& project = content.project;
    if (layer.gids)
        return {.map = namedGids(*layer.gids, project, path, job), .style = layer.style};
    if (layer.land) {
        const auto& set = layer.land->tiles;
        // A sheet names its tiles, so even their numbers need it.
        if (!set->missingArt.isEmpty())
            throw InputError({path}, Text::tr("The project's art is missing."), set->missingArt);
        LayerTiles tiles{
            autotile(layer.land->cells, *set, path, job), set->art, layer.style, {}, set};
        if (set->sheet) tiles.sheet = {set->sheet->path, set->sheet->tileSize};
        if (set->kind == MaskKind::Corners &&
            exportedCellsOf(project).width() != tiles.map.cells.width())
            tiles.style.offset +=
                project.scene().projection().map(project.scene().placeAt({0.5, 0.5}));
        return tiles;
    }
    const Generator& generator = *layer.generator;
    if (!generator.hasMap())
        throw InputError({path}, Text::tr("The layer \"%1\" has no map yet.").arg(layer.title()),
                         Text::tr("Generate it first."));
    LayerTiles tiles{{generator.model->tiles, generator.map.toGrid(), generator.settings.seed,
                      generator.settings.lattice().wrap, generator.settings.topology},
                     generator.art(),
                     layer.style};
    if (layer.id == content.layer) tiles.map.errors = content.errors;
    if (const auto& recipe = generator.source->request.recipe) tiles.sheet = recipe->sheets.front();
    return tiles;
}

QRect exportedCellsOf(const Project& project) {
    const std::vector<Layer> layers = tileLayersOf(project);
    const QRect all(0, 0, project.size.width, project.size.height);
    if (!project.tiled)
        return layers.size() == 1 && layers[0].land &&
                       layers[0].land->tiles->kind == MaskKind::Corners
                   ? all.adjusted(0, 0, -1, -1)
                   : all;
    if (!project.tiled->file->isInfinite) return all;
    std::vector<GidCells> cells;
    for (const Layer& layer : layers) {
        if (!layer.gids) return all;
        cells.push_back(*layer.gids);
    }
    const QPoint origin = project.tiled->file->frame.topLeft();
    const QRect drawn = drawnPartOf(cells).translated(origin);
    if (drawn.isEmpty()) return {0, 0, 1, 1};
    return QRect(QPoint(drawn.left() & -chunkSide, drawn.top() & -chunkSide),
                 QPoint(drawn.right() | (chunkSide - 1), drawn.bottom() | (chunkSide - 1)))
        .translated(-origin);
}

}  // namespace tilewave
