#include "core/sources/tiled/example_maps.h"

#include "core/engine/examples/swatch_clusters.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/rules/oriented_cells.h"
#include "core/formats/map_files/map_files.h"
#include "core/sources/tile_examples.h"
#include "core/sources/tiled/stack_art.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// The positions of the named layers. If one name is given and the map has one layer, that layer is
/// taken whatever its name.
std::vector<std::size_t> layersOf(const TiledMap& map, const QStringList& names) {
    if (names.size() == 1 && map.cells.size() == 1) return {0};
    std::vector<std::size_t> layers;
    for (const QString& name : names)
        layers.push_back(map.scene.requireLayer(name, map.markup.path()));
    return layers;
}

/// The cells of each named layer. A layer that the map lacks counts as empty; if it lacks them all,
/// layersOf() decides.
std::vector<GidCells> cellsOf(const TiledMap& map, const QStringList& names) {
    const bool hasAny = std::ranges::any_of(
        names, [&](const QString& name) { return map.scene.layerNamed(name).has_value(); });
    std::vector<GidCells> cells;
    for (const QString& name : names)
        cells.push_back(hasAny && !map.scene.layerNamed(name)
                            ? GidCells()
                            : map.cells[layersOf(map, hasAny ? QStringList(name) : names).front()]);
    return cells;
}

QStringList warningsOfLackingLayers(const TiledMap& map, const QStringList& names) {
    QStringList lacking = names;
    lacking.removeIf([&](const QString& name) { return map.scene.layerNamed(name).has_value(); });
    if (lacking.isEmpty() || lacking == names) return {};
    return {Text::tr("%1: It lacks the layers %2, so they are learned as empty there. If it has "
                     "them under other names, rename them.")
                .arg(Place{map.markup.path()}.text(), lacking.join(u", "))};
}

/// The positions of the layers to learn. Patches also take hidden ones along, such as collision.
std::vector<std::size_t> chosenLayers(const TiledMap& map, const SourceRequest& request) {
    const QStringList& names = request.tiled.layers;
    const std::vector<std::size_t> named = layersOf(map, names);
    const bool takesHidden = request.patterns.size == byPatches ||
                             std::ranges::none_of(map.scene.layers, &LayerStyle::isVisible);
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < map.cells.size(); ++i)
        if (names.isEmpty() ? map.scene.layers[i].isVisible || takesHidden
                            : std::ranges::count(named, i) > 0)
            chosen.push_back(i);
    return chosen;
}

/// If none of the layers is art, they all count as art, since they are what was asked for.
std::vector<LayerRole> rolesOf(const TiledMap& map, const std::vector<std::size_t>& layers) {
    std::vector<LayerRole> roles;
    for (const std::size_t layer : layers)
        roles.push_back(roleOf(map.scene.layers[layer], map.cells[layer]));
    if (std::ranges::count(roles, LayerRole::Art) == 0) std::ranges::fill(roles, LayerRole::Art);
    return roles;
}

/// The layers of art that lie beneath the named one.
std::vector<GidCells> artBeneath(const TiledMap& map, const QString& name) {
    std::vector<GidCells> layers;
    for (std::size_t i = 0; i < map.scene.layerNamed(name).value_or(0); ++i)
        if (roleOf(map.scene.layers[i], map.cells[i]) == LayerRole::Art)
            layers.push_back(map.cells[i]);
    return layers;
}

void addGrounds(ExampleData& data, const std::vector<Backdrop>& backdrops) {
    std::vector<Swatch> swatches;
    std::vector<std::size_t> counts;
    for (const Backdrop& backdrop : backdrops) {
        const std::size_t first = swatches.size();
        swatches.insert(swatches.end(), backdrop.swatches.begin(), backdrop.swatches.end());
        counts.resize(swatches.size());
        for (const std::uint32_t number : backdrop.cells.values()) ++counts[first + number];
    }
    data.grounds = clustersOf(swatches, counts, maxGrounds, groundsApart);
    for (const Backdrop& backdrop : backdrops)
        data.beneath.push_back(groundsOf(backdrop, data.grounds));
}

void addArt(ExampleData& data, const Palette& palette) {
    StackArt art(palette.scene.tilesets);
    for (Stack stack : palette.stacks) {
        for (std::size_t layer = 0; layer < stack.size(); ++layer) {
            data.stacks.push_back(art.pictureOf(stack[layer]));
            if (data.layers[layer] != LayerRole::Art) stack[layer] = 0;
        }
        data.swatches.push_back(art.swatchOf(stack));
    }
    data.pictures = art.facts();
}

class ExampleReader {
public:
    ExampleReader(const SourceRequest& request, Palette& palette, Job& job)
        : request_(request), palette_(palette), job_(job) {}

    std::vector<TileMap> examples;
    std::vector<Topology> grids;  // one for each example
    /// One for each of `examples`, if they are learned for patches and lie over other layers.
    std::vector<Backdrop> backdrops;

    /// Whether a cell that is empty in every layer is a tile like any other.
    bool countsEmpty() const {
        return request_.tiled.emptyIsTile || request_.patterns.size == byPatches;
    }

    std::size_t passedOver = 0;
    std::size_t cellCount = 0;

    void add(const TiledMap& map) {
        if (map.scene.grid != palette_.scene.grid ||
            nameOf(map.scene.topology) != nameOf(palette_.scene.topology))
            throw InputError({map.markup.path()},
                             Text::tr("Its cells are not the size of those of %1.")
                                 .arg(Place{request_.location}.text()),
                             Text::tr("Use examples that share their tiles."));
        const std::vector<GidCells> layers = cellsOf(map, palette_.scene.layerNames());
        // A Godot scene may have several places far apart, each in its own layers.
        const QRect part =
            map.isBoundless ? drawnPartOf(map.isInfinite ? map.cells : layers) : map.frame;
        if (part.isEmpty() || layers.empty()) return;
        TileMap cells({part.width(), part.height()});
        std::map<Stack, TileId> known;
        Stack own(layers.size());
        forEachPoint(cells.extent(), [&](Point cell) {
            if (cell.x == 0) job_.report(cell.y, cells.height());
            for (std::size_t i = 0; i < layers.size(); ++i)
                own[i] = layers[i].at(cell + Point{part.x(), part.y()});
            const auto [entry, isNew] = known.try_emplace(own);
            if (isNew) entry->second = tileOf(adopted(own, map));
            cells.at(cell) = entry->second;
        });
        passedOver += std::ranges::count(cells.values(), TileId::None);
        cellCount += cells.values().size();
        const std::vector<GidCells> beneath = artBeneath(map, palette_.scene.layers.front().name);
        if (request_.patterns.size == byPatches && backdrops.size() == examples.size() &&
            !beneath.empty())
            backdrops.push_back(backdropOf(beneath, map.scene.tilesets, part, job_));
        addWithSymmetries(cells, map.scene.topology.from({part.x(), part.y()}));
    }

private:
    Stack adopted(Stack stack, const TiledMap& map) const {
        // Several sets of flags may lay a tile the same way, and all become one.
        for (Gid& gid : stack)
            gid = oriented(palette_.scene.tilesets.adopt(gid, map.scene.tilesets), 0,
                           map.scene.shape());
        return stack;
    }

    TileId tileOf(const Stack& stack) {
        if (!countsEmpty() && stack == Stack(stack.size())) return TileId::None;
        const auto [entry, isNew] = tiles_.try_emplace(stack, tileAt(tiles_.size()));
        if (isNew) palette_.stacks.push_back(stack);
        if (tiles_.size() > maxStates)
            throw InputError({request_.location},
                             Text::tr("The layers have more than %1 different stacks of tiles.")
                                 .arg(Text::count(maxStates)),
                             Text::tr("Learn fewer layers together."));
        return entry->second;
    }

    /// Adds the example and its turned and mirrored copies. Tiles turn with the example, so a
    /// symmetry of 4 means all the turns, unlike for pixels.
    void addWithSymmetries(const TileMap& cells, const Topology& grid) {
        const int turns = turnCountOf(grid.shape());
        const int symmetry = request_.patterns.symmetry;
        const std::size_t drawn = examples.size();
        examples.push_back(cells);
        grids.push_back(grid);
        for (int variant = 1; variant < 2 * turns; ++variant) {
            if (symmetry == 2 ? variant != turns : variant >= symmetry / 4 * turns) continue;
            if (backdrops.size() == examples.size())
                backdrops.push_back(
                    {backdrops[drawn].swatches, oriented(backdrops[drawn].cells, variant)});
            std::vector<TileId> turned(palette_.stacks.size(), TileId::None);
            for (TileId& tile :
                 examples
                     .emplace_back(oriented(cells, variant, grids.emplace_back(grid), TileId::None))
                     .values()) {
                if (tile == TileId::None) continue;
                if (turned[index(tile)] == TileId::None)
                    turned[index(tile)] = tileOf(orientedStack(tile, variant));
                tile = turned[index(tile)];
            }
        }
    }

    Stack orientedStack(TileId tile, int variant) const {
        Stack stack = palette_.stacks[index(tile)];
        for (Gid& gid : stack)
            if (gid != 0) gid = oriented(gid, variant, palette_.scene.shape());
        return stack;
    }

    const SourceRequest& request_;
    Palette& palette_;
    Job& job_;
    std::map<Stack, TileId> tiles_;
};

}  // namespace

Model learnExampleMaps(const SourceRequest& request, const TiledMap& first, Palette& palette,
                       QStringList& warnings, Job& job) {
    const std::vector<std::size_t> layers = chosenLayers(first, request);
    ExampleData data{.maps = {}, .layers = rolesOf(first, layers)};
    palette.scene.layers.clear();
    for (std::size_t i = 0; i < layers.size(); ++i)
        palette.scene.layers.emplace_back(first.scene.layers[layers[i]]).isVisible =
            request.patterns.size != byPatches || data.layers[i] != LayerRole::Hidden;
    ExampleReader reader(request, palette, job);
    reader.add(first);
    for (const QString& path : request.tiled.moreExamples) {
        const auto map = readMapFile({.path = path, .layers = palette.scene.layerNames()}, job);
        reader.add(*map);
        warnings << warningsOfLackingLayers(*map, palette.scene.layerNames());
    }
    // A blank map, however large, teaches no more than a small one.
    const Stack blank(palette.scene.layers.size());
    if (request.tiled.emptyIsTile &&
        std::ranges::count(palette.stacks, blank) == std::ssize(palette.stacks)) {
        reader.backdrops.clear();
        palette.stacks = {blank};
        reader.examples = {TileMap({maxPatternSize, maxPatternSize}, tileAt(0))};
        reader.grids = {palette.scene.topology};
    }
    if (palette.stacks.empty() ||
        (!request.tiled.emptyIsTile && palette.stacks == std::vector<Stack>{blank}))
        throw InputError({request.location}, Text::tr("The layers have no tiles to learn from."),
                         Text::tr("Choose other layers, another map or a Wang set."));

    if (!palette.scene.topology.isPlain())
        return learnPairsOnGrids(reader.examples, reader.grids, palette.tiles(), request, warnings,
                                 job);
    if (reader.backdrops.size() == reader.examples.size()) addGrounds(data, reader.backdrops);
    addArt(data, palette);
    data.maps = std::move(reader.examples);
    Model model =
        learnTileExamples(std::move(data), palette.tiles(), request.patterns.size, request, job);
    if (reader.passedOver * 4 > reader.cellCount)
        warnings << Text::tr(
                        "%1: %2% of the cells are empty, and nothing was learned from them. To "
                        "get empty cells too, count empty as a tile.")
                        .arg(Place{request.location}.text(),
                             QString::number(reader.passedOver * 100 / reader.cellCount));
    return model;
}

}  // namespace tilewave
